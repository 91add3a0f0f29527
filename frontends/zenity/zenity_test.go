package zenity_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/frontends/zenity"
	"github.com/guessing/guessing/internal/dev/xtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// begin starts a call that waits for the player, and returns a way to wait for it.
func begin[T any](call func() (T, error)) (result func() (T, error)) {
	var (
		value T
		err   error
		done  = make(chan struct{})
	)
	go func() {
		defer close(done)
		value, err = call()
	}()
	return func() (T, error) {
		<-done
		return value, err
	}
}

// played returns a Dialog whose pop-ups get these replies, and the text that they showed.
func played(t *testing.T, replies []dialogtest.Reply) (guessing.Dialog, func() string) {
	popUps := xtest.NewPopUps(t)
	result := begin(func() (shown string, _ error) {
		for _, reply := range replies {
			shown += fmt.Sprint(popUps.Next())
			popUps.Give(reply)
		}
		return shown, nil
	})
	t.Cleanup(func() { _, _ = result() })
	return zenity.Dialog{}, func() string {
		shown, _ := result()
		return shown
	}
}

// A reader is a dialogtest.Player who waits for each new pop-up.
type reader struct{ *xtest.PopUps }

func (r reader) Screen() string { return fmt.Sprint(r.Next()) }

func TestContract(t *testing.T) {
	xtest.Need(t, "Xvfb", "xdotool", "zenity", "dbus-daemon")
	dialogtest.TestDialog(t, func(t *testing.T, replies []dialogtest.Reply) guessing.Dialog {
		d, _ := played(t, replies)
		return d
	})
	dialogtest.TestPrompts(t, played)
	dialogtest.TestConversation(t, func(t *testing.T) (guessing.Dialog, dialogtest.Player) {
		return zenity.Dialog{}, reader{xtest.NewPopUps(t)}
	})
	dialogtest.TestFailure(t, func(t *testing.T) guessing.Dialog {
		t.Setenv("DISPLAY", "dead")
		t.Setenv("WAYLAND_DISPLAY", "dead")
		return zenity.Dialog{}
	})
}

func TestAListOfElevenShowsWhole(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	for _, c := range []struct {
		promptLines, rows int
		whole             bool
	}{{1, 2, true}, {1, 11, true}, {5, 11, true}, {50, 11, true}, {1, 30, false}} {
		result := begin(func() (int, error) {
			return zenity.Dialog{}.Choose(t.Context(), strings.Repeat("line\n", c.promptLines-1)+"Pick:", slices.Repeat([]string{"Käse"}, c.rows))
		})
		popUps.Next()
		xtest.Eventually(t, fmt.Sprintf("%+v", c), func() bool { return popUps.ShowsLastRow() == c.whole })
		popUps.Keys("Escape")
		_, _ = result()
	}
}

func TestSampleRun(t *testing.T) {
	sample, err := os.ReadFile("../../testdata/sample-run.txt")
	if err != nil {
		t.Fatal(err)
	}
	popUps := xtest.NewPopUps(t)
	result := begin(func() (guessing.Tally, error) {
		return guessing.Play(t.Context(), zenity.Dialog{}, &guessing.Game{Secret: guessing.Seeded(77)})
	})
	for line := range strings.Lines(string(sample)) {
		prompt, answer, _ := strings.Cut(strings.TrimSpace(line), "? ")
		prompt, confirms := strings.CutSuffix(prompt, " (y/n)")
		want := xtest.PopUp{Title: "Guessing Game", Prompt: prompt + "?", Buttons: []string{"Cancel", "OK"}}
		reply := dialogtest.Reply{Act: dialogtest.Type, Text: answer}
		if confirms {
			want.Buttons = []string{"No", "Yes"}
			reply.Act = map[string]dialogtest.Act{"y": dialogtest.Yes, "n": dialogtest.No}[answer]
		}
		if got := popUps.Next(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		popUps.Give(reply)
	}
	if tally, err := result(); tally != (guessing.Tally{Won: 1, Lost: 1}) || err != nil {
		t.Errorf("got %+v, %v; want one win and one loss", tally, err)
	}
}

func TestTextShowsLiterally(t *testing.T) {
	const (
		text  = "--display=:9 a < b & c &amp; C:\\new R_D 日本語 100%s\nbad \xff\x00"
		shown = " --display=:9 a < b & c &amp; C:\\new R_D 日本語 100%s\nbad ��"
	)
	popUps, ctx := xtest.NewPopUps(t), t.Context()
	d := zenity.Dialog{Title: "--name <é_>", Yes: "Sí_&", No: "--class", OK: "Gut_", Cancel: "Zu_rück"}
	for name, call := range map[string]func() (any, error){
		"Input":   func() (any, error) { return d.Input(ctx, text) },
		"Confirm": func() (any, error) { return d.Confirm(ctx, text) },
		"Choose":  func() (any, error) { return d.Choose(ctx, text, []string{"x"}) },
	} {
		result := begin(call)
		got := popUps.Next()
		if got.Prompt != shown || got.Title != " --name <é_>" {
			t.Errorf("%s shows %q under %q, want %q", name, got.Prompt, got.Title, shown)
		}
		want := []string{"Zu_rück", "Gut_"}
		if name == "Confirm" {
			want = []string{" --class", "Sí_&"}
		}
		if !slices.Equal(got.Buttons, want) {
			t.Errorf("the buttons are %q", got.Buttons)
		}
		popUps.Keys("Escape")
		if _, err := result(); err != nil && !errors.Is(err, guessing.ErrCanceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTypedTextSurvivesTheCLocale(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	result := begin(func() (string, error) { return zenity.Dialog{}.Input(t.Context(), "?") })
	popUps.Next()
	popUps.Keys("ctrl+shift+u", "f", "f", "1", "5", "space", "Return") // GTK's way to type U+FF15
	if got, err := result(); got != "５" || err != nil {
		t.Errorf("got %q, %v; want ５", got, err)
	}
}

func TestAnyOptionCanBeChosen(t *testing.T) {
	options := []string{"--help", "-5", "a < b & c", `C:\new`, "R_D", "日本語", "a|b", "", "same", "same", strings.Repeat("0123456789", 30)}
	popUps := xtest.NewPopUps(t)
	for want, option := range options {
		result := begin(func() (int, error) { return zenity.Dialog{}.Choose(t.Context(), "Pick:", options) })
		row := popUps.Next().Rows[want]
		if strings.ReplaceAll(row, "\n     ", "") != fmt.Sprintf("%d) %s", want+1, option) {
			t.Errorf("%q shows as %q", option, row)
		}
		popUps.Give(dialogtest.Reply{Act: dialogtest.Pick, Index: want})
		if got, err := result(); got != want || err != nil {
			t.Errorf("picked %d, got %d, %v", want, got, err)
		}
	}
}

func TestChooseAsksAgainAfterNothing(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	if zenity.IsZenity4() {
		t.Skip("zenity 4 always has a row selected")
	}
	result := begin(func() (int, error) { return zenity.Dialog{}.Choose(t.Context(), "Pick:", []string{"x", "y"}) })
	popUps.Next()
	popUps.Keys("Tab", "Tab", "Return") // OK
	popUps.Next()
	popUps.Give(dialogtest.Reply{Act: dialogtest.Pick, Index: 1})
	if got, err := result(); got != 1 || err != nil {
		t.Errorf("got %d, %v; want 1", got, err)
	}
}

func TestChooseNeedsOptions(t *testing.T) {
	if _, err := (zenity.Dialog{}).Choose(t.Context(), "Pick:", nil); err == nil || !strings.Contains(err.Error(), "no options") {
		t.Errorf("got %v, want an error about the options", err)
	}
}

func TestHugeTextFitsTheScreen(t *testing.T) {
	text := strings.Repeat("many words ", 20_000) + "\nWell?"
	wide := strings.Repeat("W", 200)
	popUps, ctx, d := xtest.NewPopUps(t), t.Context(), zenity.Dialog{Title: wide, Yes: wide, No: wide, OK: wide, Cancel: wide}
	for name, call := range map[string]func() (any, error){
		"Input":                 func() (any, error) { return d.Input(ctx, text) },
		"Confirm":               func() (any, error) { return d.Confirm(ctx, text[len(text)-9000:]) },
		"Confirm, not scrolled": func() (any, error) { return d.Confirm(ctx, strings.Repeat(wide[:80]+"\n", 19)+"Well?") },
		"Choose":                func() (any, error) { return d.Choose(ctx, text, []string{text}) },
	} {
		result := begin(call)
		prompt := popUps.Next().Prompt
		var width, height int
		_, geometry, _ := strings.Cut(popUps.Do("getwindowgeometry", popUps.Window()), "Geometry: ")
		if _, err := fmt.Sscanf(geometry, "%dx%d", &width, &height); err != nil || width > 1366 || height > 768 {
			t.Errorf("%s is %s: %v", name, geometry, err)
		}
		if !strings.HasSuffix(prompt, "Well?") {
			t.Errorf("%s has lost its question", name)
		}
		popUps.Keys("Escape")
		_, _ = result()
	}
}

func TestPopUpClosesWithItsContext(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	ctx, cancel := context.WithCancel(t.Context())
	result := begin(func() (string, error) { return zenity.Dialog{}.Input(ctx, "?") })
	popUps.Next()
	cancel()
	if _, err := result(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	xtest.Eventually(t, "the pop-up to close", func() bool { return popUps.Window() == "" })
}

func TestNoDisplayIsAFailure(t *testing.T) {
	popUps, d := xtest.NewPopUps(t), zenity.Dialog{}
	check := func(when string, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), "DISPLAY") || errors.Is(err, guessing.ErrCanceled) {
			t.Errorf("%s: got %v, want a failure that says what to do", when, err)
		}
	}
	if err := zenity.Check(t.Context()); err != nil {
		t.Errorf("with a display, Check gives %v", err)
	}
	result := begin(func() (bool, error) { return d.Confirm(t.Context(), "?") })
	popUps.Next()
	// The number of a stopped server may go to another test's, so point away from it.
	t.Setenv("DISPLAY", "dead")
	popUps.Stop()
	_, err := result()
	check("dying under a pop-up", err)

	_, err = d.Input(t.Context(), "?")
	check("dead", err)

	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	_, err = d.Choose(t.Context(), "?", []string{"x"})
	check("unset", err)
}
