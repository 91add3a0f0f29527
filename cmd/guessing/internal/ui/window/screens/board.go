package screens

import (
	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

func (w *window) boardGrid(b *view.Board) *kit.Grid {
	if w.body.grid == nil {
		w.body.grid = kit.NewGrid(len(b.Rows), nil)
		w.body.grid.Before, w.body.grid.After = w.backButton(), w.toolButton(0)
	}
	w.body.grid.Usable = func(c kit.Cell) bool { return b.Rows[c.Row][c.Column].Pick != nil }
	return w.body.grid
}

// boardHome is the nearest card that the next move could pick.
func (w *window) boardHome(b *view.Board) event.Tag {
	if b.Result != nil {
		return w.body.buttons.get("result", 0)
	}
	return w.boardGrid(b).Nearest(kit.Cell{Row: b.Row, Column: b.NextColumn})
}

func (w *window) board(b *view.Board) layout.Widget {
	return w.page(1200,
		kit.Fill(kit.Column(4, kit.Rigid(kit.Aligned(w.overTheCards(b))), kit.Fill(w.table(b)))),
		kit.Rigid(kit.Aligned(w.underTheCards(b))),
	)
}

// overTheCards draws the names of the columns. In a cramped window it draws the figures instead.
func (w *window) overTheCards(b *view.Board) layout.Widget {
	warning := kit.Blank
	if b.Warning.Text != "" {
		warning = w.ui.Chip(kit.Hot, b.Warning.Text)
	}
	if w.ui.Cramped() {
		figures := w.ui.Label(kit.Small, kit.Plain, view.InOneLine(b.Figures)).AtMost(1)
		return kit.Tall(22, kit.Row(kit.Gap, kit.Fill(figures.Layout), kit.Rigid(warning)))
	}
	right := kit.Row(kit.Gap, kit.Fill(w.caption(b.Columns[1])), kit.Rigid(warning))
	return kit.Tall(22, kit.Row(columnGap, kit.Fill(w.caption(b.Columns[0])), kit.Fill(right)))
}

// underTheCards draws the footer. Its height is fixed, so that no card moves.
func (w *window) underTheCards(b *view.Board) layout.Widget {
	const lines = 2
	ui, news := w.ui, message(b.News)
	size := kit.Normal
	height := dp(58)
	space := kit.Margin
	parts := w.figures(b.Figures)
	if ui.Cramped() {
		size = kit.Small
		height = 50
		space = kit.Gap
		parts = nil
	}
	if b.Standing != nil && !ui.Cramped() {
		parts = []layout.FlexChild{layout.Flexed(3, w.standing(b.Standing, kit.Abreast))}
	}
	parts = append(parts, kit.Fill(ui.Banner(news, size, lines)))
	if b.Result != nil {
		parts = append(parts, kit.Rigid(w.button(w.body.buttons.get("result", 0), *b.Result)))
	}
	return kit.Tall(height, kit.Row(space, parts...))
}
