package player

import (
	"image"
	"slices"
	"strings"

	"gioui.org/io/input"
	"gioui.org/io/semantic"
)

// A Thing is a text or an icon on the screen.
type Thing struct {
	Name   string
	Bounds image.Rectangle
	// Pressable and Focused describe the button that the thing is on.
	Pressable, Focused bool
}

func (p *Player) look(n input.SemanticNode, button *input.SemanticDesc) {
	if n.Desc.Class == semantic.Button {
		button = &n.Desc
	}
	if name := n.Desc.Description; name != "" {
		p.Seen = append(p.Seen, Thing{
			Name:      name,
			Bounds:    n.Desc.Bounds,
			Pressable: button != nil && !button.Disabled,
			Focused:   button != nil && button.Selected,
		})
	}
	for _, child := range n.Children {
		p.look(child, button)
	}
}

// Names returns the names of all that is on the screen, from back to front.
func (p *Player) Names() (names []string) {
	for _, thing := range p.Seen {
		names = append(names, thing.Name)
	}
	return names
}

// Has reports whether a thing of that name is on the screen.
func (p *Player) Has(name string) bool { return slices.Contains(p.Names(), name) }

// Find returns the frontmost thing of that name.
func (p *Player) Find(name string) Thing {
	p.t.Helper()
	for _, thing := range slices.Backward(p.Seen) {
		if thing.Name == name {
			return thing
		}
	}
	p.t.Fatalf("%q is not among %q", name, p.Names())
	return Thing{}
}

// Sees checks for these names, one right after the other.
func (p *Player) Sees(names ...string) {
	p.t.Helper()
	if !strings.Contains("\x00"+strings.Join(p.Names(), "\x00")+"\x00", "\x00"+strings.Join(names, "\x00")+"\x00") {
		p.t.Fatalf("%q is not in %q", names, p.Names())
	}
}

// Reads checks that some text has this in it.
func (p *Player) Reads(part string) {
	p.t.Helper()
	if !strings.Contains(strings.Join(p.Names(), "\x00"), part) {
		p.t.Fatalf("%q is nowhere in %q", part, p.Names())
	}
}

// Lacks checks that nothing has this name.
func (p *Player) Lacks(name string) {
	p.t.Helper()
	if p.Has(name) {
		p.t.Fatalf("%q is among %q", name, p.Names())
	}
}

// Focused returns the names on the button that has the keyboard.
func (p *Player) Focused() (names []string) {
	for _, thing := range p.Seen {
		if thing.Focused {
			names = append(names, thing.Name)
		}
	}
	return names
}

// HasFocusOn checks which button has the keyboard.
func (p *Player) HasFocusOn(name string) {
	p.t.Helper()
	if !slices.Contains(p.Focused(), name) {
		p.t.Fatalf("the focus is on %q, not on %q", p.Focused(), name)
	}
}

// InSight checks that these things lie within area.
func (p *Player) InSight(area image.Rectangle, names ...string) {
	p.t.Helper()
	for _, name := range names {
		if bounds := p.Find(name).Bounds; !bounds.In(area) {
			p.t.Fatalf("%q is at %v, outside %v", name, bounds, area)
		}
	}
}
