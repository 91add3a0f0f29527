package deck

import (
	"cmp"
	"strings"
)

// A text is a deck file's lines, and what is known about how they make rows.
type text struct {
	directives
	body      string // below the directives
	firstLine int

	separator separator
	markdown  bool         // so a line that starts "# " is a heading, whatever else it holds
	running   continuation // whether a line with no tab goes on with the answer above
}

// table works out how t makes rows. The user may have named its separator.
func (t text) table(separatorName string, log *noteLog) (table, error) {
	if !filled(t.body) {
		return table{}, refusal(Empty, "")
	}
	separatorName = cmp.Or(separatorName, t.declared)
	if strings.EqualFold(separatorName, "newline") {
		return table{rows: t.blocks(t.hasTwoLineBlocks())}, nil
	}
	if separatorName == "" && t.hasLabelledSides() {
		return table{rows: t.labelledRows}, nil
	}

	split, err := t.withoutListMarks(separatorName, log)
	if separatorName == "" && !split.splitsMostLines() && t.hasTwoLineBlocks() {
		log.drop(GuessedSeparator, RivalSeparator)
		return table{rows: split.blocks(true)}, nil
	}
	if err != nil {
		return table{}, err
	}
	t = split
	t.running = t.findContinuation()
	found := table{rows: t.rows, anki: t.anki, markup: t.markup, notFields: t.notFields}
	if t.columnNames != "" {
		var names row
		(&scanner{rest: t.columnNames, separator: t.separator}).scanRow(&names)
		found.names = map[string][]string{"": names.cells}
	}
	return found, nil
}

// head returns t cut to a size that is quick to try things on.
func (t text) head() text {
	const mostBytes = 1 << 20
	t.body = t.body[:min(len(t.body), mostBytes)]
	return t
}

// firstLines returns a sample of the lines that have text.
func (t text) firstLines() (lines []string) {
	for line := range strings.SplitSeq(t.head().body, "\n") {
		if len(lines) == sampleRows {
			break
		}
		if filled(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (t text) splitsMostLines() bool {
	if t.separator.text == "" {
		return false
	}
	tried := t.try(t.separator)
	return nearlyAll(tried.paired, tried.rows)
}

// rows splits t at its separator.
func (t text) rows(yield func(*row) bool) {
	s := scanner{rest: t.body, line: t.firstLine, separator: t.separator}
	var r row
	for gap := false; s.rest != ""; {
		r = row{line: s.line, cells: r.cells[:0], afterGap: gap}
		if s.rest[0] == '#' && t.isRemark(s.rest, gap || s.line == t.firstLine) {
			line := s.skipLine()
			r.remark = true
			// Anki's comments are its own affair, unless one could be a card.
			_, _, splits := t.separator.find(line)
			if (splits || !t.anki) && !yield(&r) {
				return
			}
			continue
		}
		s.scanRow(&r)
		gap = r.blank()
		if gap {
			continue
		}
		if column := t.typeColumn(); column > 0 {
			r.noteType = r.cell(column - 1)
		}
		t.running.join(&s, &r)
		if !yield(&r) {
			return
		}
	}
}

var (
	markdownHeading = lazyPattern(`^#{1,6} +[\pL\pN*]`)
	hashtags        = lazyPattern(`^(#\pL[\pL\pN/_-]* *)+$`)
)

// isRemark reports whether the first line of rest, which starts with "#", is a
// comment or a heading, and not a card such as "# of legs - 4".
func (t text) isRemark(rest string, afterGap bool) bool {
	line, below, _ := strings.Cut(rest, "\n")
	if t.anki {
		return true
	}
	_, _, splits := t.separator.find(line)
	if !markdownHeading().MatchString(line) {
		return !splits && hashtags().MatchString(line)
	}
	beforeGap := strings.HasPrefix(below, "\n")
	return !splits || t.markdown || afterGap && (beforeGap || t.separator.isTyped()) && isCapitalised(strings.TrimLeft(line, "# "))
}
