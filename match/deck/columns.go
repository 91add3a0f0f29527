package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// A layout says where in a row the pair is. Its columns count from 0.
type layout struct {
	question, answer int
	name             string // the two, as --columns takes them
	accounted        int    // the header or the user has spoken for the columns before this
	rejoin           bool   // a second separator on a line may be part of the answer
	header           Pair
}

// layouts has one for each note type, and under "" the one for all other rows.
type layouts map[string]*layout

func (ls layouts) of(r *row) *layout {
	if l := ls[r.noteType]; l != nil {
		return l
	}
	return ls[""]
}

func (t table) findLayouts(s survey, header *row, o Options) (layouts, error) {
	found, usable, cells := layouts{}, s.hasClozes || s.rows == 0, 0
	for noteType, shape := range s.byType {
		names, ok := t.names[noteType]
		if !ok {
			names = t.names[""]
		}
		if names == nil {
			names = header.cells
		}
		l, ok := shape.layout(names, o.Columns)
		l.name = fmt.Sprintf("%d,%d", l.question+1, l.answer+1)
		l.rejoin = l.question == 0 && l.answer == 1 && l.accounted <= 2 && (shape.hasTwoCells || l.accounted == 2)
		l.header = Pair{t.card(header.cell(l.question)), t.card(header.cell(l.answer))}
		found[noteType], usable, cells = &l, usable || ok, max(cells, len(shape.filled))
	}
	if last := max(o.Columns[0], o.Columns[1]); last > cells {
		return nil, &Error{Note: Note{Kind: MissingColumn, Chosen: strconv.Itoa(last), Others: []string{strconv.Itoa(cells)}}}
	}
	if !usable {
		return nil, refusal(OneColumn, "")
	}
	return found, nil
}

// layout is not ok if fewer than two columns have text.
func (s *shape) layout(names []string, asked [2]int) (l layout, ok bool) {
	if asked != [2]int{} {
		return layout{question: asked[0] - 1, answer: asked[1] - 1, accounted: maxCells}, true
	}
	if question, answer, ok := namedSides(names); ok {
		l = layout{question: question, answer: answer}
		// The same names further on are a second list beside the first.
		if _, _, again := namedSides(names[max(question, answer)+1:]); !again {
			l.accounted = len(names)
		}
		return l, true
	}

	columns := s.mostlyFilled()
	if columns == nil {
		return layout{answer: 1}, false
	}
	roles := make([]role, len(s.filled))
	for i, name := range names[:min(len(names), len(roles), judgedColumns)] {
		roles[i] = conceptOf(name).role
	}
	if len(columns) > 2 && (!s.hasTwoCells || !s.hasProse) { // or else those are commas in the answers
		fitness := make([]fitness, len(s.filled))
		for _, i := range columns {
			fitness[i] = s.fitness(i, roles[i])
		}
		slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(fitness[a], fitness[b]) })
	}
	l = layout{question: min(columns[0], columns[1]), answer: max(columns[0], columns[1])}
	if roles[l.question] == answerRole && roles[l.answer] != answerRole || roles[l.answer] == questionRole && roles[l.question] != questionRole {
		l.question, l.answer = l.answer, l.question
	}
	if len(names) == 2 {
		l.accounted = 2
	}
	return l, true
}
