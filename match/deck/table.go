package deck

import (
	"slices"
	"strconv"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// A Table is rows that did not come from text, such as those of a sheet or a
// database. It is read by the same rules for the header, the columns and the cards.
type Table struct {
	Rows []Row
	// Fields makes the rows Anki's notes, if it is not nil: their cells are HTML,
	// and none is a header. It has the names of the cells of each note type.
	Fields map[string][]string
	// Hidden are columns, counted from 1. Such a column is a side only if [Options.Columns]
	// names it, or if there is no deck without it.
	Hidden []int
}

// A Row is a row of a [Table].
type Row struct {
	// Line is the number by which a [Note] calls the row. Lines start at 1 and never fall, and a
	// gap in them is a blank row.
	Line  int
	Cells []string
	// Type is the row's Anki note type, if any. Columns are chosen for each type.
	Type string
	// Unit names the unit that the row is in, if that is known. In Anki, "::" nests units.
	Unit string
	// Note is the kind of a note about the row. If the row has no Cells, Note says why it is left
	// out.
	Note Kind
	// Faults has a kind of note for each cell, by its index, that has no proper value.
	// The row is left out if that cell is a side.
	Faults map[int]Kind
}

// Read finds the deck in t. It ignores Separator and Encoding, and otherwise
// its errors are those of [ReadText].
func (t Table) Read(o Options) (Reading, error) {
	if err := o.Validate(); err != nil {
		return Reading{}, err
	}
	shown, err := t.readWithout(t.Hidden, o)
	if t.Hidden == nil || o.Columns != [2]int{} {
		return shown, err
	}
	whole, wholeErr := t.readWithout(nil, o)
	hidden := slices.IndexFunc(t.Hidden, func(column int) bool { return slices.Contains(whole.Columns[:], column) })
	if wholeErr != nil || hidden < 0 {
		return shown, err
	}
	kind := HiddenColumn
	if err != nil { // a teacher may hide the answers, to quiz a class
		shown, kind = whole, HiddenColumnRead
	}
	shown.Notes = append(shown.Notes, Note{Kind: kind, Chosen: strconv.Itoa(t.Hidden[hidden])})
	return shown, nil
}

func (t Table) readWithout(hidden []int, o Options) (Reading, error) {
	if t.Fields != nil {
		return readTable(grid.Table{Rows: t.all, Names: t.Fields, NoSides: hidden, Anki: true, Markup: grid.HTML}, o, new(note.Log), inNotes)
	}
	return readTable(grid.Table{Rows: t.all, NoSides: hidden}, o, new(note.Log), inRows)
}

func (t Table) all(yield func(*grid.Row) bool) {
	var r grid.Row
	last := 0
	for i := range t.Rows {
		given := &t.Rows[i]
		r = grid.Row{Line: given.Line, Cells: given.Cells, Type: given.Type, Unit: given.Unit, Note: string(given.Note), AfterGap: given.Line > last+1, Padded: true}
		if given.Faults != nil {
			r.Faults = map[int]string{}
			for column, kind := range given.Faults {
				r.Faults[column] = string(kind)
			}
		}
		if r.Blank() && r.Note == "" && r.Faults == nil {
			continue
		}
		last = r.Line
		if !yield(&r) {
			return
		}
	}
}
