//go:build linux && cgo && gui

package main

import (
	"testing"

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
