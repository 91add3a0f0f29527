// Package window has the desktop windows of Accurate Guesser and the Match Game.
// They draw the engines and pass on clicks and keys; they know no rules.
//
// Only open.go needs cgo and a display. All else runs in plain tests.
package window

import (
	"image"
	"sync"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/widget/material"
)

// Nearly every function here takes the one and returns the other.
type (
	gc   = layout.Context
	dims = layout.Dimensions
)

// The sizes of the windows at first and at the least, in dp.
var (
	accurateSize, accurateLeast = image.Pt(560, 548), image.Pt(420, 548)
	matchSize, matchLeast       = image.Pt(880, 670), image.Pt(620, 520)
)

// A screen is the content of a window.
type screen interface {
	layout(gc) dims
	title() string
	// home is the control that has the keyboard at first and after a modal.
	home() event.Tag
}

// A ui is what the parts of one window share.
type ui struct {
	theme  func() *material.Theme // slow the first time, as it finds the fonts
	screen screen
	modal  *modal

	focus   event.Tag // to be given the keyboard once it is drawn
	changed bool      // an action ran during this pass
	byKey   bool      // that action came from the keyboard
	exit    bool
}

func newUI(options ...text.ShaperOption) *ui {
	return &ui{theme: sync.OnceValue(func() *material.Theme { return newTheme(options...) })}
}

func (u *ui) show(s screen) {
	u.screen, u.focus = s, s.home()
}

// frame draws the window. Controls run their actions as they are laid out, so a
// pass in which one ran is out of date, and is made again.
func (u *ui) frame(gtx gc) {
	for {
		u.changed = false
		pass := op.Record(gtx.Ops)
		u.layout(gtx)
		if drawn := pass.Stop(); !u.changed {
			drawn.Add(gtx.Ops)
			break
		}
	}
	if u.focus != nil {
		gtx.Execute(key.FocusCmd{Tag: u.focus})
		gtx.Execute(op.InvalidateCmd{}) // to draw the focus where it now is
		u.focus = nil
	}
}

func (u *ui) layout(gtx gc) {
	paint.Fill(gtx.Ops, page)
	if m := u.modal; m != nil {
		u.screen.layout(gtx.Disabled())
		m.layout(gtx, u)
	} else {
		u.screen.layout(gtx)
	}
}

func (u *ui) act(byKey bool, action func()) {
	u.changed, u.byKey = true, byKey
	action()
}

// onKey runs action for each press of a key that passes filter.
func (u *ui) onKey(gtx gc, filter key.Filter, action func()) {
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, isKey := e.(key.Event); isKey && e.State == key.Press {
			u.act(true, action)
		}
	}
}
