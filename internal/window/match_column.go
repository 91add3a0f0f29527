package window

import (
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/guessing/guessing/match"
)

// A cardColumn is the focus and scroll state of the questions or the answers.
type cardColumn struct {
	name    string
	cards   func() []match.Card
	pick    func(i int)
	buttons []button
	list    widget.List

	wrong    int // the card of the last guess, if that was wrong; or -1
	wanted   int // the card to scroll into sight, or -1
	hadFocus int // the card that last had the keyboard, or -1
}

func newCardColumn(name string, cards func() []match.Card, pick func(int)) cardColumn {
	return cardColumn{
		name: name, cards: cards, pick: pick, buttons: make([]button, len(cards())),
		wrong: -1, wanted: -1, hadFocus: -1,
	}
}

// nextOpen returns the first unmatched card from i on, going by step, or -1.
func (c *cardColumn) nextOpen(i, step int) int {
	for cards := c.cards(); 0 <= i && i < len(cards); i += step {
		if !cards[i].Matched {
			return i
		}
	}
	return -1
}

// nearestOpen looks from i downwards, and failing that upwards.
func (c *cardColumn) nearestOpen(i int) int {
	if below := c.nextOpen(i, 1); below >= 0 {
		return below
	}
	return c.nextOpen(i, -1)
}

// firstOpen is for a game in play, which always has an open card.
func (c *cardColumn) firstOpen() event.Tag { return c.focusOn(c.nextOpen(0, 1)) }

// focusOn has card i scrolled into sight, and returns its tag.
func (c *cardColumn) focusOn(i int) event.Tag {
	c.wanted = i
	return &c.buttons[i]
}

// focused returns the card that has the keyboard, or -1.
func (c *cardColumn) focused(gtx gc) int {
	for i := range c.buttons {
		if gtx.Focused(&c.buttons[i]) {
			return i
		}
	}
	return -1
}

// reveal scrolls a list of this height, just laid out, to the card that wants
// or has newly got the keyboard. It reports whether it did.
func (c *cardColumn) reveal(gtx gc, height int) bool {
	i, focused := c.wanted, c.focused(gtx)
	if i < 0 && focused != c.hadFocus {
		i = focused
	}
	c.wanted, c.hadFocus = -1, focused

	at := &c.list.Position
	switch last := at.First + at.Count - 1; {
	case i < 0:
		return false
	case i < at.First || i == at.First && at.Offset > 0:
		*at = layout.Position{First: i, BeforeEnd: true}
	case i > last || i == last && i > at.First && at.OffsetLast < 0:
		*at = layout.Position{First: i + 1, Offset: -height, BeforeEnd: true} // i ends at the bottom
	default:
		return false
	}
	return true
}
