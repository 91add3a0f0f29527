package split

import (
	"iter"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// This file reads lists in which the question and the answer stand on lines of their own.

// paragraphs yields each run of lines that have text, with the number of its first.
func (t text) paragraphs(yield func(line int, paragraph string) bool) {
	s := scanner{rest: t.body, line: t.firstLine}
	for s.rest != "" {
		from, first, length := s.rest, s.line, 0
		for s.rest != "" && !grid.IsGap(s.skipLine()) {
			length = len(from) - len(s.rest)
		}
		if length > 0 && !yield(first, strings.TrimSuffix(from[:length], "\n")) {
			return
		}
	}
}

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
	return rule.NearlyAll(pairs, blocks)
}

// blocks makes a row of each paragraph or, if not byParagraph, of every two lines.
func (t text) blocks(byParagraph bool) iter.Seq[*grid.Row] {
	if !byParagraph {
		return t.takingTurns(false)
	}
	return func(yield func(*grid.Row) bool) {
		for line, paragraph := range t.paragraphs {
			r := grid.Row{Line: line, Cells: strings.SplitN(paragraph, "\n", 2)}
			if strings.Count(paragraph, "\n") > 1 {
				r.Continued = line + 2
			}
			if !yield(&r) {
				return
			}
		}
	}
}

// hasPronunciationLines reports whether each card has three lines, of which one says how it sounds.
func (t text) hasPronunciationLines() bool {
	lines := t.firstLines()
	sounds := rule.Count(lines, chars.IsPhonetic)
	return sounds >= 2 && rule.NearlyAll(3*sounds, len(lines)) && rule.NearlyAll(len(lines), 3*sounds)
}

// takingTurns makes a row of every two lines. It may leave out the lines of pronunciation.
func (t text) takingTurns(withoutSounds bool) iter.Seq[*grid.Row] {
	return func(yield func(*grid.Row) bool) {
		var r grid.Row
		for s := (scanner{rest: t.body, line: t.firstLine}); s.rest != ""; {
			number := s.line
			if len(r.Cells) == 0 {
				r.Line = number
			}
			line := s.skipLine()
			switch {
			case withoutSounds && (chars.IsPhonetic(line) || headingLevel(line) > 0):
				if !yield(leftOut(number, line)) {
					return
				}
			case chars.Filled(line):
				r.Cells = append(r.Cells, line)
			}
			if len(r.Cells) == 2 || len(r.Cells) == 1 && s.rest == "" {
				if !yield(&r) {
					return
				}
				r = grid.Row{Cells: r.Cells[:0]}
			}
		}
	}
}

// WithoutTitle is for a list in which questions and answers take turns. It blanks the first line if
// the number of lines is odd, and reports whether it did.
func WithoutTitle(content string) (rest string, ok bool) {
	t := newText(content)
	lines := strings.Split(t.body, "\n")
	if rule.Count(lines, chars.Filled)%2 == 0 {
		return content, false
	}
	lines[slices.IndexFunc(lines, chars.Filled)] = ""
	return strings.Repeat("\n", t.firstLine-1) + strings.Join(lines, "\n"), true
}

// leftOut returns the row for a heading, or a line of pronunciation.
func leftOut(number int, line string) *grid.Row {
	if headingLevel(line) > 0 {
		return &grid.Row{Line: number, Cells: []string{line}, Remark: true}
	}
	return &grid.Row{Line: number, Note: note.Pronunciation}
}
