package window

import (
	"image"
	"image/color"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

func rigid(w layout.Widget) layout.FlexChild { return layout.Rigid(w) }

// fill takes an equal share of the room that the rigid children leave.
func fill(w layout.Widget) layout.FlexChild { return layout.Flexed(1, w) }

func blank(gtx gc) dims { return dims{Size: gtx.Constraints.Min} }

func row(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{Alignment: layout.Middle}, space, children)
}

// topRow is a row whose children line up at the top.
func topRow(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{}, space, children)
}

func column(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{Axis: layout.Vertical}, space, children)
}

func flex(f layout.Flex, space unit.Dp, children []layout.FlexChild) layout.Widget {
	return func(gtx gc) dims {
		f.Gap = gtx.Dp(space)
		return f.Layout(gtx, children...)
	}
}

func inset(by layout.Inset, w layout.Widget) layout.Widget {
	return func(gtx gc) dims { return by.Layout(gtx, w) }
}

// wide makes w take all the width that there is.
func wide(w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		gtx.Constraints.Min = image.Pt(gtx.Constraints.Max.X, 0)
		return w(gtx)
	}
}

// centred gives w a width of at most most, in the middle of the room.
func centred(most unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		return layout.Center.Layout(gtx, func(gtx gc) dims {
			gtx.Constraints.Max.X = min(gtx.Constraints.Max.X, gtx.Dp(most))
			return wide(w)(gtx)
		})
	}
}

// middle centres w across the room, at its own width.
func middle(w layout.Widget) layout.Widget {
	return wide(func(gtx gc) dims {
		return layout.N.Layout(gtx, func(gtx gc) dims {
			gtx.Constraints.Min.X = 0
			return w(gtx)
		})
	})
}

// box draws w on a rounded, bordered ground.
func box(t tone, padding layout.Inset, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		content, d := measure(gtx, inset(padding, w))
		bounds, border := image.Rectangle{Max: d.Size}, gtx.Dp(1)
		rounded(gtx, bounds, gtx.Dp(radius), t.edge)
		rounded(gtx, bounds.Inset(border), gtx.Dp(radius)-border, t.fill)
		content.Add(gtx.Ops)
		return d
	}
}

// measure lays w out, to be drawn once its size has been put to use.
func measure(gtx gc, w layout.Widget) (op.CallOp, dims) {
	macro := op.Record(gtx.Ops)
	d := w(gtx)
	return macro.Stop(), d
}

// describe records what is shown at r, for whatever reads the window.
func describe(gtx gc, r image.Rectangle, what string) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	semantic.DescriptionOp(what).Add(gtx.Ops)
}

func rounded(gtx gc, r image.Rectangle, corner int, c color.NRGBA) {
	paint.FillShape(gtx.Ops, c, clip.UniformRRect(r, min(corner, r.Dx()/2, r.Dy()/2)).Op(gtx.Ops))
}

// scroll stacks count items, with room at their sides for the focus ring and
// the scroll bar.
func (u *ui) scroll(list *widget.List, count int, item func(i int) layout.Widget) layout.Widget {
	list.Axis = layout.Vertical
	style := material.List(u.theme(), list)
	style.AnchorStrategy = material.Overlay
	return func(gtx gc) dims {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return style.Layout(gtx, count, func(gtx gc, i int) dims {
			return layout.Inset{Top: ring, Bottom: ring, Left: gap, Right: gap}.Layout(gtx, item(i))
		})
	}
}
