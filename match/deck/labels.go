package deck

import (
	"strings"
	"unicode/utf8"
)

// labelled matches a line such as "Q: cheese", "3. Front: cheese" or "**A2:** Käse".
var labelled = lazyPattern(`^\s*(?:\d+[.)] *|[-*] +)?\**(\pL[\pL ]{0,20}?) ?\d*\**(?:[:：]\**|[.)] )\s*(.*)$`)

// cutLabel returns what a line's label means, if it has a known one, and the rest.
func cutLabel(line string) (label concept, rest string) {
	parts := labelled().FindStringSubmatch(line)
	if parts == nil {
		return concept{}, line
	}
	// Only a colon makes a label of a whole word: "No. I do not" has none.
	if utf8.RuneCountInString(parts[1]) > 1 && !strings.ContainsAny(line[:len(line)-len(parts[2])], ":：") {
		return concept{}, line
	}
	if label = conceptOf(parts[1]); label.role == unnamed {
		return concept{}, line
	}
	return label, parts[2]
}

// sideLabels returns the labels of question and answer: the first two that name
// a side. They are not ok unless both go on to label most of the lines that have one.
func (t text) sideLabels() (question, answer concept, ok bool) {
	var sides []concept
	lines := t.firstLines()
	for i, line := range lines {
		if i == headerReach && len(sides) == 0 {
			break
		}
		if label, _ := cutLabel(line); label.role != unnamed && label.role != asideRole {
			sides = append(sides, label)
		}
	}
	if len(sides) < 4 || sides[0] == sides[1] {
		return question, answer, false
	}
	question, answer = sides[0], sides[1]
	questions := count(sides, func(c concept) bool { return c == question })
	answers := count(sides, func(c concept) bool { return c == answer })
	both := 2 * min(questions, answers)
	return question, answer, both >= 4 && nearlyAll(both, len(sides)) && 5*both >= len(lines)
}

func (t text) hasLabelledSides() bool {
	_, _, ok := t.sideLabels()
	return ok
}

// labelledRows makes a row of each question and answer. A side runs on to the
// next label, or to a gap after its text.
func (t text) labelledRows(yield func(*row) bool) {
	first, second, _ := t.sideLabels()
	column := map[concept]int{first: 0, second: 1}
	if first.role == answerRole {
		column = map[concept]int{first: 1, second: 0}
	}
	var (
		start int // the line of the row under way, or 0
		sides [2]strings.Builder
		open  *strings.Builder // the side that takes further lines
	)
	flush := func() bool {
		r := row{line: start, cells: []string{sides[0].String(), sides[1].String()}}
		start, sides = 0, [2]strings.Builder{}
		return r.line == 0 || yield(&r)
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
		case isGap(line):
			if open != nil && open.Len() > 0 {
				open = nil
			}
		case open != nil && label.role != asideRole:
			open.WriteString("\n" + line)
		default:
			if !yield(&row{line: number, remark: true}) {
				return
			}
		}
	}
	flush()
}
