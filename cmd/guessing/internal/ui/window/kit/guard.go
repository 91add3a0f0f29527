package kit

import (
	"time"

	"gioui.org/io/key"
)

const (
	// settleTime is longer than a double click, and shorter than reading something new.
	settleTime = 400 * time.Millisecond
	// X11 repeats a held key as a release and a press, with next to no gap.
	repeatGap = 50 * time.Millisecond
	// A held key repeats within longestDelay, or its release went to another window.
	longestDelay = 1500 * time.Millisecond
)

// A guard makes one press one act, though a key be held or a click doubled.
type guard struct {
	lastAct, appeared time.Time
	steered           bool // the player has typed or moved since the last act

	down              bool // Enter or Space
	repeating         bool // its last press was a repeat
	pressed, released time.Time
}

func (g *guard) acted(now time.Time) { g.lastAct, g.steered = now, false }

// press reports whether a press of Enter or Space is meant as a new one.
func (g *guard) press(now time.Time) bool {
	held, gap := g.isDown(now), now.Sub(g.released)
	g.repeating = gap < repeatGap || g.repeating && gap < settleTime // a busy machine stretches some gaps
	doubled := now.Sub(g.lastAct) < settleTime || now.Sub(g.appeared) < settleTime
	g.down, g.pressed = true, now
	return !held && (g.steered || !doubled && !g.repeating)
}

func (g *guard) release(now time.Time) { g.down, g.released = false, now }

func (g *guard) isDown(now time.Time) bool { return g.down && now.Sub(g.pressed) < longestDelay }

// click reports whether a click can be meant for what is now on the screen.
func (g *guard) click(now time.Time) bool { return now.Sub(g.appeared) >= settleTime }

// Appeared says that the controls have changed, so that input which was meant
// for the old ones is dropped. Screens and modals do that by themselves.
func (u *UI) Appeared() { u.guard.appeared = u.now }

// Drawn says when the last frame reached the screen. Keys are timed by frames, so
// a slow one must not pass for a pause between a release and a press.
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

// followHeldKey takes the key that is down until its release, wherever the focus
// has gone meanwhile.
func (u *UI) followHeldKey(gtx gc) {
	for u.guard.isDown(u.now) {
		e, ok := gtx.Event(key.Filter{Name: key.NameReturn}, key.Filter{Name: key.NameEnter}, key.Filter{Name: key.NameSpace})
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
