package board

import (
	"image"

	"gioui.org/layout"

	"github.com/guessing/guessing/internal/ui/window/kit"
)

const (
	columnGap = 24
	// A card with more lines than these scrolls.
	questionLines, answerLines = 4, 8
)

var cardPadding = layout.Inset{Top: 5, Bottom: 5, Left: kit.Gap, Right: 10}

// draw makes every row tall enough for any question, so that no answer moves
// when two questions change places.
func (t *table) draw(gtx layout.Context) layout.Dimensions {
	forQuestions := 0
	return t.ui.Grid(t.grid, func(row int) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions {
			half := gtx
			half.Constraints = layout.Constraints{Max: image.Pt((gtx.Constraints.Max.X-gtx.Dp(columnGap))/2, gtx.Constraints.Max.Y)}
			if forQuestions == 0 {
				for _, text := range t.longest {
					forQuestions = max(forQuestions, t.height(half, text, questionLines))
				}
			}
			size := image.Pt(gtx.Constraints.Max.X, max(forQuestions, t.height(half, t.answers[row].Text, answerLines)))
			if t.answers[row].Matched { // one bar joins the two
				kit.Rounded(gtx, image.Rectangle{Max: size}, gtx.Dp(kit.Radius), t.ui.Colors(kit.Good).Fill)
			}
			gtx.Constraints = layout.Exact(size)
			return kit.Row(columnGap, kit.Fill(t.card(kit.Cell{Row: row})), kit.Fill(t.card(kit.Cell{Row: row, Column: 1})))(gtx)
		}
	})(gtx)
}

// height is that of a card with so many lines at most, or with all for 0.
func (t *table) height(gtx layout.Context, text string, lines int) int {
	gtx.Constraints.Min.Y, gtx.Constraints.Max.Y = 0, 1<<20
	_, d := kit.Measure(gtx, kit.Inset(cardPadding, t.face(t.ui.Label(kit.Normal, kit.Plain, text).AtMost(lines).Layout, kit.Plain, nil)))
	return d.Size.Y
}

func (t *table) face(text layout.Widget, tone kit.Tone, ic *kit.Icon) layout.Widget {
	const iconSize = 20
	mark := layout.Spacer{Width: iconSize, Height: iconSize}.Layout // so that the text wraps alike with none
	if ic != nil {
		mark = t.ui.Icon(ic, iconSize, tone)
	}
	// The mark pads a card of one line, so that scripts with taller lines add little.
	padded := func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return layout.Inset{Top: 4, Bottom: 4}.Layout(gtx, mark)
	}
	return kit.Row(8, kit.Fill(text), kit.Rigid(padded))
}

func (t *table) card(c kit.Cell) layout.Widget {
	text, pick := t.answers[c.Row].Text, func() { t.pickAnswer(c.Row) }
	if question := t.questionIn[c.Row]; c.Column == t.questionColumn() {
		text, pick = t.questions[question].Text, func() { t.pickQuestion(question) }
	}
	tone, ic := t.look(c)
	return func(gtx layout.Context) layout.Dimensions {
		button, label := t.grid.Button(c), layout.Widget(t.ui.Label(kit.Normal, tone, text).Layout)
		if room := gtx.Constraints.Max.Y; t.height(gtx, text, 0) > room {
			if t.scrolls[c] == nil {
				t.scrolls[c] = new(kit.Scroll)
			}
			if gtx.Focused(button) {
				t.ui.PageKeys(gtx, t.scrolls[c], room/2)
			}
			label = t.ui.Within(t.scrolls[c], label)
		}
		if !t.inPlay(c) {
			return t.ui.Box(tone, cardPadding, t.face(label, tone, ic))(gtx)
		}
		return t.ui.Pressable(button, tone, cardPadding, t.face(label, tone, ic), pick)(gtx)
	}
}

// look tells a card's states apart by an icon as well as by colour.
func (t *table) look(c kit.Cell) (kit.Tone, *kit.Icon) {
	isQuestion, question := c.Column == t.questionColumn(), t.questionIn[c.Row]
	switch picked, midQuestion := t.game.Selected(); {
	case t.answers[c.Row].Matched:
		return kit.Good, kit.TickIcon
	case !t.inPlay(c):
		return kit.Muted, nil
	case isQuestion && midQuestion && question == picked:
		return kit.Primary, kit.PickedIcon
	case isQuestion && question == t.wrongQuestion, !isQuestion && c.Row == t.wrongAnswer:
		return kit.Faulty, kit.CrossIcon
	}
	return kit.Control, nil
}
