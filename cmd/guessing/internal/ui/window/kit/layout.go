package kit

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
)

// Rigid takes the room that w needs.
func Rigid(w layout.Widget) layout.FlexChild { return layout.Rigid(w) }

// Fill takes an equal share of the room that the rigid children leave.
func Fill(w layout.Widget) layout.FlexChild { return layout.Flexed(1, w) }

// Blank draws nothing, in the room that it must take.
func Blank(gtx gc) layout.Dimensions { return dims{Size: gtx.Constraints.Min} }

// Row sets its children side by side, around one middle line.
func Row(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{Alignment: layout.Middle}, space, children)
}

// TopRow is a Row whose children line up at the top.
func TopRow(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{}, space, children)
}

// Column sets its children one below the other.
func Column(space unit.Dp, children ...layout.FlexChild) layout.Widget {
	return flex(layout.Flex{Axis: layout.Vertical}, space, children)
}

// Stack is a Column of rigid children.
func Stack(space unit.Dp, widgets ...layout.Widget) layout.Widget {
	children := make([]layout.FlexChild, len(widgets))
	for i, w := range widgets {
		children[i] = Rigid(w)
	}
	return Column(space, children...)
}

// Abreast is a TopRow whose children are equally wide.
func Abreast(space unit.Dp, widgets ...layout.Widget) layout.Widget {
	children := make([]layout.FlexChild, len(widgets))
	for i, w := range widgets {
		children[i] = Fill(w)
	}
	return TopRow(space, children...)
}

func flex(f layout.Flex, space unit.Dp, children []layout.FlexChild) layout.Widget {
	return func(gtx gc) dims {
		f.Gap = gtx.Dp(space)
		return f.Layout(gtx, children...)
	}
}

// Inset leaves space around w.
func Inset(by layout.Inset, w layout.Widget) layout.Widget {
	return func(gtx gc) dims { return by.Layout(gtx, w) }
}

// Wide makes w take all the width that there is.
func Wide(w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return w(gtx)
	}
}

// Tall gives w exactly that height, and sets it in the middle.
func Tall(height unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		gtx.Constraints.Min.Y, gtx.Constraints.Max.Y = gtx.Dp(height), gtx.Dp(height)
		return layout.Center.Layout(gtx, Wide(w))
	}
}

// NoTaller keeps w within that height.
func NoTaller(height unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		gtx.Constraints.Max.Y = min(gtx.Constraints.Max.Y, gtx.Dp(height))
		gtx.Constraints.Min.Y = min(gtx.Constraints.Min.Y, gtx.Constraints.Max.Y)
		return w(gtx)
	}
}

// Centred sets w in the middle of the room, and makes it no wider than most.
func Centred(most unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		return layout.Center.Layout(gtx, func(gtx gc) dims {
			gtx.Constraints.Max.X = min(gtx.Constraints.Max.X, gtx.Dp(most))
			return Wide(w)(gtx)
		})
	}
}

// Middle centres w across the room, at its own width.
func Middle(w layout.Widget) layout.Widget {
	return Wide(func(gtx gc) dims {
		return layout.N.Layout(gtx, func(gtx gc) dims {
			gtx.Constraints.Min = image.Point{}
			return w(gtx)
		})
	})
}

// Measure lays w out without drawing it. It returns the drawing, for the caller to add, and its
// size.
func Measure(gtx gc, w layout.Widget) (op.CallOp, layout.Dimensions) {
	macro := op.Record(gtx.Ops)
	d := w(gtx)
	return macro.Stop(), d
}
