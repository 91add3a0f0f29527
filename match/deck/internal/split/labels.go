package split

import (
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

const (
	fewestPairs   = 2
	leastLabelled = 20 // percent of the lines, as an answer may have several
)

// labelled matches a line such as "Q: cheese", "3. Front: cheese" or "**A2:** Käse".
var labelled = rule.LazyPattern(`^\s*(?:\d+[.)] *|[-*] +)?\**(\pL[\pL ]{0,20}?) ?\d*\**(?:[:：]\**|[.)] )\s*(.*)$`)

// cutLabel returns what a line's label means, if it has a known one, and the rest.
func cutLabel(line string) (label vocab.Concept, rest string) {
	parts := labelled().FindStringSubmatch(line)
	if parts == nil {
		return vocab.Concept{}, line
	}
	// A label that is a whole word needs a colon, so that "No. I do not" has no label.
	if utf8.RuneCountInString(parts[1]) > 1 && !strings.ContainsAny(line[:len(line)-len(parts[2])], ":：") {
		return vocab.Concept{}, line
	}
	label = vocab.ConceptOf(parts[1])
	if label.Role == vocab.Unnamed {
		return vocab.Concept{}, line
	}
	return label, parts[2]
}

// sideLabels returns the labels of the question and the answer, which are the first two labels that
// name a side. It returns false unless most labelled lines have one of these two labels.
func (t text) sideLabels() (question, answer vocab.Concept, ok bool) {
	var sides []vocab.Concept
	lines := t.firstLines()
	for i, line := range lines {
		if i == grid.HeaderReach && len(sides) == 0 {
			break
		}
		if label, _ := cutLabel(line); label.Role != vocab.Unnamed && label.Role != vocab.AsideRole {
			sides = append(sides, label)
		}
	}
	if len(sides) < 2*fewestPairs || sides[0] == sides[1] {
		return question, answer, false
	}
	question, answer = sides[0], sides[1]
	questions := rule.Count(sides, func(c vocab.Concept) bool { return c == question })
	answers := rule.Count(sides, func(c vocab.Concept) bool { return c == answer })
	both := 2 * min(questions, answers)
	labelsMost := rule.NearlyAll(both, len(sides)) && rule.AtLeast(leastLabelled, both, len(lines))
	return question, answer, both >= 2*fewestPairs && labelsMost
}

func (t text) hasLabelledSides() bool {
	_, _, ok := t.sideLabels()
	return ok
}

// labelledRows makes a row of each question and answer. A side runs on to the
// next label, or to a gap after its text.
func (t text) labelledRows(yield func(*grid.Row) bool) {
	first, second, _ := t.sideLabels()
	column := map[vocab.Concept]int{first: 0, second: 1}
	if first.Role == vocab.AnswerRole {
		column = map[vocab.Concept]int{first: 1, second: 0}
	}
	var (
		start int // the line of the row under way, or 0
		sides [2]strings.Builder
		open  *strings.Builder // the side that takes further lines
	)
	flush := func() bool {
		r := grid.Row{Line: start, Cells: []string{sides[0].String(), sides[1].String()}}
		start = 0
		sides = [2]strings.Builder{}
		return r.Line == 0 || yield(&r)
	}
	for s := (scanner{rest: t.body, line: t.firstLine}); s.rest != ""; {
		number := s.line
		line := s.skipLine()
		label, rest := cutLabel(line)
		switch {
		case label == first || label == second:
			open = &sides[column[label]]
			if (label == first || open.Len() > 0) && !flush() {
				return
			}
			if start == 0 {
				start = number
			}
			open.WriteString(rest)
		case grid.IsGap(line):
			if open != nil && open.Len() > 0 {
				open = nil
			}
		case open != nil && label.Role != vocab.AsideRole:
			open.WriteString("\n" + line)
		default:
			if !yield(&grid.Row{Line: number, Cells: []string{line}, Remark: true}) {
				return
			}
		}
	}
	flush()
}
