//go:build cgo && gui

package window

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// desktopIsDark reports whether the desktop has a dark theme. It asks GTK_THEME, then the desktop's
// portal, and then gsettings.
func desktopIsDark(ctx context.Context) bool {
	namesDark := func(theme string) bool { return strings.Contains(strings.ToLower(theme), "dark") }
	if theme := os.Getenv("GTK_THEME"); theme != "" {
		return namesDark(theme)
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	const prefersDark, prefersLight = 1, 2
	if scheme := portalColorScheme(ctx); scheme == prefersDark || scheme == prefersLight {
		return scheme == prefersDark
	}
	gsettings := exec.CommandContext(ctx, "gsettings", "list-recursively", "org.gnome.desktop.interface")
	settings, _ := gsettings.Output() // no answer means no preference
	for line := range strings.Lines(string(settings)) {
		if (strings.Contains(line, " color-scheme ") || strings.Contains(line, " gtk-theme ")) && namesDark(line) {
			return true
		}
	}
	return false
}

// portalColorScheme returns 0 for no preference or no portal.
func portalColorScheme(ctx context.Context) (scheme uint32) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return 0
	}
	defer func() { _ = bus.Close() }()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return 0
	}
	portal := bus.Object("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
	call := portal.CallWithContext(ctx, "org.freedesktop.portal.Settings.Read", dbus.FlagNoAutoStart,
		"org.freedesktop.appearance", "color-scheme")
	if call.Store(&scheme) != nil {
		return 0
	}
	return scheme
}
