//go:build cgo && gui

package window

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/godbus/dbus/v5"

	"github.com/guessing/guessing/internal/dev/xtest"
)

func TestADarkDesktopIsFoundInItsSettings(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	t.Setenv("GTK_THEME", "")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	for value, want := range map[string]bool{"color-scheme prefer-dark": true, "gtk-theme Mint-Y-Dark": true, "icon-theme Yaru-dark": false} {
		if err := os.WriteFile(filepath.Join(folder, "gsettings"), []byte("#!/bin/sh\necho org.gnome.desktop.interface "+value), 0o700); err != nil {
			t.Fatal(err)
		}
		if got := desktopIsDark(t.Context()); got != want {
			t.Errorf("%s: got %v", value, got)
		}
	}
}

type portal struct{ scheme uint32 }

// Read wraps its value twice, as the real one does.
func (p portal) Read(namespace, key string) (dbus.Variant, *dbus.Error) {
	if namespace != "org.freedesktop.appearance" || key != "color-scheme" {
		return dbus.Variant{}, &dbus.ErrMsgInvalidArg
	}
	return dbus.MakeVariant(dbus.MakeVariant(p.scheme)), nil
}

func TestADarkDesktopIsFoundThroughItsPortal(t *testing.T) {
	bus, address := xtest.NewBus(t)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	t.Setenv("GTK_THEME", "")
	if _, err := bus.RequestName("org.freedesktop.portal.Desktop", 0); err != nil {
		t.Fatal(err)
	}
	for scheme, want := range map[uint32]bool{1: true, 2: false} {
		if err := bus.Export(portal{scheme}, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"); err != nil {
			t.Fatal(err)
		}
		if got := desktopIsDark(t.Context()); got != want {
			t.Errorf("%d: got %v", scheme, got)
		}
	}
}
