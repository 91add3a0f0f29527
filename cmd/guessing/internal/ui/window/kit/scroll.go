package kit

import (
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// A Scroll is the state of a list that may be taller than its room.
type Scroll struct{ list widget.List }

// Scroll stacks count items, with room at their sides for the focus ring and
// the scroll bar.
func (u *UI) Scroll(s *Scroll, count int, item func(i int) layout.Widget) layout.Widget {
	return u.scrolled(s, count, func(i int) layout.Widget {
		return Inset(layout.Inset{Top: ring, Bottom: ring, Left: Gap, Right: Gap}, item(i))
	})
}

// ScrollOf is a Scroll of these widgets.
func (u *UI) ScrollOf(s *Scroll, items ...layout.Widget) layout.Widget {
	return u.Scroll(s, len(items), func(i int) layout.Widget { return items[i] })
}

// Within lets w scroll inside a control.
func (u *UI) Within(s *Scroll, w layout.Widget) layout.Widget {
	return u.scrolled(s, 1, func(int) layout.Widget { return Inset(layout.Inset{Right: Gap}, w) })
}

func (u *UI) scrolled(s *Scroll, count int, item func(i int) layout.Widget) layout.Widget {
	s.list.Axis = layout.Vertical
	style := material.List(u.Theme(), &s.list)
	style.AnchorStrategy = material.Overlay
	style.Indicator.Color = u.Colors(Control).Edge
	style.Indicator.HoverColor = u.Colors(Muted).Ink
	return Wide(func(gtx gc) dims {
		return style.Layout(gtx, count, func(gtx gc, i int) dims { return item(i)(gtx) })
	})
}

// PageKeys makes Page Up and Page Down move s by the given number of pixels.
func (u *UI) PageKeys(gtx gc, s *Scroll, pixels int) {
	u.scrollKeys(gtx, s, key.NamePageUp, key.NamePageDown, pixels)
}

func (u *UI) scrollKeys(gtx gc, s *Scroll, up, down key.Name, pixels int) {
	for name, by := range map[key.Name]int{up: -pixels, down: pixels} {
		u.OnKey(gtx, key.Filter{Name: name}, func() {
			s.list.Position.Offset += by
			s.list.Position.BeforeEnd = true
		})
	}
}

// reveal scrolls item i into sight, in a list of this height that has just been laid out. It
// reports whether it had to scroll.
func (s *Scroll) reveal(i, height int) bool {
	at := &s.list.Position
	last := at.First + at.Count - 1
	switch {
	case i < at.First || i == at.First && at.Offset > 0:
		*at = layout.Position{First: i, BeforeEnd: true}
	case i > last || i == last && i > at.First && at.OffsetLast < 0:
		*at = layout.Position{First: i + 1, Offset: -height, BeforeEnd: true} // i ends at the bottom
	default:
		return false
	}
	return true
}
