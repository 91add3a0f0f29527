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

// guessPanel has one height whatever its news says, so that the keys below it do not move.
func (w *window) guessPanel(n *view.Numbers) layout.Widget {
	ui := w.ui
	size, space := kit.Large, kit.Gap
	newsSize, newsHeight := kit.Normal, dp(60)
	if ui.Cramped() {
		size, space = kit.Normal, 4
		newsSize, newsHeight = kit.Small, 50
	}
	news, submit := n.News, n.Submit
	submit.Do = w.thenHome(n.Submit.Do)
	entry := kit.Blank
	if n.Guess != nil {
		field := w.body.field(n.Guess)
		entry = ui.Field(field, n.Guess.Label, w.doing(submit.Do))
		news = n.NewsOr(field.Problem())
	}
	banner := []layout.FlexChild{kit.Fill(ui.Banner(message(news), newsSize, 2))}
	if n.Warning.Text != "" {
		banner = append(banner, kit.Rigid(ui.Chip(kit.Hot, n.Warning.Text)))
	}
	return kit.Stack(space,
		ui.Label(size, kit.Plain, n.Task).Bold().Layout,
		kit.Row(kit.Gap, kit.Fill(entry), kit.Rigid(w.button(w.body.buttons.get("submit", 0), submit))),
		kit.Tall(newsHeight, kit.Row(kit.Gap, banner...)),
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
		button, guess := w.body.buttons.get("key", k.Guess), w.doing(w.thenHome(k.Do))
		return ui.Pressable(button, tone, layout.Inset{}, kit.Tall(height, kit.Middle(face)), guess)
	case k.Hint.Text != "":
		face = kit.Stack(0, kit.Middle(face), kit.Middle(ui.Icon(moods[k.Hint.Mood].Icon, height/3, tone)))
	default:
		face = kit.Middle(ui.Struck(tone, face))
	}
	return ui.Box(tone, layout.Inset{}, kit.Tall(height, face))
}
