package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/match"
)

func TestAFlipKeepsTheGame(t *testing.T) {
	g := newGame(t, 5, match.Options{})
	guess(t, g, true)
	guess(t, g, false)
	before := describe(g)
	if g.QuestionSide() != match.Left || g.SetQuestionSide(2) == nil {
		t.Errorf("the side is %d, and must refuse to be 2", g.QuestionSide())
	}
	must(t, g.SetQuestionSide(match.Right))
	if g.QuestionSide() != match.Right || describe(g) != before {
		t.Errorf("got side %d and %s, want Right and %s", g.QuestionSide(), describe(g), before)
	}
	must(t, g.Select(1))
	must(t, g.SetQuestionSide(match.Right)) // no flip, so allowed in mid-question
}

func TestResetTitleHooks(t *testing.T) {
	g, errRude := newGame(t, 2, match.Options{}), errors.New("rude")
	var calls []string
	record := func(who, from, to string) { calls = append(calls, who+" "+from+">"+to+" at "+g.ResetTitle()) }
	stopListening := g.OnResetTitle(func(from, to string) { record("listener", from, to) })
	stopVetoing := g.VetoResetTitle(func(from, to string) error {
		record("veto", from, to)
		if to == "Scram" {
			return errRude
		}
		return nil
	})
	set := func(to string, wantErr error, want ...string) {
		t.Helper()
		calls = nil
		if err := g.SetResetTitle(to); !errors.Is(err, wantErr) || !slices.Equal(calls, want) {
			t.Errorf("%q: got %v, %q; want %v, %q", to, err, calls, wantErr, want)
		}
	}
	set("Again", nil, "veto Restart Game>Again at Restart Game", "listener Restart Game>Again at Again")
	set("Again", nil)
	set("Scram", errRude, "veto Again>Scram at Again")
	stopVetoing()
	stopVetoing()
	set("Scram", nil, "listener Again>Scram at Scram")
	stopListening()
	set(strings.Repeat("long", 9), nil)
	if err := g.SetResetTitle(" "); err == nil || len(g.ResetTitle()) != 36 {
		t.Errorf("a blank label: got %v, %q", err, g.ResetTitle())
	}
}

func TestHooksMayChangeHooks(t *testing.T) {
	g, calls := newGame(t, 3, match.Options{}), ""
	var removeA, removeB func()
	removeA = g.OnGuess(func(match.GuessEvent) {
		calls += "a"
		removeA()
		removeB()
		g.OnGuess(func(match.GuessEvent) { calls += "d" })
	})
	removeB = g.OnGuess(func(match.GuessEvent) { calls += "b" })
	g.OnGuess(nil)
	g.OnGuess(func(match.GuessEvent) { calls += "c" })
	guess(t, g, true)
	guess(t, g, true)
	if calls != "accd" {
		t.Errorf("got %q, want accd", calls)
	}
}

func TestMaxLengthCountsCharacters(t *testing.T) {
	veto := match.MaxLength(15)
	if fits, over := veto("", strings.Repeat("語", 15)), veto("", strings.Repeat("x", 16)); fits != nil || over == nil {
		t.Errorf("got %v for 15 characters and %v for 16", fits, over)
	}
}
