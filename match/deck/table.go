package deck

import (
	"iter"
	"slices"
	"strings"
)

// A Table is rows that did not come from text, such as those of a sheet or a
// database. It is read by the same rules for the header, the columns and the cards.
type Table struct {
	Rows []Row
	// Fields makes the rows Anki's notes, if it is not nil: their cells are HTML,
	// and none is a header. It has the names of the cells of each note type.
	Fields map[string][]string
}

// A Row is a row of a [Table].
type Row struct {
	// Line is the number by which a [Note] calls it. These must rise from 1 on,
	// and a gap in them is a blank row.
	Line  int
	Cells []string
	// Type is its Anki note type, if any. Columns are chosen for each type.
	Type string
}

// Read finds the deck in t. It ignores Separator and Encoding, and otherwise
// its errors are those of [ReadText].
func (t Table) Read(o Options) (Reading, error) {
	if err := o.Validate(); err != nil {
		return Reading{}, err
	}
	found, log := table{rows: t.all, names: t.Fields}, noteLog{unit: "row"}
	if t.Fields != nil {
		found.anki, found.markup, log.unit = true, htmlText, "note"
	}
	return found.read(o, &log)
}

func (t Table) all(yield func(*row) bool) {
	var r row
	last := 0
	for _, given := range t.Rows {
		r = row{line: given.Line, cells: given.Cells, noteType: given.Type, afterGap: given.Line > last+1, padded: true}
		if r.blank() {
			continue
		}
		last = r.line
		if !yield(&r) {
			return
		}
	}
}

// A table is the seam between formats and meaning: text, sheets and Anki notes
// each become one, and all else knows only this.
type table struct {
	rows      iter.Seq[*row] // those that are not blank; it may reuse one
	anki      bool
	markup    markup
	names     map[string][]string // of the columns, by note type; under "" for any type
	notFields [4]int              // columns that are Anki's own, counted from 1
}

type row struct {
	line     int
	cells    []string
	noteType string
	afterGap bool // a blank row stands above it
	padded   bool // blank cells at its end go without saying, as in a sheet

	// What only text can have.
	remark     bool   // it is a heading or a comment, and no pair
	quoted     int    // how many cells a program, not a person, put in quotes
	swallows   bool   // a quote spans lines that could each be a row
	continued  int    // the first of the further lines that were joined to it, or 0
	prose      bool   // it has no quotes, and a space follows its second separator
	afterFirst string // all that follows its first separator
}

func (r *row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r *row) filledCells() (n int) {
	for _, cell := range r.cells {
		if filled(cell) {
			n++
		}
	}
	return n
}

// blank reports whether r holds nothing, or only the rule of a Markdown table.
func (r *row) blank() bool {
	for _, cell := range r.cells {
		if filled(cell) && (strings.Trim(cell, "-: ") != "" || !strings.Contains(cell, "---")) {
			return false
		}
	}
	return true
}

// sampleRows is how many rows are enough to tell a table's shape.
const sampleRows = 300

// sample returns the first rows that are no remarks.
func sample(rows iter.Seq[*row]) []*row {
	var first []*row
	for r := range rows {
		if r.remark {
			continue
		}
		kept := *r
		kept.cells = slices.Clone(r.cells)
		first = append(first, &kept)
		if len(first) == sampleRows {
			break
		}
	}
	return first
}

func (t table) read(o Options, log *noteLog) (Reading, error) {
	header := t.findHeader(o, log)
	t.markup = t.findMarkup(o, log)
	s, err := t.survey(header.line)
	if err != nil {
		return Reading{}, err
	}
	layouts, err := t.findLayouts(s, header, o)
	if err != nil {
		return Reading{}, err
	}
	p := newPile(s.rows, log)
	if err := t.collect(p, header, layouts); err != nil {
		return Reading{}, err
	}
	if len(p.pairs) < 2 {
		tooFew := refusal(TooFew, []string{"no pairs", "only one pair"}[len(p.pairs)])
		tooFew.Notes = log.sorted()
		return Reading{}, tooFew
	}
	return Reading{Deck: Deck{Pairs: p.pairs}, Notes: log.sorted(), Columns: p.columns, Width: s.width, Header: header.line > 0}, nil
}

// card turns a cell into the text of a card.
func (t table) card(cell string) string {
	if t.markup == htmlText {
		cell = stripHTML(cell)
	}
	return clean(cell)
}

// isField reports whether column i of r has text for a card.
func (t table) isField(r *row, i int) bool {
	cell := r.cell(i)
	if t.markup == htmlText {
		cell = stripHTML(cell)
	}
	return filled(cell) && !slices.Contains(t.notFields[:], i+1)
}
