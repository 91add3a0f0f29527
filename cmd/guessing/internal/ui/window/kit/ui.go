// Package kit has the widgets of the window, such as buttons, fields and dialog boxes. It knows
// nothing of the games or their words, and needs no display.
package kit

import (
	"sync"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/widget/material"
)

// Aliases for Gio's context and dimensions.
type (
	gc   = layout.Context
	dims = layout.Dimensions
)

// A Screen is the content of a window.
type Screen interface {
	// Update is called before each pass, as an action or work in the background may have changed things.
	Update()
	// Content returns what to draw. It is called in every pass.
	Content() layout.Widget
	Title() string
	// Home returns the control that has the keyboard at first, and after a modal has closed.
	Home() event.Tag
}

// A UI is what the parts of one window share. Only [UI.Theme] and the work of
// [UI.Later] run outside the goroutine that draws.
type UI struct {
	// Theme is slow the first time, as it finds the fonts.
	Theme func() *material.Theme
	// Wake asks for a frame.
	Wake func()
	Dark bool
	Zoom Zoom
	// Exit is set to close the window.
	Exit bool

	screen Screen
	modal  *Modal
	guard  guard
	later  chan func()

	now     time.Time
	cramped bool
	focus   event.Tag // the control that gets the keyboard once it is drawn
	focused event.Tag // the control that last got the keyboard through focus
	changed bool      // this pass is out of date
	acted   bool      // an action has run in this pass
	byMouse bool      // the last action was a click
}

// New returns a UI, which needs a screen before its first frame.
func New(options ...text.ShaperOption) *UI {
	return &UI{
		Theme: sync.OnceValue(func() *material.Theme { return newTheme(options...) }),
		Wake:  func() {},
		later: make(chan func(), 64),
	}
}

// Show replaces the screen, and closes any modal.
func (u *UI) Show(s Screen) {
	u.screen = s
	u.Close()
}

// OutOfDate reports whether another action has already run in this pass. If so, the caller's
// control belongs to a screen that may be gone, and must not act. Each action must call OutOfDate
// exactly once.
func (u *UI) OutOfDate() bool {
	was := u.acted
	u.acted = true
	return was
}

// Title returns the screen's title.
func (u *UI) Title() string { return u.screen.Title() }

// Focus gives a control the keyboard.
func (u *UI) Focus(tag event.Tag) { u.focus = tag }

// ByMouse reports whether the last action was a click.
func (u *UI) ByMouse() bool { return u.byMouse }

// Cramped reports whether the window is so small that ornaments should give way.
func (u *UI) Cramped() bool { return u.cramped }

// Later does slow work in the background. The function that work returns is run before the next
// frame.
func (u *UI) Later(work func() (then func())) {
	go func() {
		u.later <- work()
		u.Wake()
	}()
}

// Frame draws the window. Controls run their actions as they are laid out. If an action has run,
// what was drawn is out of date, and Frame makes another pass.
func (u *UI) Frame(gtx gc) {
	u.now = gtx.Now
	for len(u.later) > 0 {
		(<-u.later)()
	}
	for {
		u.screen.Update()
		u.changed, u.acted = false, false
		pass := op.Record(gtx.Ops)
		u.pass(gtx)
		if drawn := pass.Stop(); !u.changed {
			drawn.Add(gtx.Ops)
			break
		}
	}
	if u.focus != nil {
		gtx.Execute(key.FocusCmd{Tag: u.focus})
		gtx.Execute(op.InvalidateCmd{}) // to draw the focus where it now is
		u.focus, u.focused = nil, u.focus
	}
}

func (u *UI) pass(gtx gc) {
	u.followHeldKey(gtx)
	gtx.Metric = u.zoomed(gtx)
	u.followPointer(gtx)
	defer u.coverWindow(gtx)
	u.cramped = gtx.Constraints.Max.X < gtx.Dp(540) || gtx.Constraints.Max.Y < gtx.Dp(480)
	paint.Fill(gtx.Ops, u.Colors(Plain).Fill)
	if m := u.modal; m != nil {
		u.screen.Content()(gtx.Disabled())
		u.drawModal(gtx, m)
	} else {
		u.screen.Content()(gtx)
	}
}

func (u *UI) act(byMouse bool, action func()) {
	u.changed, u.byMouse = true, byMouse
	u.guard.acted(u.now)
	action()
}

// OnKey runs action for each press of a key that passes filter. It is for keys
// that move or edit, and so may repeat.
func (u *UI) OnKey(gtx gc, filter key.Filter, action func()) {
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, isKey := e.(key.Event); isKey && e.State == key.Press {
			u.changed = true
			u.byMouse = false
			u.guard.steered = true
			action()
		}
	}
}
