package xtest

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"github.com/guessing/guessing/dialogtest"
)

// PopUps is a Screen for zenity. It reads pop-ups as a screen reader does, so
// it sees what is shown, after escapes and markup have had their effect.
type PopUps struct {
	*Screen

	bus      *dbus.Conn
	registry string // its name on the bus
	answered string // the name on the bus of the last pop-up that was read
	list     node   // the node that scrolls the rows of that pop-up
	lastRow  node
}

// A PopUp is the text of a pop-up.
type PopUp struct {
	Title, Prompt string
	Rows, Buttons []string
}

// registry is the program without which GTK 4 has no accessibility tree.
const registry = "/usr/libexec/at-spi2-registryd"

// NewPopUps starts a Screen and an accessibility bus for the rest of the test.
func NewPopUps(tb testing.TB) *PopUps {
	tb.Helper()
	Need(tb, "zenity", registry)
	screen := NewScreen(tb)
	bus, address := NewBus(tb)
	tb.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	tb.Setenv("AT_SPI_BUS_ADDRESS", address)
	tb.Setenv("NO_AT_BRIDGE", "0")
	tb.Setenv("LC_ALL", "C") // the hardest locale, and one with known button labels
	background(tb, registry)
	p := &PopUps{Screen: screen, bus: bus}
	Eventually(tb, "the registry", func() bool {
		return bus.BusObject().Call("GetNameOwner", 0, "org.a11y.atspi.Registry").Store(&p.registry) == nil
	})
	return p
}

// Next waits for a new pop-up, focuses it and returns its text.
func (p *PopUps) Next() (popUp PopUp) {
	p.tb.Helper()
	Eventually(p.tb, "a pop-up", func() bool {
		var names []string
		if err := p.bus.BusObject().Call("ListNames", 0).Store(&names); err != nil {
			p.tb.Fatal(err)
		}
		for _, name := range names {
			isKnown := name == p.answered || name == p.registry || name == p.bus.Names()[0]
			if !strings.HasPrefix(name, ":") || isKnown || p.Window() == "" {
				continue
			}
			popUp = PopUp{}
			if p.read(node{name, "/org/a11y/atspi/accessible/root"}, &popUp) == nil && len(popUp.Buttons) > 0 {
				p.answered = name
				return true
			}
		}
		return false
	})
	p.Focus()
	return popUp
}

// Give answers the focused pop-up.
func (p *PopUps) Give(reply dialogtest.Reply) {
	p.tb.Helper()
	switch reply.Act {
	case dialogtest.Type:
		p.Type(reply.Text)
		p.Keys("Return")
	case dialogtest.Yes:
		p.Keys("Return")
	case dialogtest.No:
		p.Keys("shift+Tab", "Return")
	case dialogtest.Pick:
		p.Keys(slices.Concat([]string{"Home"}, slices.Repeat([]string{"Down"}, reply.Index), []string{"Return"})...)
	case dialogtest.Leave:
		p.Keys("Escape")
	}
}

// ShowsLastRow reports whether the last row of the list is in sight, whole.
func (p *PopUps) ShowsLastRow() bool {
	p.tb.Helper()
	bounds := func(n node) image.Rectangle {
		const inWindow = uint32(1)
		var r struct{ X, Y, Width, Height int32 }
		extents := p.bus.Object(n.Owner, n.Path).Call("org.a11y.atspi.Component.GetExtents", 0, inWindow)
		if err := extents.Store(&r); err != nil {
			p.tb.Fatal(err)
		}
		return image.Rect(int(r.X), int(r.Y), int(r.X+r.Width), int(r.Y+r.Height))
	}
	row, list := bounds(p.lastRow), bounds(p.list)
	return !row.Empty() && list.Min.Y < row.Min.Y && row.Max.Y <= list.Max.Y
}

// A node is an object in a program's accessibility tree.
type node struct {
	Owner string
	Path  dbus.ObjectPath
}

func (p *PopUps) read(n node, into *PopUp) error {
	const accessible = "org.a11y.atspi.Accessible"
	var (
		object     = p.bus.Object(n.Owner, n.Path)
		name, role string
		children   []node
	)
	if err := object.StoreProperty(accessible+".Name", &name); err != nil {
		return err
	}
	if err := object.Call(accessible+".GetRoleName", 0).Store(&role); err != nil {
		return err
	}
	switch role {
	case "dialog", "alert":
		into.Title = name
	case "label":
		if name != into.Title { // zenity 4 draws the title itself
			into.Prompt += name
		}
	case "scroll pane", "tree grid":
		p.list = n
	case "table cell", "row":
		if name != "" { // the hidden header of zenity 4
			into.Rows, p.lastRow = append(into.Rows, name), n
		}
		return nil
	case "push button", "button":
		into.Buttons = append(into.Buttons, name)
		return nil
	}
	if err := object.Call(accessible+".GetChildren", 0).Store(&children); err != nil {
		return err
	}
	for _, child := range children {
		if err := p.read(child, into); err != nil {
			return err
		}
	}
	return nil
}
