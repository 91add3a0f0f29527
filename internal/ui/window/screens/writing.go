package screens

import (
	"slices"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match/learn"
)

func (w *window) writingHome(round *app.Writing) event.Tag {
	if round.Answer == nil {
		return w.mainButton(round.Actions)
	}
	return w.body.field(round.Answer).Tag()
}

// writing has the question above the news, so that the field never moves.
func (w *window) writing(round *app.Writing) layout.Widget {
	ui, news := w.ui, round.News
	actions := slices.Clone(round.Actions)
	for i := range actions {
		actions[i].Do = w.thenHome(actions[i].Do)
	}
	task := kit.Row(kit.Gap, w.buttons(actions)...)
	if round.Answer != nil {
		field := w.body.field(round.Answer)
		if field.Problem() != "" {
			news = app.Message{Mood: app.Warning, Text: field.Problem()}
		}
		size, space := kit.Heading, kit.Gap
		if ui.Cramped() {
			size, space = kit.Normal, 4
		}
		entry := append([]layout.FlexChild{kit.Fill(ui.Field(field, round.Answer.Label, w.doing(actions[0].Do)))}, w.buttons(actions)...)
		task = kit.Stack(space,
			kit.Stack(2, w.caption(words.WriteAnswer), ui.Label(size, kit.Plain, round.Question).Bold().Layout),
			kit.Row(kit.Gap, entry...),
			w.letters(round.Letters, field),
		)
	}
	parts := []layout.Widget{ui.Panel(task), ui.Banner(message(news), kit.Normal, 4)}
	if round.Marked != nil {
		parts = append(parts, ui.Panel(w.marked(round.Marked)))
	}
	for _, line := range round.Standing {
		parts = append(parts, ui.Label(kit.Small, kit.Muted, line).Layout)
	}
	figures := kit.TopRow(32, w.figures(round.Figures)...)
	if ui.Cramped() {
		figures = ui.Label(kit.Small, kit.Plain, app.InOneLine(round.Figures)).Layout
	}
	return w.page(760, kit.Fill(ui.ScrollOf(w.body.scrolls.get("panels", 0), parts...)), kit.Rigid(kit.Aligned(figures)))
}

// letters draws buttons that type into field.
func (w *window) letters(letters []string, field *kit.Field) layout.Widget {
	const perRow = 11
	var rows []layout.Widget
	for some := range slices.Chunk(letters, perRow) {
		row := slices.Repeat([]layout.FlexChild{kit.Fill(kit.Blank)}, perRow)
		for i, letter := range some {
			face := kit.Tall(36, kit.Middle(w.ui.Label(kit.Large, kit.Calm, letter).Layout))
			row[i] = kit.Fill(w.ui.Pressable(w.body.buttons.get(letter, 0), kit.Calm, layout.Inset{}, face, func() { w.ui.Insert(field, letter) }))
		}
		rows = append(rows, kit.Row(6, row...))
	}
	return kit.Stack(6, rows...)
}

// marked draws a right answer, with a ground behind each letter that differs. A
// text that has to be one piece, as it is long or runs from the right, gets brackets.
func (w *window) marked(spans []learn.Span) layout.Widget {
	const longestInOneLine = 32 // bytes
	if text := (learn.Try{Marked: spans}).Bracketed(); len(text) > longestInOneLine || words.Isolated(text) != text {
		return w.ui.Label(kit.Large, kit.Plain, text).Bold().Layout
	}
	var pieces []layout.FlexChild
	for _, span := range spans {
		piece := layout.Widget(w.ui.Label(kit.Heading, kit.Plain, span.Text).Bold().Layout)
		if span.Differs {
			piece = w.ui.Box(kit.Faulty, layout.Inset{Left: 3, Right: 3}, w.ui.Label(kit.Heading, kit.Faulty, span.Text).Bold().Layout)
		}
		pieces = append(pieces, kit.Rigid(piece))
	}
	return kit.Row(1, pieces...)
}
