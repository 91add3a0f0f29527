package guessing_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/frontends/stdio"
)

func TestCompareTo(t *testing.T) {
	for _, c := range []struct{ guess, answer, want int }{
		{4, 5, -1}, {5, 5, 0}, {6, 5, 1},
		{math.MinInt, math.MaxInt, -1}, {math.MaxInt, math.MinInt, 1},
	} {
		if got := guessing.CompareTo(c.guess, c.answer); got != c.want {
			t.Errorf("CompareTo(%d, %d) = %d, want %d", c.guess, c.answer, got, c.want)
		}
	}
}

// play runs Play on a script, all of which must be used.
func play(t *testing.T, g *guessing.Game, answers ...string) (guessing.Tally, string) {
	t.Helper()
	script := dialogtest.New(answers...)
	tally, err := guessing.Play(t.Context(), script, g)
	if err != nil || len(script.Unused()) > 0 {
		t.Fatalf("Play: error %v, unused answers %q, after\n%s", err, script.Unused(), script.Transcript())
	}
	return tally, script.Transcript()
}

func TestSampleRun(t *testing.T) {
	sample, err := os.ReadFile("testdata/sample-run.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(string(sample), " (y/n)", "") // the terminal adds that
	tally, got := play(t, &guessing.Game{Secret: guessing.Seeded(77)}, "5", "3", "y", "10", "9", "8", "7", "n")
	if got != want || tally != (guessing.Tally{Won: 1, Lost: 1}) {
		t.Errorf("got %+v and\n%s\nwant one win, one loss and\n%s", tally, got, want)
	}
}

func TestWordingWithNoLimit(t *testing.T) {
	g := &guessing.Game{Rules: guessing.Rules{Min: -5, Max: 5}, Secret: guessing.Fixed(2, 0)}
	_, got := play(t, g, "1", "-3", "2", "y", "0", "n")
	want := `(Guess 1) What is your guess (-5 to 5)? 1
(Guess 2) Too low!  What is your guess (-5 to 5)? -3
(Guess 3) Too low!  What is your guess (-5 to 5)? 2
(Game Over) Correct!  Well done!  (3 guesses, score 66)  Play again? y
(Guess 1) What is your guess (-5 to 5)? 0
(Game Over) Correct!  Well done!  (1 guess, score 100)  Play again? n
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBadGuessNamesItsCauseAndCostsNoTry(t *testing.T) {
	for answer, cause := range map[string]string{
		"abc":                    `"abc" is not a whole number.`,
		"":                       `An empty answer is not a whole number.`,
		"0":                      `0 is out of range.`,
		"11":                     `11 is out of range.`,
		"5.5":                    `"5.5" is not a whole number.`,
		"9223372036854775808":    `"9223372036854775808" is out of range.`,
		"\xff":                   `"\xff" is not a whole number.`,
		"\x1b[2J":                `"\x1b[2J" is not a whole number.`,
		strings.Repeat("é", 999): `"` + strings.Repeat("é", 24) + `…" is not a whole number.`,
	} {
		_, transcript := play(t, &guessing.Game{Secret: guessing.Fixed(3)}, "9", answer, "1", "3", "n")
		want := "\n(3 Guesses left) Too high!  " + cause + "  What is your guess (1-10)? 1\n" +
			"(2 Guesses left) Too low!  What is your guess (1-10)? 3\n"
		if !strings.Contains(transcript, want) {
			t.Errorf("after %q, got\n%s\nwant it to contain%s", answer, transcript, want)
		}
	}
}

func TestOneMessageCanBeReplaced(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(3)}
	g.Messages.Again = func(g *guessing.Game) string { return fmt.Sprint("Gewonnen: ", g.Won()) }
	_, got := play(t, g, "3", "n")
	if want := "(4 Guesses left) What is your guess (1-10)? 3\nGewonnen: true n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlayGameResumesAfterLeaving(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(3, 8)}
	if _, err := guessing.PlayGame(t.Context(), dialogtest.New("9", dialogtest.Cancel), g); !errors.Is(err, guessing.ErrCanceled) {
		t.Fatalf("got %v, want ErrCanceled", err)
	}
	g.Rules = guessing.Rules{Min: 50, Max: 60} // for the next round only
	script := dialogtest.New("3")
	won, err := guessing.PlayGame(t.Context(), script, g)
	if want := "(3 Guesses left) Too high!  What is your guess (1-10)? 3\n"; !won || err != nil || script.Transcript() != want {
		t.Errorf("got %v, %v, %q; want a win after %q", won, err, script.Transcript(), want)
	}
}

func TestPlayTakesLeavingAsQuitting(t *testing.T) {
	for _, answers := range [][]string{{"3", dialogtest.Cancel}, {"3", "y", "1", dialogtest.Cancel}} {
		if tally, _ := play(t, &guessing.Game{Secret: guessing.Fixed(3)}, answers...); tally != (guessing.Tally{Won: 1}) {
			t.Errorf("%q: got %+v, want one win", answers, tally)
		}
	}
}

func TestPlayReturnsFailuresWithTheTally(t *testing.T) {
	for _, answers := range [][]string{{"3"}, {"3", "y"}} {
		tally, err := guessing.Play(t.Context(), dialogtest.New(answers...), &guessing.Game{Secret: guessing.Fixed(3)})
		if err == nil || errors.Is(err, guessing.ErrCanceled) || tally.Won != 1 {
			t.Errorf("%q: got %+v, %v; want one win and a failure", answers, tally, err)
		}
	}
	_, err := guessing.Play(t.Context(), dialogtest.New("3"), &guessing.Game{Secret: guessing.Fixed(11)})
	if !errors.Is(err, guessing.ErrOutOfRange) {
		t.Errorf("with a secret of 11, got %v, want ErrOutOfRange", err)
	}
}

func TestNilGameIsClassic(t *testing.T) {
	const want = "(4 Guesses left) What is your guess (1-10)? " + dialogtest.Cancel + "\n"
	if _, got := play(t, nil, dialogtest.Cancel); got != want {
		t.Errorf("Play: got %q, want %q", got, want)
	}
	if tally, err := guessing.Play(t.Context(), stdio.New(strings.NewReader("1\n1\n1\n1\nn\n"), io.Discard), nil); err != nil || tally.Won+tally.Lost != 1 {
		t.Errorf("a whole round: got %+v, %v", tally, err)
	}
	script := dialogtest.New(dialogtest.Cancel)
	if _, err := guessing.PlayGame(t.Context(), script, nil); !errors.Is(err, guessing.ErrCanceled) || script.Transcript() != want {
		t.Errorf("PlayGame: got %v, %q; want ErrCanceled, %q", err, script.Transcript(), want)
	}
}

// babbler answers nonsense at once, and cancels a context that it then ignores.
type babbler struct {
	guessing.Dialog
	cancel func()
}

func (b babbler) Input(context.Context, string) (string, error) {
	b.cancel()
	return "nonsense", nil
}

func TestAskingAgainEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := guessing.Play(ctx, babbler{cancel: cancel}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("Play: got %v, want context.Canceled", err)
	}
	ctx, cancel = context.WithCancel(t.Context())
	if _, err := guessing.Choose(ctx, babbler{cancel: cancel}, "?", []string{"x"}); !errors.Is(err, context.Canceled) {
		t.Errorf("Choose: got %v, want context.Canceled", err)
	}
}

func TestARepeatCostsATryUnlessItIsRefused(t *testing.T) {
	for refuse, want := range map[bool]string{false: "(2 Guesses left) Too high!  What", true: "(3 Guesses left) Too high!  9 is a guess already made."} {
		g := &guessing.Game{Secret: guessing.Fixed(3), RefuseRepeats: refuse}
		play(t, g, "9", "9", dialogtest.Cancel)
		restore(t, g, g)
		if _, got := play(t, g, dialogtest.Cancel); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnFinishHearsOfEachRoundOnce(t *testing.T) {
	var scores []int
	g := &guessing.Game{Secret: guessing.Fixed(3), OnFinish: func(g *guessing.Game) { scores = append(scores, g.Score()) }}
	play(t, g, "3", dialogtest.Cancel)
	restore(t, g, g)
	play(t, g, "y", "1", "1", "1", "1", "n")
	if fmt.Sprint(scores) != "[100 0]" {
		t.Errorf("got %v", scores)
	}
}

func TestNoHookChangesWhatIsToldOfARound(t *testing.T) {
	answers := []string{"5", "3", "y", "1", "2", "4", "5", "n"}
	_, want := play(t, &guessing.Game{Secret: guessing.Fixed(3)}, answers...)
	for name, hook := range map[string]func(*guessing.Game){
		"Reset": (*guessing.Game).Reset,
		"Start": func(g *guessing.Game) { _ = g.Start() },
		"a round of its own": func(g *guessing.Game) {
			own := g.OnFinish
			g.OnFinish = nil
			_ = g.Start()
			_, _ = g.Guess(3)
			g.OnFinish = own
		},
	} {
		tally, got := play(t, &guessing.Game{Secret: guessing.Fixed(3), OnFinish: hook}, answers...)
		if tally != (guessing.Tally{Won: 1, Lost: 1}) || got != want {
			t.Errorf("%s: got %+v after\n%s", name, tally, got)
		}
		won, err := guessing.PlayGame(t.Context(), dialogtest.New("3"), &guessing.Game{Secret: guessing.Fixed(3), OnFinish: hook})
		if !won || err != nil {
			t.Errorf("%s: PlayGame gave %v, %v", name, won, err)
		}
	}
}

func TestAMenuWithNoDialogSaysSo(t *testing.T) {
	if _, err := (guessing.Menu{}).Choose(t.Context(), "Which?", []string{"a"}); err == nil || !strings.Contains(err.Error(), "no Dialog") {
		t.Errorf("got %v", err)
	}
}

func TestARoundThatIsResetAtItsPromptIsNotLost(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(3)}
	wasReset := false
	g.Messages.Ask = func(g *guessing.Game, _ error) string {
		if len(g.Turns()) == 1 && !wasReset {
			wasReset = true
			g.Reset()
		}
		return "Your guess?"
	}
	tally, err := guessing.Play(t.Context(), dialogtest.New("1", "2", "3", "n"), g)
	if err != nil || tally != (guessing.Tally{Won: 1}) || len(g.Turns()) != 1 {
		t.Errorf("got %+v and %v, after %v", tally, err, g.Turns())
	}
}
