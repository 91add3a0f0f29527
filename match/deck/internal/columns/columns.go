// Package columns is the stage of the list reader that works out a table's layout. It finds the
// headings, the header, and the columns of the questions, answers and units.
package columns

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

// Options are what the user has said, and how cells are to be read.
type Options struct {
	Header, NoHeader bool
	Columns          [2]int // counted from 1
	// Card returns the text that a cell would have on a card.
	Card func(cell string) string
	// HasText reports whether a cell would have any text on a card.
	HasText func(cell string) bool
	// NeedsNoColumns reports whether a row makes its pairs from one cell, as a cloze does.
	NeedsNoColumns func(*grid.Row) bool
}

// A Layout says where in a row the pair is. Its columns count from 0.
type Layout struct {
	Question, Answer int
	Unit             int       // the column of units, or -1
	UnitTitle        string    // the name of the column of units, or ""
	HasUnits         bool      // whether that column is plainly one of units, and needs no note
	Accounted        int       // columns before this one get no note about being unread
	Rejoin           bool      // a second separator on a line may be part of the answer
	Titles           [2]string // the titles of the two sides, as card text
}

// A Plan is what has been found out about a table.
type Plan struct {
	HeaderLine int // is 0 if there is no header
	Rows       int // how many rows stand below the header
	Width      int // the last column that has text, counted from 1

	layouts map[string]*Layout // by the type of row
	usual   *Layout            // for rows of no type, or of a type beyond the limit on types
}

// LayoutOf returns the layout of r's type.
func (p Plan) LayoutOf(r *grid.Row) *Layout {
	if r.Type != "" && p.layouts[r.Type] != nil {
		return p.layouts[r.Type]
	}
	return p.usual
}

// Find returns the plan of t, or a refusal.
func Find(t grid.Table, o Options, log *note.Log) (Plan, error) {
	header := findHeader(t, o, log)
	s, err := takeSurvey(t, header.Line, o)
	if err != nil {
		return Plan{}, err
	}
	p := Plan{HeaderLine: header.Line, Rows: s.rows, Width: s.width, layouts: map[string]*Layout{}}
	usable, cells := s.hasClozes || s.rows == 0, 0
	for rowType, shape := range s.byType {
		names := header.Cells
		for _, known := range [][]string{t.Names[""], t.Names[rowType], shape.titles} {
			if known != nil {
				names = known
			}
		}
		names = shown(names, t.NoSides)
		l, ok := shape.layout(names, o.Columns)
		l.Rejoin = l.Question == 0 && l.Answer == 1 && l.Accounted <= 2 && (shape.hasTwoCells || l.Accounted == 2)
		l.Titles = [2]string{o.Card(header.Cell(l.Question)), o.Card(header.Cell(l.Answer))}
		l.Unit = cmp.Or(t.UnitColumn, shape.unitColumn(names, l)) - 1
		if 0 <= l.Unit && l.Unit < len(names) {
			l.UnitTitle = o.Card(names[l.Unit])
		}
		namesSeveralUnits := 0 <= l.Unit && l.Unit < len(shape.values) && distinct(shape.values[l.Unit]) > 1
		l.HasUnits = l.UnitTitle != "" || namesSeveralUnits
		p.layouts[rowType] = &l
		usable = usable || ok
		cells = max(cells, len(shape.filled))
	}
	p.usual = p.layouts[""]
	if last := max(o.Columns[0], o.Columns[1]); last > cells {
		return Plan{}, note.Refuse(note.MissingColumn, strconv.Itoa(last), strconv.Itoa(cells))
	}
	if !usable {
		return Plan{}, note.Refuse(note.OneColumn, "")
	}
	return p, nil
}

// shown returns a copy of names, with an empty name for each column in noSides.
func shown(names []string, noSides []int) []string {
	names = slices.Clone(names)
	for _, column := range noSides {
		if 0 < column && column <= len(names) {
			names[column-1] = ""
		}
	}
	return names
}

// layout returns false if fewer than two columns have text.
func (s *shape) layout(names []string, asked [2]int) (l Layout, ok bool) {
	if asked != [2]int{} {
		return Layout{Question: asked[0] - 1, Answer: asked[1] - 1, Accounted: grid.MaxCells}, true
	}
	if question, answer, ok := vocab.Sides(names); ok {
		l = Layout{Question: question, Answer: answer}
		// The same names further on are a second list beside the first.
		if _, _, again := vocab.Sides(names[max(question, answer)+1:]); !again {
			l.Accounted = len(names)
		}
		return l, true
	}

	columns := s.mostlyFilled()
	if columns == nil {
		return Layout{Answer: 1}, false
	}
	named := conceptsOf(names, len(s.filled))
	// If some rows have just two cells and others read like prose, the further columns
	// come from commas in the answers.
	if len(columns) > 2 && (!s.hasTwoCells || !s.hasProse) {
		fitness := make([]Fitness, len(s.filled))
		for _, i := range columns {
			fitness[i] = s.fitness(i, named[i])
		}
		slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(fitness[a], fitness[b]) })
		for len(columns) > 2 && s.haveSameValues(columns[0], columns[1]) {
			columns = slices.Delete(columns, 1, 2) // the same text twice makes no cards
		}
	}
	l = Layout{Question: min(columns[0], columns[1]), Answer: max(columns[0], columns[1])}
	left, right := named[l.Question].Role, named[l.Answer].Role
	answerIsLeft := left == vocab.AnswerRole && right != vocab.AnswerRole
	questionIsRight := right == vocab.QuestionRole && left != vocab.QuestionRole
	if answerIsLeft || questionIsRight {
		l.Question, l.Answer = l.Answer, l.Question
	}
	if len(names) == 2 {
		l.Accounted = 2
	}
	return l, true
}

// haveSameValues reports whether the samples of two columns are equal.
func (s *shape) haveSameValues(a, b int) bool {
	return max(a, b) < judgedColumns && slices.Equal(s.values[a], s.values[b])
}

// conceptsOf returns what the name of each column means.
func conceptsOf(names []string, columns int) []vocab.Concept {
	concepts := make([]vocab.Concept, columns)
	for i, name := range judged(names[:min(len(names), columns)]) {
		concepts[i] = vocab.ConceptOf(name)
	}
	return concepts
}
