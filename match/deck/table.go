package deck

import (
	"slices"
	"strconv"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// A Table holds rows that did not come from text, such as the rows of a sheet or a database. Its
// header, columns and cards are found by the same rules as in a text.
type Table struct {
	Rows []Row
	// Fields has the names of the cells of each Anki note type. If Fields is not nil, the rows are
	// read as Anki's notes: their cells are HTML, and no row is a header.
	Fields map[string][]string
	// Hidden lists the hidden columns, counted from 1. A hidden column is read as the question or
	// the answer only if [Options.Columns] names it, or if the table has no deck without it.
	Hidden []int
}

// A Row is a row of a [Table].
type Row struct {
	// Line is the number that a [Note] gives for the row. The first line is 1, and a row's Line
	// must not be less than that of the row before. A number that is skipped stands for a blank
	// row.
	Line  int
	Cells []string
	// Type is the row's Anki note type, if any. Columns are chosen for each type.
	Type string
	// Unit names the unit that the row is in, if that is known. In Anki, "::" nests units.
	Unit string
	// Note is the kind of a note about the row. If the row has no Cells, Note says why it is left
	// out.
	Note Kind
	// Faults says what is wrong with each cell that has no proper value, by the cell's index. If
	// such a cell is the question or the answer, the row is left out.
	Faults map[int]Kind
}

// Read finds the deck in t. It ignores the options Separator and Encoding. It returns the same
// errors as [ReadText].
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
		notes := grid.Table{Rows: t.all, Names: t.Fields, NoSides: hidden, Anki: true, Markup: grid.HTML}
		return readTable(notes, o, new(note.Log), inNotes)
	}
	return readTable(grid.Table{Rows: t.all, NoSides: hidden}, o, new(note.Log), inRows)
}

func (t Table) all(yield func(*grid.Row) bool) {
	var r grid.Row
	last := 0
	for i := range t.Rows {
		given := &t.Rows[i]
		r = grid.Row{
			Line: given.Line, Cells: given.Cells, Type: given.Type, Unit: given.Unit,
			Note: string(given.Note), AfterGap: given.Line > last+1, Padded: true,
		}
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
