package screens

import (
	"slices"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

func (w *window) numbersHome(n *view.Numbers) event.Tag {
	if n.Guess == nil {
		return w.body.buttons.get("submit", 0)
	}
	return w.body.field(n.Guess).Tag()
}

func (w *window) numbers(n *view.Numbers) layout.Widget {
	ui := w.ui
	figures := kit.Stack(6, kit.TopRow(32, w.figures(n.Figures)...), ui.Label(kit.Small, kit.Muted, n.Tip).Layout)
	if ui.Cramped() {
		figures = ui.Label(kit.Small, kit.Plain, view.InOneLine(n.Figures)).Layout
	}
	buttons := w.buttons(n.Actions)
	return w.page(760,
		kit.Fill(ui.ScrollOf(w.body.scrolls.get("panels", 0), ui.Panel(w.guessPanel(n)), ui.Panel(w.progressPanel(n)))),
		kit.Rigid(kit.Aligned(figures)),
		kit.Rigid(kit.Aligned(kit.Row(kit.Gap, slices.Insert(buttons, len(buttons)-1, kit.Fill(kit.Blank))...))),
	)
}

func (w *window) guessPanel(n *view.Numbers) layout.Widget {
	ui, size, space := w.ui, kit.Large, kit.Gap
	if ui.Cramped() {
		size, space = kit.Normal, 4
	}
	news, submit := n.News, n.Submit
	submit.Do = w.thenHome(n.Submit.Do)
	entry := kit.Blank
	if n.Guess != nil {
		field := w.body.field(n.Guess)
		entry = ui.Field(field, n.Guess.Label, w.doing(submit.Do))
		news = n.NewsOr(field.Problem())
	}
	task := []layout.FlexChild{kit.Fill(ui.Label(size, kit.Plain, n.Task).Bold().Layout)}
	if n.Warning.Text != "" {
		task = append(task, kit.Rigid(ui.Chip(kit.Hot, n.Warning.Text)))
	}
	return kit.Stack(space,
		kit.Row(kit.Gap, task...),
		kit.Row(kit.Gap, kit.Fill(entry), kit.Rigid(w.button(w.body.buttons.get("submit", 0), submit))),
		ui.Banner(message(news), size, 3),
	)
}

// thenHome returns an action that also hands the keyboard back, for the next move.
func (w *window) thenHome(do func()) func() {
	return func() {
		do()
		w.goHome = true
	}
}

// keys draws a button for each number, ten to a row. Those that are ruled out are struck through.
func (w *window) keys(keys []view.Key) layout.Widget {
	perRow := min(len(keys), 10)
	if len(keys) > 20 {
		perRow = 11
	}
	var rows []layout.Widget
	for some := range slices.Chunk(keys, perRow) {
		row := slices.Repeat([]layout.FlexChild{kit.Fill(kit.Blank)}, perRow)
		for i, key := range some {
			row[i] = kit.Fill(w.key(key))
		}
		rows = append(rows, kit.Row(6, row...))
	}
	return kit.Stack(6, rows...)
}

func (w *window) key(k view.Key) layout.Widget {
	ui := w.ui
	tone := kit.Control
	size := kit.Large
	height := dp(52)
	if ui.Cramped() {
		size, height = kit.Normal, 32
	}
	if len(k.Number) > 2 {
		size = kit.Small
	}
	if k.Hint.Text != "" {
		tone = moods[k.Hint.Mood].Tone
	} else if k.Do == nil {
		tone = kit.Muted
	}
	face := ui.Label(size, tone, k.Number).Bold().AtMost(1).Layout
	switch {
	case k.Do != nil:
		return ui.Pressable(w.body.buttons.get("key", k.Guess), tone, layout.Inset{}, kit.Tall(height, kit.Middle(face)), w.doing(w.thenHome(k.Do)))
	case k.Hint.Text != "":
		face = kit.Stack(0, kit.Middle(face), kit.Middle(ui.Icon(moods[k.Hint.Mood].Icon, height/3, tone)))
	default:
		face = kit.Middle(ui.Struck(tone, face))
	}
	return ui.Box(tone, layout.Inset{}, kit.Tall(height, face))
}
