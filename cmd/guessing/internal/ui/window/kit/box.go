package kit

import (
	"image"
	"image/color"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// Box draws w on a rounded, bordered ground.
func (u *UI) Box(t Tone, padding layout.Inset, w layout.Widget) layout.Widget {
	return box(u.Colors(t), padding, w)
}

// Panel is a Box across the room, for a group of things.
func (u *UI) Panel(w layout.Widget) layout.Widget {
	padding := Margin
	if u.cramped {
		padding = 10
	}
	return Wide(u.Box(Surface, layout.UniformInset(padding), w))
}

func box(c Colors, padding layout.Inset, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		content, d := Measure(gtx, Inset(padding, w))
		bounds := image.Rectangle{Max: d.Size}
		border := max(gtx.Dp(1), 1)
		Rounded(gtx, bounds, gtx.Dp(Radius), c.Edge)
		Rounded(gtx, bounds.Inset(border), gtx.Dp(Radius)-border, c.Fill)
		content.Add(gtx.Ops)
		return d
	}
}

// Bar draws a progress bar across the room. The share done is filled, and the share begun is filled
// more faintly.
func (u *UI) Bar(done, begun, all int) layout.Widget {
	return func(gtx gc) dims {
		size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(8))
		fill := func(part int, c color.NRGBA) {
			Rounded(gtx, image.Rect(0, 0, size.X*part/max(all, 1), size.Y), size.Y/2, c)
		}
		strong := u.Colors(Primary).Fill
		faint := strong
		faint.A = 0x70
		fill(all, u.Colors(Muted).Edge)
		fill(done+begun, faint)
		fill(done, strong)
		Describe(gtx, image.Rectangle{Max: size}, "bar")
		return dims{Size: size}
	}
}

// Rounded fills r, with corners of that radius.
func Rounded(gtx gc, r image.Rectangle, corner int, c color.NRGBA) {
	paint.FillShape(gtx.Ops, c, clip.UniformRRect(r, min(corner, r.Dx()/2, r.Dy()/2)).Op(gtx.Ops))
}

// Describe records what is shown at r, for whatever reads the window.
func Describe(gtx gc, r image.Rectangle, what string) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	semantic.DescriptionOp(what).Add(gtx.Ops)
}

// focusRing draws a ring around a control of this size. The ring is dashed and grey, so that the
// control does not look picked.
func (u *UI) focusRing(gtx gc, size image.Point) {
	ink := u.Colors(Muted).Ink
	thick := max(gtx.Dp(2), 1)
	dash := gtx.Dp(5)
	r := image.Rectangle{Max: size}.Inset(-gtx.Dp(ring))
	fill := func(x, y, width, height int) {
		paint.FillShape(gtx.Ops, ink, clip.Rect(image.Rect(x, y, x+width, y+height).Intersect(r)).Op())
	}
	for x := r.Min.X + dash; x+dash < r.Max.X; x += 2 * dash {
		fill(x, r.Min.Y, dash, thick)
		fill(x, r.Max.Y-thick, dash, thick)
	}
	for y := r.Min.Y + dash; y+dash < r.Max.Y; y += 2 * dash {
		fill(r.Min.X, y, thick, dash)
		fill(r.Max.X-thick, y, thick, dash)
	}
}
