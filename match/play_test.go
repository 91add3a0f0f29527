package match_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

func play(t *testing.T, g *match.Game, want guessing.Tally, answers ...string) (transcript string) {
	t.Helper()
	script := dialogtest.New(answers...)
	if tally, err := match.Play(t.Context(), script, g); tally != want || err != nil || len(script.Unused()) > 0 {
		t.Fatalf("got %+v, %v, with %q unused; want %+v, after\n%s", tally, err, script.Unused(), want, script.Transcript())
	}
	return script.Transcript()
}

func TestPlayLosesAndThenWins(t *testing.T) {
	g := newGame(t, 3, match.Options{})
	g.SetTitle("Week 3")
	lose := slices.Concat([]string{"q0", "a0"}, slices.Repeat([]string{"q1", "a2"}, 19))
	win := []string{"y", "q2", "a2", "q1", "a1", "q0", "a0", "n"}
	transcript := play(t, g, guessing.Tally{Won: 1, Lost: 1}, slices.Concat(lose, win)...)

	const wrong = "Wrong!  “q1” does not go with “a2”.\n"
	for _, want := range []string{
		"Week 3\nGuesses: 1 of 20    Correct: 1 of 3\nCorrect!  “q0” goes with “a0”.\nPick a question:\n",
		"Guesses: 14 of 20    Correct: 1 of 3\n" + wrong + "Pick a question:\n",
		"Guesses: 15 of 20    Correct: 1 of 3\nWarning: only 5 more after this guess.\nPick the answer to: q1\n",
		"Guesses: 15 of 20    Correct: 1 of 3\n" + wrong + "Warning: only 5 guesses left.\nPick a question:\n",
		"Guesses: 19 of 20    Correct: 1 of 3\n" + wrong + "Warning: this is your last guess!\nPick a question:\n",
		"Guesses: 20 of 20    Correct: 1 of 3\nWarning: this is your last guess!\nPick the answer to: q1\n",
		wrong + "Sorry, you lose!  The pairs you missed:\n", "\n  q1 — a1\n", "\n  q2 — a2\n",
		"Play again? y\nWeek 3\nGuesses: 0 of 20    Correct: 0 of 3\nPick a question:\n",
		"You win!  Every pair is matched.\nPlay again? n\n",
	} {
		if !strings.Contains(transcript, want) {
			t.Errorf("the transcript lacks %q", want)
		}
	}
	if strings.Contains(transcript, "q0 — a0") {
		t.Error("a matched pair is listed as missed")
	}
}

func TestRestartIsTheLastQuestion(t *testing.T) {
	g := newGame(t, 3, match.Options{})
	must(t, g.SetResetTitle("Again"))
	transcript := play(t, g, guessing.Tally{}, "q0", "a0", "3", dialogtest.Cancel)
	if want := "  3) Again\nYour choice (1-3)? 3\nMatch Game\nGuesses: 0 of 20    Correct: 0 of 3\n"; !strings.Contains(transcript, want) {
		t.Errorf("got\n%s\nwant it to contain\n%s", transcript, want)
	}
}

func TestPlayResumes(t *testing.T) {
	g := newGame(t, 2, match.Options{})
	play(t, g, guessing.Tally{}, "q1", dialogtest.Cancel)
	play(t, g, guessing.Tally{Won: 1}, "a1", "q0", "a0", dialogtest.Cancel)
	play(t, g, guessing.Tally{Won: 1}, "q1", "a1", "q0", "a0", "n")
}

func TestPlayReturnsFailures(t *testing.T) {
	done, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := match.Play(done, dialogtest.New("1"), newGame(t, 2, match.Options{})); !errors.Is(err, context.Canceled) {
		t.Errorf("with a done context: got %v", err)
	}
	for says, g := range map[string]*match.Game{"no answer is left": newGame(t, 2, match.Options{}), "match.New": nil} {
		if _, err := match.Play(t.Context(), dialogtest.New("1"), g); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestARestartSaysSo(t *testing.T) {
	transcript := play(t, newGame(t, 3, match.Options{}), guessing.Tally{}, "Restart Game", dialogtest.Cancel)
	if !strings.Contains(transcript, "Correct: 0 of 3\nThe cards have been dealt afresh.\nPick a question:") {
		t.Errorf("got\n%s", transcript)
	}
}

func TestARestartCanAskFirst(t *testing.T) {
	for reply, matchesLeft := range map[string]int{"y": 0, "n": 1} {
		g := newGame(t, 3, match.Options{})
		g.Messages.Restart = func(*match.Game) string { return "Sure?" }
		// With no match to lose, it does not ask.
		transcript := play(t, g, guessing.Tally{}, "Restart Game", "q0", "a0", "Restart Game", reply, dialogtest.Cancel)
		if strings.Count(transcript, "Sure?") != 1 || g.Correct() != matchesLeft {
			t.Errorf("%s leaves %d matches, after\n%s", reply, g.Correct(), transcript)
		}
	}
}

func TestAShortLimitWarnsOfTheLastGuessOnly(t *testing.T) {
	g := newGame(t, 2, match.Options{Limit: 3})
	transcript := play(t, g, guessing.Tally{Lost: 1}, append(slices.Repeat([]string{"q0", "a1"}, 3), "n")...)
	if g.WarnAt() != 0 || strings.Contains(transcript, "Warning: only") || strings.Count(transcript, "last guess!") != 2 {
		t.Errorf("WarnAt is %d, and the transcript\n%s", g.WarnAt(), transcript)
	}
}

func TestPlayTellsEachResult(t *testing.T) {
	g := newGame(t, 2, match.Options{Limit: 3})
	var results []match.Result
	g.OnFinish(func(r match.Result) { results = append(results, r) })
	play(t, g, guessing.Tally{Won: 1, Lost: 1},
		"q1", "a0", "q1", "a0", "q0", "a0", "y",
		"q0", "a1", "q0", "a0", "q1", "a1", "n")
	if got, want := fmt.Sprint(results), "[{false 3 [{q1 a1}] [{q1 a1}]} {true 3 [{q0 a0}] []}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(g.Turns()), "[{q0 a1 false} {q0 a0 true} {q1 a1 true}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPairOfTheListIsNeverAMistake(t *testing.T) {
	list := deck.Deck{Pairs: []deck.Pair{{Question: "bank", Answer: "Bank"}, {Question: "bank", Answer: "Ufer"}, {Question: "shore", Answer: "Ufer"}}}
	g, err := match.New(list, match.Options{Pairs: 2, Dealer: firstAndLast{}})
	must(t, err)
	transcript := play(t, g, guessing.Tally{}, "bank", "Ufer", dialogtest.Cancel)
	if !strings.Contains(transcript, "\n“Ufer” is right too, but here “bank” has another partner.\n") || g.Mistakes() != nil {
		t.Errorf("the mistakes are %v, after\n%s", g.Mistakes(), transcript)
	}
	must(t, restore(g, g))
	play(t, g, guessing.Tally{Won: 1}, "shore", "Bank", "bank", "Bank", "shore", "Ufer", "n")
	if got := g.Mistakes(); !slices.Equal(got, list.Pairs[2:]) {
		t.Errorf("the mistakes are %v", got)
	}
}

type firstAndLast struct{}

func (firstAndLast) Deal(int) []int { return []int{0, 2} }

func TestTheNewsOutlastsAListenerThatDealsAfresh(t *testing.T) {
	g := newGame(t, 2, match.Options{})
	g.OnAnswer(func(match.Turn) { must(t, g.Restart()) })
	if got := play(t, g, guessing.Tally{}, "q0", "a1", dialogtest.Cancel); !strings.Contains(got, "Guesses: 0 of 20    Correct: 0 of 2\nWrong!") {
		t.Errorf("got\n%s", got)
	}
}

func TestAPickCanBeMovedWithinItsGuess(t *testing.T) {
	g := newGame(t, 3, match.Options{})
	matched, _ := guess(t, g, true)
	one, other := (matched+1)%3, (matched+2)%3
	if err := g.Reselect(one); !errors.Is(err, match.ErrNoQuestion) {
		t.Errorf("with no pick, got %v", err)
	}
	must(t, g.Select(one))
	must(t, g.Reselect(other))
	err := g.Reselect(matched)
	if picked, _ := g.Selected(); picked != other || g.Guesses() != 2 || !errors.Is(err, match.ErrMatched) {
		t.Errorf("question %d is picked in guess %d; %v", picked, g.Guesses(), err)
	}
}

func TestAListenerThatDealsAfreshLosesNoResult(t *testing.T) {
	answers := []string{"q0", "a0", "q1", "a1", "y", "q0", "a1", "q0", "a1", "n"}
	for name, listen := range map[string]func(*match.Game){
		"OnFinish": func(g *match.Game) { g.OnFinish(func(match.Result) { must(t, g.Restart()) }) },
		"OnAnswer": func(g *match.Game) {
			g.OnAnswer(func(match.Turn) {
				if g.State() == guessing.Finished {
					must(t, g.Restart())
				}
			})
		},
	} {
		tally := guessing.Tally{Won: 1, Lost: 1}
		want := play(t, newGame(t, 2, match.Options{Limit: 2, Rand: match.Seeded(1)}), tally, answers...)
		g := newGame(t, 2, match.Options{Limit: 2, Rand: match.Seeded(1)})
		listen(g)
		if got := play(t, g, tally, answers...); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
