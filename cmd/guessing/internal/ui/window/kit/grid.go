package kit

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
)

// A Cell is a place in a Grid. Column is 0 or 1.
type Cell struct{ Row, Column int }

// A Grid is the focus and scroll state of two columns of buttons.
type Grid struct {
	// Usable reports whether a cell can take the keyboard.
	Usable func(Cell) bool
	// Before and After get the keyboard when Tab leaves the grid. If they are nil, Tab goes round
	// the grid.
	Before, After event.Tag

	buttons [][2]Button
	scroll  Scroll
	wanted  *Cell // the cell to be scrolled into sight
	focused Cell  // the cell that had the keyboard at the last pass
}

// NewGrid returns a Grid with the given number of rows.
func NewGrid(rows int, usable func(Cell) bool) *Grid {
	return &Grid{Usable: usable, buttons: make([][2]Button, rows)}
}

// Button returns the button in the cell c.
func (g *Grid) Button(c Cell) *Button { return &g.buttons[c.Row][c.Column] }

// Nearest finds the usable cell that is nearest to c in its column, scrolls it into sight, and
// returns its tag. It returns nil if the column has no usable cell.
func (g *Grid) Nearest(c Cell) event.Tag {
	if below := g.from(c, 1); below != nil {
		return below
	}
	return g.from(c, -1)
}

// from is Nearest in one direction.
func (g *Grid) from(c Cell, step int) event.Tag {
	for ; 0 <= c.Row && c.Row < len(g.buttons); c.Row += step {
		if g.Usable(c) {
			g.wanted = &c
			return g.Button(c)
		}
	}
	return nil
}

// inTabOrder returns the next cell for Tab, which goes down one column and then the other. Gio's
// own order would skip the rows that are out of sight.
func (g *Grid) inTabOrder(at Cell, step int, beyond event.Tag) event.Tag {
	rows := len(g.buttons)
	for i := at.Column*rows + at.Row + step; ; i += step {
		if (i < 0 || i >= 2*rows) && beyond != nil {
			return beyond
		}
		i = (i + 2*rows) % (2 * rows)
		if c := (Cell{i % rows, i / rows}); g.Usable(c) || c == at {
			g.wanted = &c
			return g.Button(c)
		}
	}
}

// Focused returns the cell that has the keyboard.
func (g *Grid) Focused(gtx gc) (Cell, bool) {
	for row := range g.buttons {
		for column := range 2 {
			if c := (Cell{row, column}); gtx.Focused(g.Button(c)) {
				return c, true
			}
		}
	}
	return Cell{}, false
}

// Grid draws the rows of g, and moves the keyboard among them.
func (u *UI) Grid(g *Grid, row func(i int) layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		at, inside := g.Focused(gtx)
		if inside && at != g.focused && !u.byMouse {
			g.wanted = &at
		}
		g.focused = at
		if inside {
			u.navigate(gtx, g, at)
		} else {
			for _, name := range []key.Name{key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow} {
				u.OnKey(gtx, key.Filter{Name: name}, func() { u.focus = u.screen.Home() })
			}
		}
		d := u.Scroll(&g.scroll, len(g.buttons), row)(gtx)
		if g.wanted != nil && g.scroll.reveal(g.wanted.Row, d.Size.Y) {
			u.changed = true
		}
		g.wanted = nil
		return d
	}
}

func (u *UI) navigate(gtx gc, g *Grid, at Cell) {
	above := Cell{at.Row - 1, at.Column}
	below := Cell{at.Row + 1, at.Column}
	last := Cell{len(g.buttons) - 1, at.Column}
	for filter, to := range map[key.Filter]func() event.Tag{
		{Name: key.NameUpArrow}:                     func() event.Tag { return g.from(above, -1) },
		{Name: key.NameDownArrow}:                   func() event.Tag { return g.from(below, 1) },
		{Name: key.NameHome}:                        func() event.Tag { return g.from(Cell{0, at.Column}, 1) },
		{Name: key.NameEnd}:                         func() event.Tag { return g.from(last, -1) },
		{Name: key.NameLeftArrow}:                   func() event.Tag { return g.Nearest(Cell{at.Row, 0}) },
		{Name: key.NameRightArrow}:                  func() event.Tag { return g.Nearest(Cell{at.Row, 1}) },
		{Name: key.NameTab}:                         func() event.Tag { return g.inTabOrder(at, 1, g.After) },
		{Name: key.NameTab, Required: key.ModShift}: func() event.Tag { return g.inTabOrder(at, -1, g.Before) },
	} {
		u.OnKey(gtx, filter, func() { u.focus = to() })
	}
}
