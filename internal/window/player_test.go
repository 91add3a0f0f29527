package window

import (
	"image"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"
	"gioui.org/unit"
)

// A player uses a window through Gio's input router, with no display. It sees
// the texts and the names of the icons, and where they are.
type player struct {
	*ui
	t      *testing.T
	size   image.Point
	router input.Router
	ops    op.Ops
	seen   []thing
}

// A thing is a text or an icon on the screen, with the button that it is on.
type thing struct {
	name   string
	bounds image.Rectangle
	button *input.SemanticDesc
}

func newPlayer(t *testing.T, size image.Point, show func(*ui)) *player {
	p := &player{ui: newUI(text.NoSystemFonts()), t: t, size: size}
	show(p.ui)
	p.settle()
	return p
}

// settle draws for as long as the window asks to be drawn. So every test also
// shows that an idle window draws nothing.
func (p *player) settle() {
	p.t.Helper()
	for range 10 {
		p.ops.Reset()
		p.frame(layout.Context{
			Ops: &p.ops, Source: p.router.Source(), Now: time.Now(),
			Constraints: layout.Exact(p.size), Metric: unit.Metric{PxPerDp: 1, PxPerSp: 1},
		})
		p.router.Frame(&p.ops)
		if _, again := p.router.WakeupTime(); !again {
			p.seen = nil
			p.look(p.router.AppendSemantics(nil)[0], nil)
			return
		}
	}
	p.t.Fatal("the window keeps drawing")
}

func (p *player) look(n input.SemanticNode, button *input.SemanticDesc) {
	if n.Desc.Class == semantic.Button {
		button = &n.Desc
	}
	if name := n.Desc.Description; name != "" {
		p.seen = append(p.seen, thing{name, n.Desc.Bounds, button})
	}
	for _, child := range n.Children {
		p.look(child, button)
	}
}

func (p *player) names() (names []string) {
	for _, thing := range p.seen {
		names = append(names, thing.name)
	}
	return names
}

// find returns the frontmost thing of that name.
func (p *player) find(name string) thing {
	p.t.Helper()
	for _, thing := range slices.Backward(p.seen) {
		if thing.name == name {
			return thing
		}
	}
	p.t.Fatalf("%q is not among %q", name, p.names())
	return thing{}
}

// sees checks for these names, one right after the other.
func (p *player) sees(names ...string) {
	p.t.Helper()
	if !strings.Contains("\n"+strings.Join(p.names(), "\n")+"\n", "\n"+strings.Join(names, "\n")+"\n") {
		p.t.Fatalf("%q is not in %q", names, p.names())
	}
}

func (p *player) lacks(name string) {
	p.t.Helper()
	if slices.Contains(p.names(), name) {
		p.t.Fatalf("%q is among %q", name, p.names())
	}
}

// hasFocusOn checks which button has the keyboard.
func (p *player) hasFocusOn(name string) {
	p.t.Helper()
	if b := p.find(name).button; b == nil || !b.Selected {
		p.t.Fatalf("%q does not have the focus", name)
	}
}

func (p *player) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		bounds := p.find(name).bounds
		at := layout.FPt(bounds.Min.Add(bounds.Max).Div(2))
		p.router.Queue(
			pointer.Event{Kind: pointer.Press, Source: pointer.Mouse, Buttons: pointer.ButtonPrimary, Position: at},
			pointer.Event{Kind: pointer.Release, Source: pointer.Mouse, Position: at},
		)
		p.settle()
	}
}

func (p *player) wheel(over string, by float32) {
	p.t.Helper()
	at := layout.FPt(p.find(over).bounds.Min)
	p.router.Queue(pointer.Event{Kind: pointer.Scroll, Source: pointer.Mouse, Position: at, Scroll: f32.Pt(0, by)})
	p.settle()
}

const (
	enter, space, esc     = key.NameReturn, key.NameSpace, key.NameEscape
	up, down, left, right = key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow
	tab                   = key.NameTab
	backTab               = key.Name("Shift+Tab")
)

func (p *player) press(names ...key.Name) {
	p.t.Helper()
	for _, name := range names {
		stroke, direction := key.Event{Name: name}, key.FocusForward
		if name == backTab {
			stroke, direction = key.Event{Name: tab, Modifiers: key.ModShift}, key.FocusBackward
		}
		if stroke.Name != tab {
			p.router.Queue(stroke)
		} else { // as a real window does it
			p.router.Queue(input.SystemEvent{Event: stroke})
			if _, handled := p.router.WakeupTime(); !handled {
				p.router.MoveFocus(direction)
			}
		}
		p.settle()
		stroke.State = key.Release
		p.router.Queue(stroke)
		p.settle()
	}
}

// types replaces the selection of the focused field.
func (p *player) types(text string) {
	p.t.Helper()
	selection := p.router.EditorState().Selection.Range
	end := min(selection.Start, selection.End) + len([]rune(text))
	p.router.Queue(key.EditEvent{Range: selection, Text: text}, key.SelectionEvent{Start: end, End: end})
	p.settle()
}

func (p *player) enters(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.types(text)
		p.press(enter)
	}
}

func (p *player) pastes(text string) {
	p.t.Helper()
	p.router.Queue(key.Event{Name: "V", Modifiers: key.ModShortcut})
	p.settle()
	p.router.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser {
		return io.NopCloser(strings.NewReader(text))
	}})
	p.settle()
}

// inSight checks that these things lie within area.
func (p *player) inSight(area image.Rectangle, names ...string) {
	p.t.Helper()
	for _, name := range names {
		if bounds := p.find(name).bounds; !bounds.In(area) {
			p.t.Fatalf("%q is at %v, outside %v", name, bounds, area)
		}
	}
}
