package window

import (
	"gioui.org/layout"
	"gioui.org/unit"
)

// aligned lines w up with the items of a scroll.
func aligned(w layout.Widget) layout.Widget { return inset(layout.Inset{Left: gap, Right: gap}, w) }

// header is a window's top line: its icon and title, and then the rest.
func (u *ui) header(ic *icon, title string, rest ...layout.FlexChild) layout.Widget {
	name := u.label(heading, ink, title).bold().atMost(2).layout
	return aligned(row(gap, append([]layout.FlexChild{
		rigid(box(primary, layout.UniformInset(8), ic.draw(24, white))),
		fill(func(gtx gc) dims { return layout.W.Layout(gtx, name) }), // beside the icon in any script
	}, rest...)...))
}

// pageOf stacks the parts of a window, which is no wider than most.
func pageOf(most unit.Dp, parts ...layout.FlexChild) layout.Widget {
	return inset(layout.Inset{Top: 16, Bottom: 16, Left: margin - gap, Right: margin - gap}, centred(most, column(gap, parts...)))
}
