package screens

import (
	"slices"
	"unicode/utf8"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// longestInOneLine is the most characters of a card that are drawn in large type.
const longestInOneLine = 28

func (w *window) writingHome(round *view.Writing) event.Tag {
	if round.Answer == nil {
		return w.mainButton(round.Actions)
	}
	return w.body.field(round.Answer).Tag()
}

// writing has the last verdict above the next question, in the order in which they came.
// The verdict gets all the room that the rest leaves, so that the field and the buttons do not move.
func (w *window) writing(round *view.Writing) layout.Widget {
	const tallest = 440
	ui := w.ui
	figures := kit.TopRow(32, w.figures(round.Figures)...)
	space := kit.Gap
	if ui.Cramped() {
		figures = ui.Label(kit.Small, kit.Plain, view.InOneLine(round.Figures)).Layout
		space = 2
	}
	verdict := ui.ScrollOf(w.body.scrolls.get(round.News.Text, 0), w.verdict(round))
	parts := kit.Column(space, kit.Fill(verdict), kit.Rigid(kit.Aligned(ui.Panel(w.task(round)))))
	return w.page(760, kit.Rigid(kit.Aligned(figures)), kit.Fill(kit.NoTaller(tallest, parts)))
}

// verdict draws what came of the last try or, before the first, the standing.
func (w *window) verdict(round *view.Writing) layout.Widget {
	ui := w.ui
	var parts []layout.Widget
	if round.Standing != nil && !ui.Cramped() {
		parts = append(parts, w.standing(round.Standing, kit.Stack))
	}
	if round.News.Text != "" {
		size, lines := kit.Normal, 3
		if ui.Cramped() {
			size, lines = kit.Small, 1
		}
		parts = append(parts, ui.Banner(message(round.News), size, lines))
	}
	correction := []layout.FlexChild{kit.Fill(kit.Blank)}
	if round.Marked != nil {
		correction = []layout.FlexChild{kit.Fill(ui.Panel(w.marked(round.Marked)))}
	}
	if round.Ruling != nil {
		ruling := *round.Ruling
		ruling.Do = w.thenHome(ruling.Do)
		correction = append(correction, kit.Rigid(w.button(w.body.buttons.get(ruling.Label, 0), ruling)))
	}
	if round.Marked != nil || round.Ruling != nil {
		parts = append(parts, kit.Row(kit.Gap, correction...))
	}
	return kit.Stack(8, parts...)
}

// task draws the question, and all that is needed to answer it.
func (w *window) task(round *view.Writing) layout.Widget {
	ui := w.ui
	actions := slices.Clone(round.Actions)
	for i := range actions {
		actions[i].Do = w.thenHome(actions[i].Do)
	}
	if round.Answer == nil {
		return kit.Row(kit.Gap, w.buttons(actions)...)
	}
	size, space := kit.Huge, kit.Gap
	questionHeight := dp(110)
	if utf8.RuneCountInString(round.Question) > longestInOneLine {
		size = kit.Large
	}
	if ui.Cramped() {
		size, space = kit.Normal, 4
		questionHeight = 42
	}
	caption := w.caption(words.WriteAnswer)
	if round.Hint.Text != "" {
		caption = ui.Problem(round.Hint.Text)
	}
	label := ui.Label(size, kit.Plain, round.Question).Bold()
	question := ui.Within(w.body.scrolls.get(round.Question, 0), label.Layout)
	field := w.body.field(round.Answer)
	input := kit.Fill(ui.Field(field, round.Answer.Label, w.doing(actions[0].Do)))
	entry := append([]layout.FlexChild{input}, w.buttons(actions)...)
	return kit.Stack(space,
		kit.Stack(2, caption, kit.NoTaller(questionHeight, question)),
		kit.Row(kit.Gap, entry...),
		w.letters(round.Letters, field),
	)
}

// letters draws buttons that type into field.
func (w *window) letters(letters []view.Letter, field *kit.Field) layout.Widget {
	const perRow = 11
	var rows []layout.Widget
	for some := range slices.Chunk(letters, perRow) {
		row := slices.Repeat([]layout.FlexChild{kit.Fill(kit.Blank)}, perRow)
		for i, letter := range some {
			face := kit.Tall(36, kit.Middle(w.ui.Label(kit.Large, kit.Calm, letter.Label).Layout))
			button := w.body.buttons.get(letter.Text, 0)
			button.Repeats = true
			insert := func() { w.ui.Insert(field, letter.Text) }
			row[i] = kit.Fill(w.ui.Pressable(button, kit.Calm, layout.Inset{}, face, insert))
		}
		rows = append(rows, kit.Row(6, row...))
	}
	return kit.Stack(6, rows...)
}

// marked draws a right answer, with a coloured ground behind each letter that differs. A text that
// is long or runs from the right cannot be drawn in pieces, so it gets brackets instead.
func (w *window) marked(spans []learn.Span) layout.Widget {
	text := learn.Try{Marked: spans}.Bracketed()
	if utf8.RuneCountInString(text) > longestInOneLine || words.Isolated(text) != text {
		return w.ui.Label(kit.Large, kit.Plain, text).Bold().Layout
	}
	var pieces []layout.FlexChild
	for _, span := range spans {
		piece := layout.Widget(w.ui.Label(kit.Heading, kit.Plain, span.Text).Bold().Layout)
		if span.Differs {
			letters := w.ui.Label(kit.Heading, kit.Faulty, span.Text).Bold()
			piece = w.ui.Box(kit.Faulty, layout.Inset{Left: 3, Right: 3}, letters.Layout)
		}
		pieces = append(pieces, kit.Rigid(piece))
	}
	return kit.Row(1, pieces...)
}
