package menu

import (
	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/internal/ui/window/kit"
)

// A picker is a screen with two columns of tiles.
type picker struct {
	ui              *kit.UI
	icon            *kit.Icon
	title, question string
	columns         [2][]tile
	toMenu          func() // nil on the menu itself

	grid *kit.Grid
	menu kit.Button
}

type tile struct {
	icon        *kit.Icon
	name, about string
	action      func()
}

func (p *picker) Title() string   { return p.title }
func (p *picker) Home() event.Tag { return p.grid.Nearest(kit.Cell{}) }

func (p *picker) has(c kit.Cell) bool { return c.Row < len(p.columns[c.Column]) }

func (p *picker) Content() layout.Widget {
	ui := p.ui
	var back []layout.Widget
	if p.toMenu != nil {
		back = append(back, ui.Button(&p.menu, kit.Control, kit.MenuIcon, "Menu", p.toMenu))
	}
	question := kit.Inset(layout.Inset{Top: kit.Gap}, ui.Label(kit.Large, kit.Plain, p.question).Layout)
	if ui.Cramped() {
		question = ui.Label(kit.Small, kit.Muted, p.question).Layout
	}
	return ui.Page(900,
		kit.Rigid(ui.Header(p.icon, p.title, back...)),
		kit.Rigid(kit.Aligned(question)),
		kit.Fill(ui.Grid(p.grid, func(row int) layout.Widget {
			return kit.TopRow(kit.Margin, kit.Fill(p.tile(kit.Cell{Row: row})), kit.Fill(p.tile(kit.Cell{Row: row, Column: 1})))
		})),
	)
}

func (p *picker) tile(c kit.Cell) layout.Widget {
	if !p.has(c) {
		return kit.Blank
	}
	ui, t := p.ui, p.columns[c.Column][c.Row]
	size, padding := kit.Large, layout.UniformInset(16)
	icon := ui.Box(kit.Calm, layout.UniformInset(8), ui.Icon(t.icon, 28, kit.Calm))
	if ui.Cramped() {
		size, padding = kit.Normal, layout.Inset{Top: 5, Bottom: 5, Left: 8, Right: 8}
		icon = ui.Icon(t.icon, 24, kit.Calm)
	}
	text := kit.Stack(2, ui.Label(size, kit.Plain, t.name).Bold().AtMost(1).Layout, ui.Label(kit.Small, kit.Muted, t.about).AtMost(1).Layout)
	return ui.Pressable(p.grid.Button(c), kit.Control, padding, kit.Row(kit.Gap, kit.Rigid(icon), kit.Fill(text)), t.action)
}
