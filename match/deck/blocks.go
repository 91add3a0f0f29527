package deck

import (
	"iter"
	"strings"
)

// Some lists give each side lines of its own.

// paragraphs yields each run of lines that have text, with the number of its first.
func (t text) paragraphs(yield func(line int, paragraph string) bool) {
	s := scanner{rest: t.body, line: t.firstLine}
	for s.rest != "" {
		from, first, length := s.rest, s.line, 0
		for s.rest != "" && !isGap(s.skipLine()) {
			length = len(from) - len(s.rest)
		}
		if length > 0 && !yield(first, strings.TrimSuffix(from[:length], "\n")) {
			return
		}
	}
}

func isGap(line string) bool { return (&row{cells: []string{line}}).blank() }

func (t text) hasTwoLineBlocks() bool {
	var blocks, pairs int
	for line, paragraph := range t.head().paragraphs {
		breaks := strings.Count(paragraph, "\n")
		if breaks == 1 {
			pairs++
		}
		if isTitle := breaks == 0 && (line == t.firstLine || paragraph[0] == '#'); !isTitle {
			blocks++
		}
	}
	return nearlyAll(pairs, blocks)
}

// blocks makes a row of each paragraph or, if not byParagraph, of every two lines.
func (t text) blocks(byParagraph bool) iter.Seq[*row] {
	if !byParagraph {
		return t.alternateLines
	}
	return func(yield func(*row) bool) {
		for line, paragraph := range t.paragraphs {
			r := row{line: line, cells: strings.SplitN(paragraph, "\n", 2)}
			if strings.Count(paragraph, "\n") > 1 {
				r.continued = line + 2
			}
			if !yield(&r) {
				return
			}
		}
	}
}

func (t text) alternateLines(yield func(*row) bool) {
	s := scanner{rest: t.body, line: t.firstLine}
	var r row
	for s.rest != "" {
		if len(r.cells) == 0 {
			r.line = s.line
		}
		if line := s.skipLine(); filled(line) {
			r.cells = append(r.cells, line)
		}
		if len(r.cells) == 2 {
			if !yield(&r) {
				return
			}
			r.cells = r.cells[:0]
		}
	}
	if len(r.cells) > 0 {
		yield(&r)
	}
}
