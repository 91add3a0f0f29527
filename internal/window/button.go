package window

import (
	"image"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// A button is the state of anything that can be pressed. Unlike Gio's own, it
// tells clicks from keys, and it has no animation to keep the window drawing.
type button struct {
	click gesture.Click
	armed bool // a key went down on it, and acts when it comes up
}

// button draws b with a label and perhaps an icon.
func (u *ui) button(b *button, t tone, ic *icon, text string, action func()) layout.Widget {
	face := []layout.FlexChild{rigid(u.label(normal, t.ink, text).bold().atMost(1).layout)}
	if ic != nil {
		face = append([]layout.FlexChild{rigid(ic.draw(18, t.ink))}, face...)
	}
	return u.pressable(b, t, layout.Inset{Top: 10, Bottom: 10, Left: 16, Right: 16}, row(6, face...), action)
}

// pressable draws face in a box that runs action on a click, Enter or Space.
func (u *ui) pressable(b *button, t tone, padding layout.Inset, face layout.Widget, action func()) layout.Widget {
	return func(gtx gc) dims {
		b.update(gtx, u, action)
		t := t
		if b.click.Hovered() && gtx.Enabled() {
			t = t.hovered()
		}
		drawn, d := measure(gtx, box(t, padding, face))
		if gtx.Focused(b) {
			focusRing(gtx, d.Size)
		}
		defer clip.Rect{Max: d.Size}.Push(gtx.Ops).Pop()
		semantic.Button.Add(gtx.Ops)
		semantic.EnabledOp(gtx.Enabled()).Add(gtx.Ops)
		semantic.SelectedOp(gtx.Focused(b)).Add(gtx.Ops)
		if gtx.Enabled() {
			pointer.CursorPointer.Add(gtx.Ops)
			b.click.Add(gtx.Ops)
			event.Op(gtx.Ops, b)
		}
		drawn.Add(gtx.Ops)
		return d
	}
}

func (b *button) update(gtx gc, u *ui, action func()) {
	for e, ok := b.click.Update(gtx.Source); ok; e, ok = b.click.Update(gtx.Source) {
		if e.Kind == gesture.KindClick {
			u.focus = b
			u.act(false, action)
		}
	}
	filters := []event.Filter{
		key.FocusFilter{Target: b},
		key.Filter{Focus: b, Name: key.NameReturn},
		key.Filter{Focus: b, Name: key.NameEnter},
		key.Filter{Focus: b, Name: key.NameSpace},
	}
	for e, ok := gtx.Event(filters...); ok; e, ok = gtx.Event(filters...) {
		stroke, isKey := e.(key.Event)
		if isKey && stroke.State == key.Release && b.armed {
			u.act(true, action)
		}
		b.armed = isKey && stroke.State == key.Press
	}
}

// focusRing draws around a control of this size.
func focusRing(gtx gc, size image.Point) {
	const width = 2.5
	path := clip.UniformRRect(image.Rectangle{Max: size}.Inset(-gtx.Dp(ring-1)), gtx.Dp(radius+ring-1)).Path(gtx.Ops)
	paint.FillShape(gtx.Ops, ink, clip.Stroke{Path: path, Width: width * gtx.Metric.PxPerDp}.Op())
}
