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
// The verdict has room for a correction even when there is none, so that the field stays put.
func (w *window) writing(round *view.Writing) layout.Widget {
	ui := w.ui
	figures := kit.TopRow(32, w.figures(round.Figures)...)
	verdict := kit.AtLeast(170, w.verdict(round))
	if ui.Cramped() {
		figures = ui.Label(kit.Small, kit.Plain, view.InOneLine(round.Figures)).Layout
		verdict = w.verdict(round)
	}
	panels := ui.ScrollOf(w.body.scrolls.get("panels", 0), verdict, ui.Panel(w.task(round)))
	return w.page(760, kit.Rigid(kit.Aligned(figures)), kit.Fill(panels))
}

// verdict draws what came of the last try or, before the first, the standing.
func (w *window) verdict(round *view.Writing) layout.Widget {
	ui := w.ui
	var parts []layout.Widget
	if round.Standing != nil && !ui.Cramped() {
		parts = append(parts, w.standing(round.Standing, kit.Stack))
	}
	if round.News.Text != "" {
		parts = append(parts, ui.Banner(message(round.News), kit.Normal, 4))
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
	size, space := kit.Huge, kit.Margin
	switch {
	case ui.Cramped():
		size, space = kit.Normal, 4
	case utf8.RuneCountInString(round.Question) > longestInOneLine:
		size = kit.Heading
	}
	field := w.body.field(round.Answer)
	entry := append([]layout.FlexChild{kit.Fill(ui.Field(field, round.Answer.Label, w.doing(actions[0].Do)))}, w.buttons(actions)...)
	return kit.Stack(space,
		kit.Stack(2, w.caption(words.WriteAnswer), ui.Label(size, kit.Plain, round.Question).Bold().Layout),
		kit.Stack(4, kit.Row(kit.Gap, entry...), ui.Problem(round.Hint.Text)),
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
			row[i] = kit.Fill(w.ui.Pressable(w.body.buttons.get(letter.Text, 0), kit.Calm, layout.Inset{}, face, func() { w.ui.Insert(field, letter.Text) }))
		}
		rows = append(rows, kit.Row(6, row...))
	}
	return kit.Stack(6, rows...)
}

// marked draws a right answer, with a ground behind each letter that differs. A
// text that has to be one piece, as it is long or runs from the right, gets brackets.
func (w *window) marked(spans []learn.Span) layout.Widget {
	text := learn.Try{Marked: spans}.Bracketed()
	if utf8.RuneCountInString(text) > longestInOneLine || words.Isolated(text) != text {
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
