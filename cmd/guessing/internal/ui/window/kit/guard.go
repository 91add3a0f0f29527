package kit

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/op/clip"
	"gioui.org/unit"
)

const (
	// A press or a click within doubleTime of one that has acted is taken for its double.
	doubleTime = time.Second
	// A click is a double only if it is within samePlace of the first click.
	samePlace = unit.Dp(24)
	// X11 repeats a held key as a release and a press, less than repeatGap apart. On a busy machine
	// some of these gaps grow, up to stretchedGap.
	repeatGap, stretchedGap = 50 * time.Millisecond, 400 * time.Millisecond
	// A held key repeats within longestDelay. If it does not, its release has gone to another
	// window.
	longestDelay = 1500 * time.Millisecond
)

// A guard makes sure that a held key or a double click runs its action only once.
type guard struct {
	lastAct time.Time
	steered bool // the player has typed or moved since the last act

	down              bool // whether Enter or Space is down
	repeating         bool // whether the key's last press was a repeat
	pressed, released time.Time

	pointer  f32.Point // where in the window the pointer was last pressed
	acting   click     // the latest click that ran an action
	isDouble bool      // whether the pointer's last press was the double of that click
}

// A click is where in the window the pointer was pressed, and when.
type click struct {
	at   f32.Point
	when time.Time
}

func (g *guard) acted(now time.Time) { g.lastAct, g.steered = now, false }

// press reports whether a press of Enter or Space is meant as a new one.
func (g *guard) press(now time.Time) bool {
	held := g.isDown(now)
	gap := now.Sub(g.released)
	g.repeating = gap < repeatGap || g.repeating && gap < stretchedGap
	doubled := now.Sub(g.lastAct) < doubleTime
	g.down, g.pressed = true, now
	return !held && (g.steered || !doubled && !g.repeating)
}

func (g *guard) release(now time.Time) { g.down, g.released = false, now }

func (g *guard) isDown(now time.Time) bool { return g.down && now.Sub(g.pressed) < longestDelay }

// followPointer notes where the pointer is pressed, before any control hears of the press.
// After the second half of a double click, the keyboard goes back to where it was.
func (u *UI) followPointer(gtx gc) {
	g := &u.guard
	presses := pointer.Filter{Target: g, Kinds: pointer.Press}
	for e, ok := gtx.Event(presses); ok; e, ok = gtx.Event(presses) {
		press, isPointer := e.(pointer.Event)
		if !isPointer || press.Kind != pointer.Press {
			continue
		}
		g.pointer = press.Position
		moved := press.Position.Sub(g.acting.at)
		isNear := math.Hypot(float64(moved.X), float64(moved.Y)) < float64(gtx.Dp(samePlace))
		g.isDouble = isNear && u.now.Sub(g.acting.when) < doubleTime
		if g.isDouble {
			u.focus = u.focused
		}
	}
}

// coverWindow lays a transparent area over the whole window, through which [UI.followPointer] hears
// of every press. The controls beneath it still get the press too.
func (u *UI) coverWindow(gtx gc) {
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, &u.guard)
}

// Drawn tells the UI when the last frame reached the screen. Keys get the time of their frame, so a
// slow frame would otherwise look like a pause between a release and a press.
func (u *UI) Drawn(at time.Time) {
	if u.guard.released.Equal(u.now) {
		u.guard.released = at
	}
}

// pressed runs action unless the key is held or doubled. Either way the control
// must take no more keys in this pass.
func (u *UI) pressed(action func()) {
	u.changed = true
	if u.guard.press(u.now) {
		u.act(false, action)
	}
}

// followHeldKey takes the events of a key that is held down until it is released, even if the focus
// has moved meanwhile.
func (u *UI) followHeldKey(gtx gc) {
	for u.guard.isDown(u.now) {
		e, ok := gtx.Event(
			key.Filter{Name: key.NameReturn}, key.Filter{Name: key.NameEnter}, key.Filter{Name: key.NameSpace})
		if !ok {
			return
		}
		if e, isKey := e.(key.Event); isKey && e.State == key.Release {
			u.guard.release(u.now)
		} else {
			u.guard.pressed = u.now
		}
	}
}
