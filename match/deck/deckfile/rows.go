package deckfile

import (
	"slices"

	"github.com/guessing/guessing/match/deck"
)

// The limits on what is held of one table. A zip file of a few kilobytes can
// unpack to any size.
const (
	maxRows  = 1 << 20 // as in Excel
	maxCells = 4_000_000
	maxText  = 64 << 20
)

// A gatherer keeps the rows of a table, up to the limits.
type gatherer struct {
	rows        []deck.Row
	cells, text int
	progress    func(rows int)
}

func (g *gatherer) add(row deck.Row) error {
	g.cells += len(row.Cells)
	for _, cell := range row.Cells {
		g.text += len(cell)
	}
	switch {
	case row.Line > maxRows:
		return errTooManyRows()
	case g.cells > maxCells:
		return refusal(deck.TooBig, "4,000,000 cells")
	case g.text > maxText:
		return refusal(deck.TooBig, "64 MiB of text")
	}
	if len(g.rows) == cap(g.rows) {
		g.rows = slices.Grow(g.rows, min(len(g.rows), maxRows/4)) // append would copy them four times over
	}
	g.rows = append(g.rows, row)
	if g.progress != nil && len(g.rows)%1000 == 0 {
		g.progress(len(g.rows))
	}
	return nil
}

func errTooManyRows() error { return refusal(deck.TooBig, "1,048,576 rows") }
