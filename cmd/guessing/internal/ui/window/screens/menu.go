package screens

import (
	"slices"

	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// columns has the games on the left, and the lists and the rest on the right.
func columns(m *view.Menu) [2][]view.Action {
	return [2][]view.Action{m.Games, slices.Concat(m.Lists, m.More)}
}

func (w *window) menuGrid(m *view.Menu) *kit.Grid {
	if tiles := columns(m); w.body.grid == nil {
		hasTile := func(c kit.Cell) bool { return c.Row < len(tiles[c.Column]) }
		w.body.grid = kit.NewGrid(max(len(tiles[0]), len(tiles[1])), hasTile)
		w.body.grid.Before, w.body.grid.After = w.backButton(), w.backButton()
		if w.view.Tools != nil {
			w.body.grid.After = w.toolButton(0)
		}
	}
	return w.body.grid
}

func (w *window) menu(m *view.Menu) layout.Widget {
	ui, grid, tiles := w.ui, w.menuGrid(m), columns(m)
	question := kit.Inset(layout.Inset{Top: kit.Gap}, ui.Label(kit.Large, kit.Plain, m.Question).Layout)
	if ui.Cramped() {
		question = ui.Label(kit.Small, kit.Muted, m.Question).Layout
	}
	tile := func(c kit.Cell) layout.FlexChild {
		if !grid.Usable(c) {
			return kit.Fill(kit.Blank)
		}
		return kit.Fill(w.tile(grid.Button(c), tiles[c.Column][c.Row]))
	}
	return w.page(900,
		kit.Rigid(kit.Aligned(question)),
		kit.Fill(ui.Grid(grid, func(row int) layout.Widget {
			return kit.TopRow(kit.Margin, tile(kit.Cell{Row: row}), tile(kit.Cell{Row: row, Column: 1}))
		})),
	)
}

func (w *window) tile(b *kit.Button, action view.Action) layout.Widget {
	ui := w.ui
	size := kit.Large
	padding := layout.Inset{Top: kit.Gap, Bottom: kit.Gap, Left: 16, Right: 16}
	icon := ui.Box(kit.Calm, layout.UniformInset(8), ui.Icon(icons[action.Icon], 28, kit.Calm))
	if ui.Cramped() {
		size = kit.Normal
		padding = layout.Inset{Top: 5, Bottom: 5, Left: 8, Right: 8}
		icon = ui.Icon(icons[action.Icon], 24, kit.Calm)
	}
	text := kit.Stack(2,
		ui.Label(size, kit.Plain, action.Label).Bold().AtMost(3).Layout,
		ui.Label(kit.Small, kit.Muted, action.About).AtMost(1).Layout)
	tone := kit.Control
	if action.Chosen {
		tone = kit.Chosen
	}
	return ui.Pressable(b, tone, padding, kit.Row(kit.Gap, kit.Rigid(icon), kit.Fill(text)), w.doing(action.Do))
}
