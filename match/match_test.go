package match_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// numbered returns a deck in which "q7" goes with "a7".
func numbered(size int) deck.Deck {
	var d deck.Deck
	for i := range size {
		d.Pairs = append(d.Pairs, deck.Pair{Question: fmt.Sprint("q", i), Answer: fmt.Sprint("a", i)})
	}
	return d
}

func newGame(t *testing.T, size int, o match.Options) *match.Game {
	t.Helper()
	o.Rand = match.Seeded(1)
	g, err := match.New(numbered(size), o)
	must(t, err)
	return g
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// guess picks the first open question of a numbered deck, and a right or wrong answer.
func guess(t *testing.T, g *match.Game, right bool) (question, answer int) {
	t.Helper()
	question = slices.IndexFunc(g.Questions(), func(c match.Card) bool { return !c.Matched })
	number := g.Questions()[question].Text[1:]
	answer = slices.IndexFunc(g.Answers(), func(c match.Card) bool { return !c.Matched && (c.Text[1:] == number) == right })
	must(t, g.Select(question))
	if correct, err := g.Answer(answer); correct != right || err != nil {
		t.Fatalf("Answer: got %v, %v; want %v", correct, err, right)
	}
	return question, answer
}

func describe(g *match.Game) string {
	selected, ok := g.Selected()
	return fmt.Sprint(g.State(), g.Questions(), g.Answers(), selected, ok, g.Guesses(), g.Correct(), g.Won(), g.Missed(),
		g.Turns(), g.Mistakes(), g.Limit(), g.WarnAt(), g.Warning())
}

func TestDefaults(t *testing.T) {
	for _, c := range []struct{ size, asked, pairs, limit int }{{30, 0, 10, 20}, {4, 0, 4, 20}, {30, 15, 15, 30}, {12, 99, 12, 24}} {
		g := newGame(t, c.size, match.Options{Pairs: c.asked})
		if len(g.Questions()) != c.pairs || len(g.Answers()) != c.pairs || g.Limit() != c.limit || g.State() != guessing.Playing {
			t.Errorf("%+v: got a limit of %d and %s", c, g.Limit(), describe(g))
		}
	}
}

func TestNewRefusesWhatCannotBePlayed(t *testing.T) {
	for says, o := range map[string]match.Options{
		"10 pairs cannot be matched in 9 guesses": {Limit: 9},
		"Pairs (-1)":           {Pairs: -1},
		"Limit (-1)":           {Limit: -1},
		"WarnAt (-1)":          {WarnAt: -1},
		"after the last guess": {WarnAt: 21},
	} {
		if _, err := match.New(numbered(30), o); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v: got %v, want %q", o, err, says)
		}
	}
	for says, d := range map[string]deck.Deck{
		"has 0":  {},
		"has 1":  numbered(1),
		"pair 3": {Pairs: append(numbered(2).Pairs, deck.Pair{Question: "q", Answer: " "})},
	} {
		if _, err := match.New(d, match.Options{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v: got %v, want %q", d, err, says)
		}
	}
}

func TestTheTwentiethGuessIsTheLastAndCanWin(t *testing.T) {
	for _, wrong := range []int{10, 11} {
		g := newGame(t, 30, match.Options{})
		var events []match.GuessEvent
		g.OnGuess(func(e match.GuessEvent) { events = append(events, e) })
		for i := range 20 {
			if g.Missed() != nil || g.Won() {
				t.Fatalf("a result before guess %d", i+1)
			}
			guess(t, g, i >= wrong)
			if want := (match.GuessEvent{Count: i + 1, Warn: i+1 == 15, Last: i+1 == 20}); len(events) != i+1 || events[i] != want {
				t.Fatalf("got the events %v, want %v last", events, want)
			}
		}
		if g.State() != guessing.Finished || g.Won() != (wrong == 10) || g.Correct() != 20-wrong || len(g.Missed()) != wrong-10 {
			t.Errorf("with %d wrong: %s", wrong, describe(g))
		}
	}
}

func TestABadMoveChangesNothing(t *testing.T) {
	g := newGame(t, 3, match.Options{})
	refused := func(want error, move func() error) {
		t.Helper()
		before := describe(g)
		if err := move(); !errors.Is(err, want) || describe(g) != before {
			t.Errorf("got %v and %s; want %v and %s", err, describe(g), want, before)
		}
	}
	pick := func(i int) func() error { return func() error { return g.Select(i) } }
	answer := func(i int) func() error { return func() error { _, err := g.Answer(i); return err } }

	q, a := guess(t, g, true)
	refused(guessing.ErrOutOfRange, pick(-1))
	refused(guessing.ErrOutOfRange, pick(3))
	refused(match.ErrMatched, pick(q))
	refused(match.ErrNoQuestion, answer((a+1)%3))

	must(t, g.Select(1))
	refused(match.ErrMidQuestion, pick(2))
	refused(match.ErrMidQuestion, g.Restart)
	refused(match.ErrMidQuestion, func() error { return g.SetQuestionSide(match.Right) })
	refused(guessing.ErrOutOfRange, answer(3))
	refused(match.ErrMatched, answer(a))

	g = newGame(t, 2, match.Options{Limit: 2})
	guess(t, g, false)
	guess(t, g, false)
	refused(guessing.ErrNotPlaying, pick(0))
	refused(guessing.ErrNotPlaying, answer(0))

	g = new(match.Game)
	refused(guessing.ErrNotPlaying, pick(0))
}

func TestRestartDealsAfresh(t *testing.T) {
	g := newGame(t, 30, match.Options{})
	first := g.Questions()
	guess(t, g, true)
	must(t, g.Restart())
	if g.Guesses() != 0 || g.Correct() != 0 || len(g.Questions()) != 10 || slices.Equal(g.Questions(), first) {
		t.Errorf("got %s", describe(g))
	}
}

func TestTheGameSharesNothing(t *testing.T) {
	d := numbered(3)
	g, err := match.New(d, match.Options{})
	must(t, err)
	clear(d.Pairs)
	must(t, g.Restart())
	clear(g.Questions())
	clear(g.Answers())
	for range 3 {
		guess(t, g, true)
	}
}

// People note seeds, so these deals may never change, on any platform.
func TestSeedsNeverChange(t *testing.T) {
	g, err := match.New(numbered(30), match.Options{Pairs: 4, Rand: match.Seeded(77)})
	must(t, err)
	for _, want := range []string{
		"[{q4} {q2} {q18} {q10}] [{a4} {a18} {a2} {a10}]",
		"[{q1} {q14} {q3} {q7}] [{a1} {a3} {a7} {a14}]",
	} {
		if got := strings.ReplaceAll(fmt.Sprint(g.Questions(), g.Answers()), " false", ""); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		must(t, g.Restart())
	}
}

// However the player has gone about it, some answer fits any question left.
func TestEveryDealCanBeWon(t *testing.T) {
	text := rapid.SampledFrom([]string{"a", "b", "c"}) // so that texts repeat
	pair := rapid.Custom(func(t *rapid.T) deck.Pair {
		return deck.Pair{Question: text.Draw(t, "question"), Answer: text.Draw(t, "answer")}
	})
	property.Check(t, func(t *rapid.T) {
		d := deck.Deck{Pairs: rapid.SliceOfN(pair, 2, 20).Draw(t, "deck")}
		g, err := match.New(d, match.Options{
			Pairs: rapid.IntRange(0, 20).Draw(t, "pairs"),
			Limit: 20 * 20, // enough to try every answer on every question
			Rand:  match.Seeded(rapid.Uint64().Draw(t, "seed")),
		})
		if err != nil {
			t.Fatal(err)
		}
		order := make([]int, len(g.Questions()))
		for i := range order {
			order[i] = i
		}
		for _, q := range rapid.Permutation(order).Draw(t, "questions") {
			fits := func(a int) bool {
				if g.Answers()[a].Matched || g.Select(q) != nil {
					return false
				}
				correct, _ := g.Answer(a)
				return correct && slices.Contains(d.Pairs, deck.Pair{Question: g.Questions()[q].Text, Answer: g.Answers()[a].Text})
			}
			if !slices.ContainsFunc(rapid.Permutation(order).Draw(t, "answers"), fits) {
				t.Fatalf("nothing fits question %d of %s", q, describe(g))
			}
		}
		if !g.Won() {
			t.Fatalf("not won: %s", describe(g))
		}
	})
}

func TestAnswersThatReadTheSameAreInterchangeable(t *testing.T) {
	d := deck.Deck{Pairs: []deck.Pair{{Question: "Haus", Answer: "das"}, {Question: "Kind", Answer: "das"}}}
	for answer := range 2 {
		g, err := match.New(d, match.Options{Rand: match.Seeded(1)})
		must(t, err)
		must(t, g.Select(0))
		if correct, err := g.Answer(answer); !correct || err != nil {
			t.Errorf("answer %d: got %v, %v", answer, correct, err)
		}
	}
}
