package deck

import (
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
	// Hidden are columns, counted from 1, that are no side unless [Options.Columns] names them.
	Hidden []int
}

// A Row is a row of a [Table].
type Row struct {
	// Line is the number by which a [Note] calls it. These start at 1 and never
	// fall, and a gap in them is a blank row.
	Line  int
	Cells []string
	// Type is its Anki note type, if any. Columns are chosen for each type.
	Type string
	// Unit is the one that it is in, if that is known. In Anki, "::" nests units.
	Unit string
	// Note is the kind of a note about it. If it has no Cells, that says why it is left out.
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
	table, counted := grid.Table{Rows: t.all, Names: t.Fields, NoSides: t.Hidden}, inRows
	if t.Fields != nil {
		table.Anki, table.Markup, counted = true, grid.HTML, inNotes
	}
	return readTable(table, o, new(note.Log), counted)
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
