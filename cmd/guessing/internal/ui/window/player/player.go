// Package player lets tests use the window's screens as a person would, through
// Gio's input router and with no display.
package player

import (
	"image"
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"
	"gioui.org/unit"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
)

// A Player sees the texts and the names of the icons, and where they are.
type Player struct {
	UI   *kit.UI
	Size image.Point
	// Pause is the time that passes before each click or key.
	Pause time.Duration
	// Seen is what is on the screen, from back to front.
	Seen []Thing

	t      *testing.T
	now    time.Time
	woken  chan struct{}
	router input.Router
	ops    op.Ops
}

// Thinking is the Pause of a player who looks before each move.
const Thinking = time.Second

// New returns a Player of the screen that show puts up.
func New(t *testing.T, size image.Point, show func(*kit.UI)) *Player {
	t.Helper()
	p := &Player{
		UI: kit.New(text.NoSystemFonts()), Size: size, Pause: Thinking,
		t: t, now: time.Now(), woken: make(chan struct{}, 100),
	}
	p.UI.Wake = func() { p.woken <- struct{}{} }
	show(p.UI)
	p.Settle()
	return p
}

// Settle draws for as long as the window asks to be drawn, and fails if the window never stops.
// Every test thus also shows that an idle window draws nothing.
func (p *Player) Settle() {
	p.t.Helper()
	for range 10 {
		p.ops.Reset()
		p.UI.Frame(layout.Context{
			Ops: &p.ops, Source: p.router.Source(), Now: p.now,
			Constraints: layout.Exact(p.Size), Metric: unit.Metric{PxPerDp: 1, PxPerSp: 1},
		})
		p.router.Frame(&p.ops)
		if _, again := p.router.WakeupTime(); !again {
			p.Seen = nil
			p.look(p.router.AppendSemantics(nil)[0], nil)
			return
		}
	}
	p.t.Fatal("the window keeps drawing")
}

// Await lets work in the background finish, until name is on the screen.
func (p *Player) Await(name string) {
	p.t.Helper()
	for !p.Has(name) {
		select {
		case <-p.woken:
			p.Settle()
		case <-time.After(30 * time.Second):
			p.t.Fatalf("%q never came among %q", name, p.Names())
		}
	}
}
