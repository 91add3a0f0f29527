package deckfile

import (
	"slices"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// The limits on what is held of one table. A zip file of a few kilobytes can
// unpack to any size.
const (
	maxRows  = 1 << 20 // as in Excel
	maxCells = 4_000_000
)

// A gatherer keeps the rows of a table, up to the limits.
type gatherer struct {
	deck.Table
	cells, text int
	progress    func(rows int)
}

func (g *gatherer) add(row deck.Row) error {
	const progressStep = 1000
	text := 0
	for _, cell := range row.Cells {
		text += len(cell)
	}
	if row.Line > maxRows || len(g.Rows) >= maxRows {
		return tooBig(note.SheetRowLimit)
	}
	if len(g.Rows) == cap(g.Rows) {
		g.Rows = slices.Grow(g.Rows, min(3*len(g.Rows), maxRows/4)) // append would copy the rows four times over
	}
	g.Rows = append(g.Rows, row)
	if g.progress != nil && len(g.Rows)%progressStep == 0 {
		g.progress(len(g.Rows))
	}
	return g.charge(len(row.Cells), text)
}

// charge counts cells and their bytes against the limits.
func (g *gatherer) charge(cells, text int) error {
	g.cells += cells
	g.text += text
	switch {
	case g.cells > maxCells:
		return tooBig(note.CellLimit)
	case g.text > grid.MaxSize:
		return tooBig(note.TextLimit)
	}
	return nil
}

// put sets a cell of a row. A fault is what the cell has in place of a proper value.
func put(row *deck.Row, column int, text string, fault deck.Kind) {
	if text == "" && fault == "" {
		return
	}
	if column >= len(row.Cells) {
		row.Cells = append(row.Cells, make([]string, column+1-len(row.Cells))...)
	}
	if fault == "" {
		row.Cells[column] = text
		return
	}
	if row.Faults == nil {
		row.Faults = map[int]deck.Kind{}
	}
	row.Faults[column] = fault
}

// A merge is a cell that reaches down from one line to another.
type merge struct{ column, from, to int }

// showAsSheet makes the rows what a sheet shows. A merged cell serves each of its
// rows, and a row with the note HiddenRow loses its cells.
func (g *gatherer) showAsSheet(merges []merge) error {
	for _, m := range merges {
		byLine := func(row deck.Row, line int) int { return row.Line - line }
		top, found := slices.BinarySearchFunc(g.Rows, m.from, byLine)
		if !found || m.column >= len(g.Rows[top].Cells) {
			continue
		}
		text, fault := g.Rows[top].Cells[m.column], g.Rows[top].Faults[m.column]
		for i := top + 1; i < len(g.Rows) && g.Rows[i].Line <= m.to; i++ {
			if err := g.charge(max(1, m.column+1-len(g.Rows[i].Cells)), len(text)); err != nil {
				return err
			}
			put(&g.Rows[i], m.column, text, fault)
		}
	}
	for i, row := range g.Rows {
		if row.Note == deck.HiddenRow {
			g.Rows[i].Cells, g.Rows[i].Faults = nil, nil
		}
	}
	return nil
}

// hide marks the columns from one to another, counted from 1. A sheet lists its columns from
// the left, so hide ignores any that come out of order.
func (g *gatherer) hide(from, to int) {
	if n := len(g.Hidden); n > 0 {
		from = max(from, g.Hidden[n-1]+1)
	}
	for column := max(from, 1); column <= min(to, grid.MaxCells); column++ {
		g.Hidden = append(g.Hidden, column)
	}
}
