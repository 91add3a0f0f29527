package player

import (
	"image"
	"io"
	"slices"
	"strings"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/transfer"
	"gioui.org/layout"
)

// The keys that play.
const (
	Enter   = key.NameReturn
	Space   = key.NameSpace
	Esc     = key.NameEscape
	Up      = key.NameUpArrow
	Down    = key.NameDownArrow
	Left    = key.NameLeftArrow
	Right   = key.NameRightArrow
	Home    = key.NameHome
	End     = key.NameEnd
	Tab     = key.NameTab
	BackTab = key.Name("Shift+Tab")
)

// Click clicks on each of these things.
func (p *Player) Click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.ClickOn(p.Find(name).Bounds)
	}
}

// ClickOn clicks in the middle of an area, whatever is there.
func (p *Player) ClickOn(area image.Rectangle) {
	p.t.Helper()
	p.now = p.now.Add(p.Pause)
	at := layout.FPt(area.Min.Add(area.Max).Div(2))
	p.router.Queue(
		pointer.Event{Kind: pointer.Press, Source: pointer.Mouse, Buttons: pointer.ButtonPrimary, Position: at},
		pointer.Event{Kind: pointer.Release, Source: pointer.Mouse, Position: at},
	)
	p.Settle()
}

// Wheel scrolls by the given number of pixels, with the pointer over a thing.
func (p *Player) Wheel(over string, by float32) {
	p.t.Helper()
	at := layout.FPt(p.Find(over).Bounds.Min).Add(f32.Pt(1, 1))
	p.router.Queue(pointer.Event{Kind: pointer.Scroll, Source: pointer.Mouse, Position: at, Scroll: f32.Pt(0, by)})
	p.Settle()
}

// Press presses and releases each key.
func (p *Player) Press(names ...key.Name) {
	p.t.Helper()
	for _, name := range names {
		if name == BackTab {
			p.stroke(key.Event{Name: Tab, Modifiers: key.ModShift})
		} else {
			p.stroke(key.Event{Name: name})
		}
	}
}

// Ctrl presses a key with Ctrl or, on macOS, Command.
func (p *Player) Ctrl(name key.Name) {
	p.t.Helper()
	p.stroke(key.Event{Name: name, Modifiers: key.ModShortcut})
}

func (p *Player) stroke(e key.Event) {
	p.t.Helper()
	p.now = p.now.Add(p.Pause)
	if e.Name == Tab {
		p.tab(e)
	} else {
		p.router.Queue(e)
	}
	p.Settle()
	e.State = key.Release
	p.router.Queue(e)
	p.Settle()
}

// tab moves the focus as a real window does.
func (p *Player) tab(e key.Event) {
	p.router.Queue(input.SystemEvent{Event: e})
	if _, handled := p.router.WakeupTime(); handled {
		return
	}
	if e.Modifiers == key.ModShift {
		p.router.MoveFocus(key.FocusBackward)
	} else {
		p.router.MoveFocus(key.FocusForward)
	}
	p.router.RevealFocus(image.Rectangle{Max: p.Size})
}

// TabTo presses Tab until the button with this name has the keyboard.
func (p *Player) TabTo(name string) {
	p.t.Helper()
	for i := 0; i < 50 && !slices.Contains(p.Focused(), name); i++ {
		p.Press(Tab)
	}
	p.HasFocusOn(name)
}

// Hold keeps a key down for some seconds. X11 repeats it as a release and a
// press, and other systems as a press alone.
func (p *Player) Hold(name key.Name, asX11 bool) {
	p.t.Helper()
	press, release := key.Event{Name: name}, key.Event{Name: name, State: key.Release}
	p.now = p.now.Add(p.Pause)
	p.router.Queue(press)
	p.Settle()
	p.now = p.now.Add(600 * time.Millisecond)
	for i := range 60 {
		if i == 30 && asX11 {
			p.now = p.now.Add(2 * time.Second) // the machine stalls, and the repeats queue up
		}
		p.now = p.now.Add(40 * time.Millisecond)
		if asX11 {
			p.router.Queue(release)
		}
		p.router.Queue(press)
		p.Settle()
	}
	p.router.Queue(release)
	p.Settle()
}

// Type types text into the focused field, a character at a time.
func (p *Player) Type(text string) {
	p.t.Helper()
	for _, r := range text {
		selection := p.router.EditorState().Selection.Range
		end := min(selection.Start, selection.End) + 1
		p.router.Queue(key.EditEvent{Range: selection, Text: string(r)}, key.SelectionEvent{Start: end, End: end})
		p.Settle()
	}
}

// Submit types each text, and Enter after it.
func (p *Player) Submit(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Type(text)
		p.Press(Enter)
	}
}

// Paste pastes text into the focused field.
func (p *Player) Paste(text string) {
	p.t.Helper()
	p.Ctrl("V")
	p.router.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser {
		return io.NopCloser(strings.NewReader(text))
	}})
	p.Settle()
}
