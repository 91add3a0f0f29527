package xtest

import (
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
	answered string // the bus name of the last pop-up that was read
}

// A PopUp is the text of a pop-up.
type PopUp struct {
	Title, Prompt string
	Rows, Buttons []string
}

// NewPopUps starts a Screen and an accessibility bus for the rest of the test.
func NewPopUps(tb testing.TB) *PopUps {
	tb.Helper()
	Need(tb, "zenity", "dbus-daemon")
	screen := NewScreen(tb)
	address, _ := serve(tb, "dbus-daemon", "--session", "--print-address")
	tb.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	tb.Setenv("AT_SPI_BUS_ADDRESS", address)
	tb.Setenv("NO_AT_BRIDGE", "0")
	tb.Setenv("LC_ALL", "C") // the hardest locale, and one with known button labels
	bus, err := dbus.Connect(address)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = bus.Close() })
	return &PopUps{Screen: screen, bus: bus}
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
			if !strings.HasPrefix(name, ":") || name == p.answered || name == p.bus.Names()[0] || p.Window() == "" {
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
	case "dialog":
		into.Title = name
	case "label":
		into.Prompt += name
	case "table cell":
		into.Rows = append(into.Rows, name)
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
