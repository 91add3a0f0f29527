package kit

import (
	"gioui.org/layout"
	"gioui.org/unit"
)

// Aligned lines w up with the items of a Scroll.
func Aligned(w layout.Widget) layout.Widget { return Inset(layout.Inset{Left: Gap, Right: Gap}, w) }

// Header is a window's top line: its icon and title, and then the rest.
func (u *UI) Header(ic *Icon, title string, rest ...layout.Widget) layout.Widget {
	name := u.Label(Heading, Plain, title).Bold().AtMost(2)
	children := []layout.FlexChild{Rigid(u.Box(Primary, layout.UniformInset(8), u.Icon(ic, 24, Primary)))}
	if u.cramped {
		name = u.Label(Normal, Plain, title).Bold().AtMost(1)
		children = nil
	}
	// The title stays beside the icon, even in a script that runs from the right.
	children = append(children, Fill(func(gtx gc) dims { return layout.W.Layout(gtx, name.Layout) }))
	for _, w := range rest {
		children = append(children, Rigid(w))
	}
	return Aligned(Row(Gap, children...))
}

// Page stacks the parts of a window, which is no wider than most.
func (u *UI) Page(most unit.Dp, parts ...layout.FlexChild) layout.Widget {
	if u.cramped {
		return Inset(layout.Inset{Top: 6, Bottom: 6}, Centred(most, Column(4, parts...)))
	}
	padding := layout.Inset{Top: 16, Bottom: 16, Left: Margin - Gap, Right: Margin - Gap}
	return Inset(padding, Centred(most, Column(Gap, parts...)))
}
