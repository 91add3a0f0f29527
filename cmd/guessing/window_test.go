//go:build linux && cgo && gui

package main

import (
	"image"
	"syscall"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/internal/dev/xtest"
)

func TestASignalEndsAWindow(t *testing.T) {
	screen := xtest.NewScreen(t)
	for _, signal := range signals {
		cmd := launch(t, "accurate") // auto takes the window
		if id := screen.Focus(); screen.Do("search", "--class", "^guessing$") != id {
			t.Error("the window is not the program's own")
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		wantStatus(t, cmd, exitInterrupted)
		xtest.Eventually(t, "the window to close", func() bool { return screen.Window() == "" })
	}
}

func TestClosingTheWindowEndsTheProgram(t *testing.T) {
	screen := xtest.NewScreen(t)
	screen.Manage()
	cmd := launch(t, "match", "--ui", "window", "--title", "Week 3")
	id := screen.Do("search", "--sync", "--onlyvisible", "--name", "^Week 3$")
	screen.Do("windowactivate", "--sync", id)
	screen.Keys("alt+F4")
	wantStatus(t, cmd, 0)
}

func TestEachEndingClosesTheWindowOnWayland(t *testing.T) {
	screen := xtest.NewScreen(t)
	wayland, page := screen.Weston(), new(kit.UI).Colors(kit.Plain).Fill
	t.Setenv("GTK_THEME", "Adwaita")
	for _, ending := range []string{"Exit", "the close button", "SIGTERM"} {
		cmd, want := command(t, "accurate", "--ui", "window"), 0
		cmd.Env = append(cmd.Env, wayland...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		xtest.Eventually(t, "the window", func() bool { return screen.Shows(page) })
		time.Sleep(2 * time.Second) // Weston zooms a new window in, and a new screen takes no click
		window := screen.Bounds(page)
		button, isButton := map[string]image.Point{
			"Exit":             window.Max.Sub(image.Pt(45, 35)),
			"the close button": {window.Max.X - 20, window.Min.Y - 18},
		}[ending]
		if isButton {
			screen.Click(button)
		} else {
			want = exitInterrupted
			if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
				t.Fatal(err)
			}
		}
		xtest.Eventually(t, ending+" to close the window", func() bool { return !screen.Shows(page) })
		wantStatus(t, cmd, want)
	}
}

func TestWithNoGraphicsDriverAutoTakesPopUps(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	t.Setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
	t.Setenv("VK_ICD_FILENAMES", "none")
	cmd := launch(t, "accurate")
	if got := popUps.Next().Prompt; got != "(Guess 1) What is your guess (1-100)?" {
		t.Errorf("the pop-up says %q", got)
	}
	popUps.Keys("Escape")
	wantStatus(t, cmd, 0)
}
