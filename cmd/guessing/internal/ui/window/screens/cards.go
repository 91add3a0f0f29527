package screens

import (
	"image"

	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

const (
	columnGap = 24
	// A card with more lines than these scrolls.
	mostCardLines = 8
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

// table draws the cards. A row is as tall as its taller card, whatever the state of either.
func (w *window) table(b *view.Board) layout.Widget {
	return w.ui.Grid(w.boardGrid(b), func(row int) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions {
			half := gtx
			half.Constraints.Min.X = 0
			half.Constraints.Max.X = (gtx.Constraints.Max.X - gtx.Dp(columnGap)) / 2
			height := 0
			for _, card := range b.Rows[row] {
				height = max(height, w.cardHeight(half, card.Text, mostCardLines))
			}
			gtx.Constraints = layout.Exact(image.Pt(gtx.Constraints.Max.X, height))
			left := w.card(b, kit.Cell{Row: row, Column: 0})
			right := w.card(b, kit.Cell{Row: row, Column: 1})
			return kit.Row(columnGap, kit.Fill(left), kit.Fill(right))(gtx)
		}
	})
}

// cardHeight returns the height of a card with this text, limited to lines lines. 0 means no limit.
func (w *window) cardHeight(gtx layout.Context, text string, lines int) int {
	gtx.Constraints.Min.Y = 0
	gtx.Constraints.Max.Y = 1 << 20
	label := w.ui.Label(kit.Normal, kit.Plain, text).AtMost(lines)
	_, d := kit.Measure(gtx, kit.Inset(cardPadding, w.cardFace(label.Layout, kit.Message{})))
	return d.Size.Y
}

func (w *window) cardFace(text layout.Widget, look kit.Message) layout.Widget {
	const iconSize = 20
	mark := layout.Spacer{Width: iconSize, Height: iconSize}.Layout // so that the text wraps alike with no icon
	if look.Icon != nil {
		mark = w.ui.Icon(look.Icon, iconSize, look.Tone)
	}
	// The mark's padding sets the height of a card of one line. A script with taller lines then
	// makes the card hardly any taller.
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
