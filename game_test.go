package guessing_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/guessing/guessing"
)

// fataler is what the helpers need of *testing.T, *testing.B and *rapid.T.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func start(t fataler, g *guessing.Game) {
	t.Helper()
	if err := g.Start(); err != nil {
		t.Fatalf("Start: %v", err)
	}
}

func guess(t fataler, g *guessing.Game, n int) guessing.Hint {
	t.Helper()
	hint, err := g.Guess(n)
	if err != nil {
		t.Fatalf("Guess(%d): %v", n, err)
	}
	return hint
}

// halve plays a round to its end.
func halve(t fataler, g *guessing.Game) {
	t.Helper()
	for g.State() == guessing.Playing {
		lo, hi := g.Possible()
		guess(t, g, lo&hi+(lo^hi)>>1) // the mean, without overflow
	}
}

// describe gives all that the getters tell of g.
func describe(g *guessing.Game) string {
	lo, hi := g.Range()
	from, to := g.Possible()
	left, limited := g.Left()
	answer, known := g.Answer()
	return fmt.Sprintf("%v %d..%d open %d..%d left %d/%t %v won %t answer %d/%t score %d",
		g.State(), lo, hi, from, to, left, limited, g.Turns(), g.Won(), answer, known, g.Score())
}

func TestStateMachine(t *testing.T) {
	const (
		initial = "Initial 1..10 open 1..10 left 4/true [] won false answer 0/false score 0"
		started = "Playing 1..10 open 1..10 left 4/true [] won false answer 0/false score 0"
		guessed = "Playing 1..10 open 1..7 left 3/true [{8 Too high}] won false answer 0/false score 0"
		won     = "Finished 1..10 open 3..3 left 2/true [{8 Too high} {3 Correct}] won true answer 3/true score 100"
	)
	g := &guessing.Game{Secret: guessing.Fixed(3, 11, 3)}
	try := func(n int) func() error {
		return func() error { _, err := g.Guess(n); return err }
	}
	for i, step := range []struct {
		do    func() error
		err   error
		after string
	}{
		{try(3), guessing.ErrNotPlaying, initial},
		{g.Start, nil, started},
		{try(11), guessing.ErrOutOfRange, started},
		{try(8), nil, guessed},
		{g.Start, guessing.ErrPlaying, guessed},
		{try(3), nil, won},
		{try(3), guessing.ErrNotPlaying, won},
		{g.Start, guessing.ErrOutOfRange, won},
		{g.Start, nil, started},
		{try(8), nil, guessed},
		{func() error { g.Reset(); return nil }, nil, initial},
	} {
		if err := step.do(); !errors.Is(err, step.err) || describe(g) != step.after {
			t.Fatalf("step %d: got %v, %q; want %v, %q", i, err, describe(g), step.err, step.after)
		}
	}
}

func TestStartRefusesBadRules(t *testing.T) {
	g := guessing.Game{Rules: guessing.Rules{Min: 5, Max: 5}}
	if err := g.Start(); err == nil || g.State() != guessing.Initial {
		t.Errorf("got %v in state %v, want an error in Initial", err, g.State())
	}
}

func TestTurnsOutliveTheRound(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(3, 4)}
	start(t, g)
	guess(t, g, 3)
	turns := g.Turns()
	start(t, g)
	guess(t, g, 9)
	if want := []guessing.Turn{{Guess: 3, Hint: guessing.Correct}}; !slices.Equal(turns, want) {
		t.Errorf("got %v, want %v", turns, want)
	}
}

func TestScore(t *testing.T) {
	var countUp []int
	for n := range 50 {
		countUp = append(countUp, n+1)
	}
	for _, c := range []struct {
		name    string
		tries   int
		guesses []int
		want    int
	}{
		{"lucky", 0, []int{50}, 100},
		{"counting up", 0, countUp, 14},
		{"one hint ignored", 0, []int{60, 70, 40, 50}, 75},
		{"hopeless but won", 0, append(slices.Repeat([]int{1}, 999), 50), 1},
		{"won on the last try", 2, []int{1, 50}, 100},
		{"lost", 2, []int{1, 2}, 0},
	} {
		g := &guessing.Game{Rules: guessing.Rules{Min: 1, Max: 100, Tries: c.tries}, Secret: guessing.Fixed(50)}
		start(t, g)
		for _, n := range c.guesses {
			guess(t, g, n)
		}
		if g.Score() != c.want || g.State() != guessing.Finished {
			t.Errorf("%s: got %d in state %v, want %d", c.name, g.Score(), g.State(), c.want)
		}
	}
}

func TestPar(t *testing.T) {
	bits := len(fmt.Sprintf("%b", uint(math.MaxUint)))
	for rules, want := range map[guessing.Rules]int{
		{}: 4, guessing.Accurate(): 7, {Min: 1, Max: 127}: 7, {Min: 1, Max: 128}: 8, anyInt: bits + 1,
	} {
		if got := (&guessing.Game{Rules: rules}).Par(); got != want {
			t.Errorf("%+v: got %d, want %d", rules, got, want)
		}
	}
}

func TestUnknownValuesHaveNames(t *testing.T) {
	if got, want := fmt.Sprint(guessing.State(3), guessing.Hint(-1)), "invalid (3) invalid (-1)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func round(t fataler, g *guessing.Game) {
	start(t, g)
	halve(t, g)
	if g.Score() != 100 {
		t.Fatalf("halving scored %d", g.Score())
	}
}

func TestReusedGameDoesNotAllocate(t *testing.T) {
	g := &guessing.Game{Rules: guessing.Accurate()}
	for range 100 { // grow the list of turns
		round(t, g)
	}
	if n := testing.AllocsPerRun(100, func() { round(t, g) }); n != 0 {
		t.Errorf("a round allocates %v times", n)
	}
}

func BenchmarkRound(b *testing.B) {
	g := &guessing.Game{Rules: guessing.Accurate()}
	b.ReportAllocs()
	for b.Loop() {
		round(b, g)
	}
}
