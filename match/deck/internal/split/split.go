// Package split is the stage of the list reader that turns text into rows. It finds how the lines
// are laid out, and what separates their cells.
package split

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A text is a deck file's lines, and what is known about how they make rows.
type text struct {
	directives
	body      string // the text below the directives
	firstLine int

	separator separator
	markdown  bool         // if set, a line that starts "# " is a heading, whatever else it holds
	numbered  bool         // the numbers of its lines have been taken off
	running   continuation // whether a line with no tab goes on with the answer above
}

// Table returns the rows of content. The user may have named its separator.
func Table(content, separatorName string, log *note.Log) (grid.Table, error) {
	t := newText(content)
	if !chars.Filled(t.body) {
		return grid.Table{}, note.Refuse(note.Empty, "")
	}
	separatorName = cmp.Or(separatorName, t.declared)
	isFree := separatorName == "" && !t.anki
	bare := t.unmarked()
	switch {
	case strings.EqualFold(separatorName, "newline"):
		return grid.Table{Rows: t.blocks(t.hasTwoLineBlocks())}, nil
	case separatorName == "" && t.hasLabelledSides():
		return grid.Table{Rows: t.labelledRows}, nil
	case (isFree || named(separatorName).text == "|") && bare.hasMarkdownTables():
		return grid.Table{Rows: bare.markdownRows}, nil
	case isFree && bare.questionLevel() > 0:
		log.Add(t.firstLine, note.HeadingQuestions)
		return grid.Table{Rows: bare.headedRows}, nil
	case isFree && t.hasPronunciationLines():
		return grid.Table{Rows: t.takingTurns(true)}, nil
	}

	best, err := bare.findSeparator(separatorName)
	if err != nil && bare.body != t.body {
		// Without its bullets or numbers the list has no separator, so they are part of the cards:
		// "1. - erste" is a pair.
		if marked, failed := t.findSeparator(separatorName); failed == nil {
			bare = t
			best = marked
			err = nil
		}
	}
	if separatorName == "" && !rule.NearlyAll(best.paired, best.rows) && t.hasTwoLineBlocks() {
		return grid.Table{Rows: t.blocks(true)}, nil
	}
	if err != nil {
		return grid.Table{}, err
	}
	return bare.splitAt(best, log), nil
}

func (t text) splitAt(best choice, log *note.Log) grid.Table {
	if best.once {
		log.AddChoice(t.firstLine, note.GuessedSeparator, best.text)
	} else if best.rival != "" {
		log.AddChoice(t.firstLine, note.RivalSeparator, best.text, best.rival)
	}
	if t.numbered {
		log.Add(t.firstLine, note.ListNumbers)
	}
	t.separator = best.separator
	t.running = t.findContinuation()
	table := grid.Table{
		Rows: t.rows, Anki: t.anki, Markup: t.markup, NoSides: t.notFields[:], UnitColumn: t.deckColumn(),
	}
	isInBody := func(sign byte) bool { return strings.IndexByte(t.body, sign) >= 0 }
	if !slices.ContainsFunc([]byte(chars.MarkupSigns), isInBody) {
		table.Markup = grid.LiteralText // this spares the later stages a search of each cell
	}
	if t.columnNames != "" {
		var names grid.Row
		(&scanner{rest: t.columnNames, separator: t.separator}).scanRow(&names)
		table.Names = map[string][]string{"": names.Cells}
	}
	return table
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
		if len(lines) == grid.SampleRows {
			break
		}
		if chars.Filled(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// rows splits t at its separator.
func (t text) rows(yield func(*grid.Row) bool) {
	s := scanner{rest: t.body, line: t.firstLine, separator: t.separator}
	var r grid.Row
	for gap := false; s.rest != ""; {
		r = grid.Row{Line: s.line, Cells: r.Cells[:0], AfterGap: gap}
		if s.rest[0] == '#' && t.isRemark(s.rest, gap || s.line == t.firstLine) {
			line := s.skipLine()
			r.Remark = true
			r.Cells = append(r.Cells, line)
			// Anki's comments get no note, unless one of them could be a card.
			_, _, splits := t.separator.find(line)
			if (splits || !t.anki) && !yield(&r) {
				return
			}
			continue
		}
		s.scanRow(&r)
		gap = r.Blank()
		if gap {
			continue
		}
		if column := t.typeColumn(); column > 0 {
			r.Type = r.Cell(column - 1)
		}
		t.running.join(&s, &r)
		if !yield(&r) {
			return
		}
	}
}

var (
	markdownHeading = rule.LazyPattern(`^#{1,6} +[\pL\pN*]`)
	hashtags        = rule.LazyPattern(`^(#\pL[\pL\pN/_-]* *)+$`)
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
	if !splits || t.markdown {
		return true
	}
	return afterGap && (beforeGap || t.separator.isTyped()) && chars.IsCapitalised(strings.TrimLeft(line, "# "))
}
