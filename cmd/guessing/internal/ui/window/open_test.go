//go:build linux && cgo && gui

package window

import (
	"context"
	"errors"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/screens"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func fill(tone kit.Tone, dark bool) color.NRGBA { return (&kit.UI{Dark: dark}).Colors(tone).Fill }

// open shows a real window, and returns once it is drawn and has the keyboard.
func open(ctx context.Context, t *testing.T, p setup.Plan, store *settings.Store, theme string) (screen *xtest.Screen, closed func() error) {
	screen = xtest.NewScreen(t)
	t.Setenv("GTK_THEME", theme)
	result := make(chan error, 1)
	go func() {
		_, err := Run(ctx, screens.UsualSize, kit.Zoom{Changed: store.SetZoom}, func(later view.Later) App {
			a := home.New(ctx, home.Host{Settings: store, Later: later})
			_ = a.Start(p) // the window shows any refusal
			return a
		})
		result <- err
	}()
	xtest.Eventually(t, "the window to be drawn", func() bool { return screen.Shows(fill(kit.Primary, strings.HasSuffix(theme, "dark"))) })
	screen.Focus()
	think()
	return screen, func() error {
		xtest.Eventually(t, "the window to close", func() bool { return len(result) > 0 })
		return <-result
	}
}

// think outlasts the time in which a key is taken for the double of the last.
func think() { time.Sleep(1200 * time.Millisecond) }

func TestANumberGameInADarkWindow(t *testing.T) {
	store, seed := new(settings.Store), uint64(77) // whose number is 3
	screen, closed := open(t.Context(), t, setup.Plan{Game: setup.Classic, Seed: &seed}, store, "Adwaita:dark")
	if title := screen.Do("getwindowname", screen.Window()); title != "Guessing Game" {
		t.Errorf("the title is %q", title)
	}
	screen.Watch(func() { screen.Keys("ctrl+minus") })
	for _, guess := range []string{"5", "3"} {
		screen.Watch(func() { screen.Type(guess) })
		screen.Watch(func() { screen.Keys("Return") })
	}
	for _, name := range []string{"Escape", "Tab", "Tab", "Tab"} { // to Exit
		screen.Watch(func() { screen.Keys(name) })
	}
	think()
	screen.Keys("Return")
	classic := settings.Contest{Game: "classic", Lo: 1, Hi: 10}
	if err := closed(); err != nil || store.Best("", classic) != 100 || store.Zoom() != 90 {
		t.Errorf("got %v, with a best score of %d at %d%%", err, store.Best("", classic), store.Zoom())
	}
}

// The record tells how many guesses were made.
func TestHeldAndDoubledKeys(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	record := filepath.Join(t.TempDir(), "record")
	screen, closed := open(ctx, t, setup.Plan{Game: setup.Learn, List: setup.Subject("music"), Record: record}, new(settings.Store), "Adwaita")
	answers := func() int {
		text, _ := os.ReadFile(record) // there is none before the first answer
		return strings.Count(string(text), "\t") / 3
	}
	wantAnswers := func(after string, want int) {
		t.Helper()
		xtest.Eventually(t, "an answer after "+after, func() bool { return answers() >= want })
		think()
		if got := answers(); got != want {
			t.Errorf("after %s, the record has %d answers, want %d", after, got, want)
		}
	}
	hold := func() { screen.Do("keydown", "Return", "sleep", "3", "keyup", "Return") }
	double := func() { screen.Do("key", "--delay", "100", "Return", "Return") }

	hold()
	wantAnswers("holding Enter on a question", 0)
	hold()
	wantAnswers("holding it on an answer", 1)
	double()
	wantAnswers("doubling it on a question", 1)
	double()
	wantAnswers("doubling it on an answer", 2)

	cancel()
	if err := closed(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestADeadKeyKeepsItsAccent(t *testing.T) {
	xtest.Need(t, "setxkbmap")
	ctx, cancel := context.WithCancel(t.Context())
	record := filepath.Join(t.TempDir(), "record")
	list := setup.Read("words", strings.NewReader("a\tfête\nb\tfête\n"), deckfile.Options{})
	screen, closed := open(ctx, t, setup.Plan{Game: setup.Test, List: list, Record: record}, new(settings.Store), "Adwaita")
	if said, err := exec.CommandContext(ctx, "setxkbmap", "fr").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	think()
	screen.Keys("f", "dead_circumflex", "e", "t", "e", "Return")
	xtest.Eventually(t, "the answer to be right", func() bool {
		text, _ := os.ReadFile(record) // there is none before the first answer
		return strings.Contains(string(text), "right")
	})
	if table, isSet := os.LookupEnv("XCOMPOSEFILE"); isSet {
		t.Errorf("other programs would inherit the table %s", table)
	}
	cancel()
	_ = closed() // it reports the cancelling
}
