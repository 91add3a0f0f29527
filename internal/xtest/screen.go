package xtest

import (
	"context"
	"os/exec"
	"strings"
	"testing"
)

// A Screen is an X server with no window manager, showing one window at a time.
type Screen struct {
	// Stop ends the server early.
	Stop func()

	tb testing.TB
}

// NewScreen starts a 1366×768 Screen, and points DISPLAY at it for the rest of
// the test.
func NewScreen(tb testing.TB) *Screen {
	tb.Helper()
	Need(tb, "Xvfb", "xdotool")
	number, stop := serve(tb, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24")
	tb.Setenv("DISPLAY", ":"+number)
	// Or a toolkit would open its window on the developer's own desktop.
	tb.Setenv("WAYLAND_DISPLAY", "none")
	tb.Setenv("GDK_BACKEND", "x11")
	return &Screen{Stop: stop, tb: tb}
}

// Window returns the ID of the window on the screen, or "".
func (s *Screen) Window() string {
	ids, _ := s.xdotool("search", "--onlyvisible", "--name", ".") // it fails if there is none
	id, _, _ := strings.Cut(ids, "\n")
	return id
}

// Focus waits for a window, gives it the keyboard and returns its ID.
func (s *Screen) Focus() (id string) {
	s.tb.Helper()
	Eventually(s.tb, "a window", func() bool {
		if id = s.Window(); id == "" {
			return false
		}
		focused, _ := s.xdotool("windowfocus", id, "getwindowfocus") // it fails until the window is ready
		return focused == id
	})
	return id
}

// Keys presses keys, named as X names them: "Return", "shift+Tab".
func (s *Screen) Keys(keys ...string) {
	s.tb.Helper()
	s.Do(append([]string{"key"}, keys...)...)
}

// Type types text.
func (s *Screen) Type(text string) {
	s.tb.Helper()
	s.Do("type", "--", text)
}

// Do runs xdotool and returns what it prints.
func (s *Screen) Do(args ...string) string {
	s.tb.Helper()
	out, err := s.xdotool(args...)
	if err != nil {
		s.tb.Fatalf("xdotool %q: %v", args, err)
	}
	return out
}

func (s *Screen) xdotool(args ...string) (string, error) {
	// Not the test's context: the test may end on a key before xdotool has let it go.
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	defer cancel()
	command := exec.CommandContext(ctx, "xdotool", args...)
	command.Env = append(command.Environ(), "LC_ALL=C.UTF-8") // whatever locale is under test
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}
