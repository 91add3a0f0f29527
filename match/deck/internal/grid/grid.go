// Package grid defines the Table that every format is read into. Text, sheets and Anki's notes each
// become a Table, so the later stages of the list reader need not know the format.
package grid

import (
	"iter"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
)

// The limits on a deck, which are far above any real list.
const (
	MaxSize  = 64 << 20 // the most bytes of text
	MaxRows  = 2_000_000
	MaxCard  = 1 << 20
	MaxCells = 16384 // the most cells in a row, as in Excel
)

const (
	// SampleRows is how many rows are enough to tell a table's shape.
	SampleRows = 300
	// HeaderReach is how many rows from the top a header may stand.
	HeaderReach = 20
)

// A Markup says what the "<" and "&" in a table's cells are.
type Markup int

// The kinds of markup.
const (
	UnknownMarkup Markup = iota
	PlainText
	LiteralText // clozes are text too
	HTML
)

// A Table is rows, and what their source says about them.
type Table struct {
	Rows   iter.Seq[*Row] // yields the rows that are not blank, and may reuse a Row
	Anki   bool           // whether the rows are Anki's notes, of which none is a header
	Markup Markup
	Names  map[string][]string // the names of the columns, by the rows' Type; under "" for any type
	// NoSides are the columns that cannot be the question or the answer, because they are hidden or
	// hold Anki's own data. They count from 1.
	NoSides []int
	// UnitColumn is the column that is known to name each row's unit, counted from 1.
	UnitColumn int
}

// NoSideTest returns a function that quickly reports whether a column is in NoSides. The function
// counts columns from 0.
func (t Table) NoSideTest() func(column int) bool {
	var isNoSide []bool
	for _, column := range t.NoSides {
		if 0 < column && column <= MaxCells {
			isNoSide = append(isNoSide, make([]bool, max(0, column-len(isNoSide)))...)
			isNoSide[column-1] = true
		}
	}
	return func(column int) bool { return column < len(isNoSide) && isNoSide[column] }
}

// A Row is a row of a Table.
type Row struct {
	Line      int
	Cells     []string
	Type      string // rows of one type share their columns
	Unit      string
	AfterGap  bool           // whether a blank row stands above this one
	Padded    bool           // whether blank cells at the row's end are left out, as in a sheet
	Remark    bool           // whether the row is a heading or a comment, and no pair
	IsHeading bool           // whether the row names the unit of the rows below
	Note      string         // the kind of a note about the row, which says why a row with no Cells is left out
	Faults    map[int]string // the kind of note for each cell that shows no proper value

	// The remaining fields are set only for rows that came from text.
	Whole      string // the row's line as it was typed, unless a spreadsheet split it
	Titles     bool   // whether the row heads a Markdown table, whose rows have its Type
	Quoted     int    // how many cells a program, not a person, put in quotes
	Swallows   bool   // whether a quote spans lines that could each be a row
	Continued  int    // the first of the further lines that were joined to the row, or 0
	Prose      bool   // whether the row has no quotes, and a space follows its second separator
	AfterFirst string // all that follows the row's first separator
}

// Cell returns the text of a cell, or "" beyond the end of r.
func (r *Row) Cell(i int) string {
	if i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// FilledCells counts the cells that have text.
func (r *Row) FilledCells() (n int) {
	for _, cell := range r.Cells {
		if chars.Filled(cell) {
			n++
		}
	}
	return n
}

// Blank reports whether r holds nothing, or only rules such as "---".
func (r *Row) Blank() bool {
	for _, cell := range r.Cells {
		if !IsGap(cell) {
			return false
		}
	}
	return true
}

// IsGap reports whether text is nothing, or only a rule such as "---".
func IsGap(text string) bool {
	return !chars.Filled(text) || text[0] <= ':' && strings.Trim(text, "-: ") == "" && strings.Contains(text, "---")
}

// Sample returns copies of the first rows that could be pairs.
func Sample(rows iter.Seq[*Row]) []*Row {
	var first []*Row
	for r := range rows {
		if r.Remark || r.Cells == nil {
			continue
		}
		kept := *r
		kept.Cells = slices.Clone(r.Cells)
		first = append(first, &kept)
		if len(first) == SampleRows {
			break
		}
	}
	return first
}
