package guessing_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
)

func TestChooseThroughInput(t *testing.T) {
	words, numbers := []string{"Sie", "sie", "Käse", "--help"}, []string{"2", "1", "-5", "a"}
	for _, c := range []struct {
		options []string
		answer  string
		want    int
	}{
		{words, "1", 0}, {words, " 3 ", 2}, {words, "３", 2}, {words, "4)", 3},
		{words, "KÄSE", 2}, {words, "sie", 1}, {words, "SIE", 0}, {words, "--help", 3},
		{[]string{"2.", "1."}, "1.", 1},
		{numbers, "1", 1}, {numbers, "-5", 2}, {numbers, "C", 2}, {numbers, "a", 0}, {numbers, "d", 3},
		{slices.Repeat([]string{"7"}, 53), "z", 25}, {slices.Repeat([]string{"7"}, 53), "ba", 52},
	} {
		got, err := guessing.Choose(t.Context(), dialogtest.New(c.answer), "Pick:", c.options)
		if got != c.want || err != nil {
			t.Errorf("%q among %q: got %d, %v; want %d", c.answer, c.options, got, err, c.want)
		}
	}
}

func TestChooseAsksAgain(t *testing.T) {
	script := dialogtest.New("0", "b")
	got, err := guessing.Choose(t.Context(), script, "Pick:", []string{"10", "20"})
	want := `Pick:
  a) 10
  b) 20
Your choice (a-b)? 0
Pick:
  a) 10
  b) 20
"0" is not on the list.  Your choice (a-b)? b
`
	if got != 1 || err != nil || script.Transcript() != want {
		t.Errorf("got %d, %v and\n%s\nwant 1 and\n%s", got, err, script.Transcript(), want)
	}
}

type fixedChooser struct {
	guessing.Dialog
	index int
}

func (c fixedChooser) Choose(context.Context, string, []string) (int, error) { return c.index, nil }

func TestChooseUsesAChooserAndChecksIt(t *testing.T) {
	for index, valid := range map[int]bool{-1: false, 0: true, 1: true, 2: false} {
		got, err := guessing.Choose(t.Context(), fixedChooser{index: index}, "Pick:", []string{"x", "y"})
		if (err == nil) != valid || valid && got != index {
			t.Errorf("a Chooser that picks %d of 2: got %d, %v", index, got, err)
		}
	}
}

func TestChooseNeedsOptions(t *testing.T) {
	script := dialogtest.New("1")
	if _, err := guessing.Choose(t.Context(), script, "Pick:", nil); err == nil || script.Transcript() != "" {
		t.Errorf("got %v after %q, want an error and no prompt", err, script.Transcript())
	}
	if _, err := guessing.Choose(t.Context(), fixedChooser{}, "Pick:", nil); err == nil || !strings.Contains(err.Error(), "no options") {
		t.Errorf("on a Chooser: got %v", err)
	}
}

func TestChooseSparesAChooserADoneContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := guessing.Choose(ctx, fixedChooser{}, "Pick:", []string{"x"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestAMenuInOtherWords(t *testing.T) {
	script := dialogtest.New("x", "2")
	menu := guessing.Menu{
		Dialog:   script,
		Ask:      func(first, last string) string { return first + " bis " + last + "?" },
		Unlisted: func(answer string) string { return answer + " fehlt." },
	}
	got, err := guessing.Choose(t.Context(), menu, "Wähle:", []string{"rot", "blau"})
	const list = "Wähle:\n  1) rot\n  2) blau\n"
	if want := list + "1 bis 2? x\n" + list + "x fehlt.  1 bis 2? 2\n"; got != 1 || err != nil || script.Transcript() != want {
		t.Errorf("got %d, %v and\n%s", got, err, script.Transcript())
	}
	if _, err := menu.Choose(t.Context(), "Wähle:", nil); err == nil {
		t.Error("a menu of nothing gave no error")
	}
}
