package kit

import (
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
)

// A Button is the state of anything that can be pressed. Unlike Gio's own, it
// acts once for each press, and has no animation to keep the window drawing.
type Button struct {
	// Repeats is set if the button is made to be clicked again at once, as a letter is.
	Repeats bool

	click gesture.Click
}

// Button draws b with an icon, a label or both.
func (u *UI) Button(b *Button, t Tone, ic *Icon, text string, action func()) layout.Widget {
	size := Normal
	padding := layout.Inset{Top: 10, Bottom: 10, Left: 16, Right: 16}
	if u.cramped {
		size = Small
		padding = layout.Inset{Top: 7, Bottom: 7, Left: 10, Right: 10}
	}
	var face []layout.FlexChild
	if ic != nil {
		face = append(face, Rigid(u.Icon(ic, 18, t)))
	}
	if text == "" {
		padding = layout.UniformInset(7)
	} else {
		face = append(face, Rigid(u.Label(size, t, text).Bold().AtMost(1).Layout))
	}
	return u.Pressable(b, t, padding, Row(6, face...), action)
}

// Pressable draws face in a box that runs action on a click, Enter or Space.
func (u *UI) Pressable(b *Button, t Tone, padding layout.Inset, face layout.Widget, action func()) layout.Widget {
	return func(gtx gc) dims {
		u.update(gtx, b, action)
		colors := u.Colors(t)
		if b.click.Hovered() && gtx.Enabled() {
			colors = colors.hovered()
		}
		drawn, d := Measure(gtx, box(colors, padding, face))
		if gtx.Focused(b) && !u.byMouse {
			u.focusRing(gtx, d.Size)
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

func (u *UI) update(gtx gc, b *Button, action func()) {
	for e, ok := b.click.Update(gtx.Source); ok; e, ok = b.click.Update(gtx.Source) {
		if e.Kind != gesture.KindClick || u.guard.isDouble {
			continue
		}
		if !b.Repeats {
			u.guard.acting = click{u.guard.pointer, u.now}
		}
		u.focus = b
		u.act(true, action)
	}
	filters := []event.Filter{
		key.FocusFilter{Target: b},
		key.Filter{Focus: b, Name: key.NameReturn},
		key.Filter{Focus: b, Name: key.NameEnter},
		key.Filter{Focus: b, Name: key.NameSpace},
	}
	for e, ok := gtx.Event(filters...); ok; e, ok = gtx.Event(filters...) {
		switch e := e.(type) {
		case key.FocusEvent:
			if e.Focus && u.focused != b { // so Tab moved it here
				u.changed = true
				u.byMouse = false
				u.focused = nil
			}
		case key.Event:
			if e.State == key.Press {
				u.pressed(action)
				return
			}
			// This is the release of a key that the guard gave up on, after a long stall.
			u.guard.release(u.now)
		}
	}
}
