package screens

import (
	"image"
	"slices"

	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

const (
	columnGap = 24
	// A card with more lines than these scrolls.
	questionLines, answerLines = 4, 8
)

var cardPadding = layout.Inset{Top: 5, Bottom: 5, Left: kit.Gap, Right: 10}

// cardLooks tell a card's states apart by an icon as well as by colour.
var cardLooks = map[view.CardState]kit.Message{
	view.InPlay:    {Tone: kit.Control},
	view.Picked:    {Tone: kit.Primary, Icon: kit.PickedIcon},
	view.Mistaken:  {Tone: kit.Faulty, Icon: kit.CrossIcon},
	view.Matched:   {Tone: kit.Good, Icon: kit.TickIcon},
	view.Unmatched: {Tone: kit.Muted},
}

// table makes every row tall enough for any question, so that no answer moves
// when two questions change places.
func (w *window) table(b *view.Board) layout.Widget {
	forQuestions := 0
	return w.ui.Grid(w.boardGrid(b), func(row int) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions {
			half := gtx
			half.Constraints = layout.Constraints{Max: image.Pt((gtx.Constraints.Max.X-gtx.Dp(columnGap))/2, gtx.Constraints.Max.Y)}
			if forQuestions == 0 {
				for _, text := range longestQuestions(b) {
					forQuestions = max(forQuestions, w.cardHeight(half, text, questionLines))
				}
			}
			answer := b.Rows[row][1-b.QuestionColumn]
			size := image.Pt(gtx.Constraints.Max.X, max(forQuestions, w.cardHeight(half, answer.Text, answerLines)))
			if answer.State == view.Matched { // one bar joins the two
				kit.Rounded(gtx, image.Rectangle{Max: size}, gtx.Dp(kit.Radius), w.ui.Colors(kit.Good).Fill)
			}
			gtx.Constraints = layout.Exact(size)
			return kit.Row(columnGap, kit.Fill(w.card(b, kit.Cell{Row: row})), kit.Fill(w.card(b, kit.Cell{Row: row, Column: 1})))(gtx)
		}
	})
}

// longestQuestions returns those to measure. That is done for every frame, so
// not for all of a huge deal.
func longestQuestions(b *view.Board) (texts []string) {
	const measured = 20
	for _, row := range b.Rows {
		texts = append(texts, row[b.QuestionColumn].Text)
	}
	slices.SortFunc(texts, func(a, b string) int { return len(b) - len(a) })
	return texts[:min(len(texts), measured)]
}

// cardHeight is that of a card with so many lines at most, or with all for 0.
func (w *window) cardHeight(gtx layout.Context, text string, lines int) int {
	gtx.Constraints.Min.Y = 0
	gtx.Constraints.Max.Y = 1 << 20
	_, d := kit.Measure(gtx, kit.Inset(cardPadding, w.cardFace(w.ui.Label(kit.Normal, kit.Plain, text).AtMost(lines).Layout, kit.Message{})))
	return d.Size.Y
}

func (w *window) cardFace(text layout.Widget, look kit.Message) layout.Widget {
	const iconSize = 20
	mark := layout.Spacer{Width: iconSize, Height: iconSize}.Layout // so that the text wraps alike with no icon
	if look.Icon != nil {
		mark = w.ui.Icon(look.Icon, iconSize, look.Tone)
	}
	// The mark pads a card of one line, so that scripts with taller lines add little.
	padded := func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return layout.Inset{Top: 4, Bottom: 4}.Layout(gtx, mark)
	}
	return kit.Row(8, kit.Fill(text), kit.Rigid(padded))
}

func (w *window) card(b *view.Board, c kit.Cell) layout.Widget {
	ui := w.ui
	card := b.Rows[c.Row][c.Column]
	button := w.body.grid.Button(c)
	look := cardLooks[card.State]
	pick := w.doing(func() {
		card.Pick()
		w.goHome = !ui.ByMouse() // after a click, that could scroll a card from under the pointer
	})
	return func(gtx layout.Context) layout.Dimensions {
		label := layout.Widget(ui.Label(kit.Normal, look.Tone, card.Text).Layout)
		if room := gtx.Constraints.Max.Y; w.cardHeight(gtx, card.Text, 0) > room {
			scroll := w.body.scrolls.get(card.Text, 2*c.Row+c.Column)
			if gtx.Focused(button) {
				ui.PageKeys(gtx, scroll, room/2)
			}
			label = ui.Within(scroll, label)
		}
		if card.Pick == nil {
			return ui.Box(look.Tone, cardPadding, w.cardFace(label, look))(gtx)
		}
		return ui.Pressable(button, look.Tone, cardPadding, w.cardFace(label, look), pick)(gtx)
	}
}
