//go:build linux && cgo && gui

package window

import (
	"context"
	"errors"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match"
)

// open shows a real window, and returns once it is drawn and has the keyboard.
func open(t *testing.T, title string, window func() error) (screen *xtest.Screen, closed <-chan error) {
	screen = xtest.NewScreen(t)
	result := make(chan error, 1)
	go func() { result <- window() }()
	xtest.Eventually(t, "the window to be drawn", func() bool { return screen.Shows(accent) })
	if got := screen.Do("getwindowname", screen.Focus()); got != title {
		t.Errorf("the title is %q, want %q", got, title)
	}
	return screen, result
}

func TestRealAccurateWindow(t *testing.T) {
	g := &guessing.Game{Rules: guessing.Accurate(), Secret: guessing.Fixed(30)}
	screen, closed := open(t, "Accurate Guesser", func() error { return Accurate(t.Context(), g) })
	for _, guess := range []string{"50", "25", "30"} {
		screen.Watch(func() { screen.Type(guess) })
		screen.Watch(func() { screen.Keys("Return") })
	}
	for _, name := range []string{"Escape", "shift+Tab"} { // to Exit
		screen.Watch(func() { screen.Keys(name) })
	}
	screen.Keys("Return")
	xtest.Eventually(t, "Exit", func() bool { return len(closed) > 0 })
	if err := <-closed; err != nil || !g.Won() || len(g.Turns()) != 3 {
		t.Errorf("got %v after %v", err, g.Turns())
	}
}

func TestRealMatchWindow(t *testing.T) {
	g, twin := newMatch(t, 4), newMatch(t, 4)
	ctx, cancel := context.WithCancel(t.Context())
	screen, closed := open(t, "Match Game", func() error {
		return Match(ctx, []string{"Music", "Movies"}, []*match.Game{g, newMatch(t, 2)})
	})
	screen.Watch(func() { screen.Keys("Return") })
	// The window owns g until it closes, so the moves are worked out on a twin.
	for rehearsal := playMatch(t, twin); !twin.Won(); {
		for _, name := range keysToAnswer(twin) {
			rehearsal.press(name)
			screen.Watch(func() { screen.Keys(map[bool]string{true: "Return", false: "Down"}[name == enter]) })
		}
	}
	cancel()
	xtest.Eventually(t, "the window to close", func() bool { return len(closed) > 0 })
	if err := <-closed; !errors.Is(err, context.Canceled) || !g.Won() {
		t.Errorf("got %v with %d of 4 matched", err, g.Correct())
	}
}
