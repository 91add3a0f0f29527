package window

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/match"
)

func (m *matching) board(gtx gc) dims {
	left, right := &m.questions, &m.answers
	if m.game.QuestionSide() == match.Right {
		left, right = right, left
	}
	m.navigate(gtx, left, right)
	return layout.Inset{Top: 8}.Layout(gtx, topRow(0, fill(m.cardColumn(left)), fill(m.cardColumn(right))))
}

// navigate moves the focus among the open cards.
func (m *matching) navigate(gtx gc, left, right *cardColumn) {
	c, at := left, left.focused(gtx)
	if at < 0 {
		c, at = right, right.focused(gtx)
	}
	move := func(filter key.Filter, c *cardColumn, to int) {
		if to >= 0 {
			m.onKey(gtx, filter, func() { m.focus = c.focusOn(to) })
		}
	}
	if at < 0 { // any arrow leads back to the cards
		for _, name := range []key.Name{key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow} {
			m.onKey(gtx, key.Filter{Name: name}, func() { m.focus = m.home() })
		}
		return
	}
	above, below := c.nextOpen(at-1, -1), c.nextOpen(at+1, 1)
	move(key.Filter{Name: key.NameUpArrow}, c, above)
	move(key.Filter{Name: key.NameDownArrow}, c, below)
	// Tab too, since by itself it would skip the cards that are out of sight.
	move(key.Filter{Name: key.NameTab, Required: key.ModShift}, c, above)
	move(key.Filter{Name: key.NameTab}, c, below)
	move(key.Filter{Name: key.NameHome}, c, c.nextOpen(0, 1))
	move(key.Filter{Name: key.NameEnd}, c, c.nextOpen(len(c.buttons)-1, -1))
	move(key.Filter{Name: key.NameLeftArrow}, left, left.nearestOpen(at))
	move(key.Filter{Name: key.NameRightArrow}, right, right.nearestOpen(at))
}

func (m *matching) cardColumn(c *cardColumn) layout.Widget {
	cards := c.cards()
	list := m.scroll(&c.list, len(cards), func(i int) layout.Widget { return m.card(c, i, cards[i]) })
	return column(4, rigid(aligned(m.label(small, muted, c.name).bold().layout)), fill(func(gtx gc) dims {
		d := list(gtx)
		if c.reveal(gtx, d.Size.Y) {
			m.changed = true
		}
		return d
	}))
}

func (m *matching) card(c *cardColumn, i int, card match.Card) layout.Widget {
	t, ic := control, (*icon)(nil)
	switch picked, ok := m.game.Selected(); {
	case card.Matched:
		t, ic = good, tickIcon
	case ok && picked == i && c == &m.questions:
		t, ic = primary, pickedIcon
	case i == c.wrong:
		t, ic = tone{bad.ink, bad.fill, bad.ink}, crossIcon
	}
	const iconSize = 20
	mark := layout.Spacer{Width: iconSize, Height: iconSize}.Layout // so that the text wraps alike with none
	if ic != nil {
		mark = ic.draw(iconSize, t.ink)
	}
	// The mark pads a card of one line, so that scripts with taller lines add little.
	face := row(8, fill(m.label(normal, t.ink, card.Text).layout), rigid(inset(layout.Inset{Top: 4, Bottom: 4}, mark)))
	pressable := m.pressable(&c.buttons[i], t, layout.Inset{Top: 6, Bottom: 6, Left: gap, Right: 10}, face, func() { c.pick(i) })
	return func(gtx gc) dims {
		if card.Matched {
			gtx = gtx.Disabled()
		}
		return wide(pressable)(gtx)
	}
}
