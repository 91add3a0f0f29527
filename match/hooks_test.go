package match_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/guessing/guessing/match"
)

func TestListenersHearChangesInOrder(t *testing.T) {
	g := newGame(t, 2, match.Options{Pairs: 1})
	// These play on, and rename the label twice, before the listeners below have heard a thing.
	g.OnGuess(func(match.GuessEvent) {
		_, err := g.Answer(0)
		must(t, err)
	})
	g.OnAnswer(func(match.Turn) { must(t, g.SetResetTitle("One")) })
	g.OnResetTitle(func(string, string) { must(t, g.SetResetTitle("Two")) })

	var heard []string
	g.OnResetTitle(func(from, to string) { heard = append(heard, from+">"+to) })
	g.OnFinish(func(r match.Result) { heard = append(heard, fmt.Sprint("won ", r.Won)) })
	g.OnAnswer(func(turn match.Turn) { heard = append(heard, fmt.Sprint("correct ", turn.Correct)) })
	g.OnGuess(func(e match.GuessEvent) { heard = append(heard, fmt.Sprint("guess ", e.Count)) })
	g.OnResetTitle(nil)
	g.OnAnswer(func(match.Turn) { t.Error("a removed listener was called") })()

	must(t, g.Select(0))
	if want := []string{"guess 1", "correct true", "won true", "Restart Game>One", "One>Two"}; !slices.Equal(heard, want) {
		t.Errorf("got %q, want %q", heard, want)
	}
}

func TestAListenerIsNotCalledWithinItself(t *testing.T) {
	g := newGame(t, 2, match.Options{})
	var heard []string
	g.OnResetTitle(func(_, to string) {
		must(t, g.SetResetTitle("Two"))
		heard = append(heard, to)
	})
	must(t, g.SetResetTitle("One"))
	if !slices.Equal(heard, []string{"One", "Two"}) {
		t.Errorf("got %q", heard)
	}
}

func TestAChangeByAVetoIsHeardFirst(t *testing.T) {
	g, heard := newGame(t, 2, match.Options{}), ""
	g.VetoResetTitle(func(_, to string) error {
		if to == "Two" {
			return g.SetResetTitle("One")
		}
		return nil
	})
	g.OnResetTitle(func(from, to string) { heard += from + ">" + to + ";" })
	must(t, g.SetResetTitle("Two"))
	if heard != "Restart Game>One;One>Two;" {
		t.Errorf("got %q", heard)
	}
}

func TestListenersOutliveAPanic(t *testing.T) {
	g, calls := newGame(t, 2, match.Options{}), 0
	remove := g.OnResetTitle(func(string, string) { panic("once") })
	func() {
		defer func() { _ = recover() }()
		_ = g.SetResetTitle("One")
	}()
	remove()
	g.OnResetTitle(func(string, string) { calls++ })
	must(t, g.SetResetTitle("Two"))
	if calls != 1 {
		t.Errorf("the listener was called %d times", calls)
	}
}
