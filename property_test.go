package guessing_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/dev/property"
)

// anyGame draws a seeded game over any range, with the ends of int favoured.
func anyGame(t *rapid.T) *guessing.Game {
	lo := rapid.OneOf(rapid.IntMax(math.MaxInt-1), rapid.Just(math.MinInt)).Draw(t, "min")
	hi := rapid.OneOf(rapid.IntMin(lo+1), rapid.Just(math.MaxInt)).Draw(t, "max")
	return &guessing.Game{
		Rules:  guessing.Rules{Min: lo, Max: hi},
		Secret: guessing.Seeded(rapid.Uint64().Draw(t, "seed")),
	}
}

func TestSecretIsInRange(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		for range 50 {
			if secret := g.Secret(g.Range()); secret < g.Rules.Min || secret > g.Rules.Max {
				t.Fatalf("the secret is %d", secret)
			}
		}
	})
}

func TestBothEndsOccur(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 15).Draw(t, "width")
		lo := rapid.OneOf(rapid.IntMax(math.MaxInt-width), rapid.Just(math.MinInt), rapid.Just(math.MaxInt-width)).Draw(t, "min")
		secret := guessing.Seeded(rapid.Uint64().Draw(t, "seed"))
		seen := map[int]bool{}
		for range 1000 {
			seen[secret(lo, lo+width)] = true
		}
		if !seen[lo] || !seen[lo+width] {
			t.Fatalf("saw only %v", seen)
		}
	})
}

func TestHintsAgreeWithCompareTo(t *testing.T) {
	hints := map[int]guessing.Hint{-1: guessing.TooLow, 0: guessing.Correct, 1: guessing.TooHigh}
	property.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		secret := g.Secret(g.Range())
		g.Secret = guessing.Fixed(secret)
		start(t, g)
		for _, n := range append(rapid.SliceOf(rapid.IntRange(g.Range())).Draw(t, "guesses"), secret) {
			if hint := guess(t, g, n); hint != hints[guessing.CompareTo(n, secret)] {
				t.Fatalf("%d against %d is %v", n, secret, hint)
			}
			if lo, hi := g.Possible(); secret < lo || secret > hi {
				t.Fatalf("%d to %d leaves out the secret, %d", lo, hi, secret)
			}
			if n == secret {
				break
			}
		}
	})
}

func TestHalvingWinsWithinParAndScores100(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		if rapid.Bool().Draw(t, "the worst secret") {
			g.Secret = guessing.Fixed(g.Rules.Max)
		}
		g.Rules.Tries = g.Par()
		round(t, g)
	})
}

func TestNoOrderOfCallsChangesAResult(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		result := "" // of the finished round, until a Start or Reset ends it
		t.Repeat(map[string]func(*rapid.T){
			"Start": func(*rapid.T) {
				if g.Start() == nil {
					result = ""
				}
			},
			"Reset": func(*rapid.T) { g.Reset(); result = "" },
			"Guess": func(t *rapid.T) { _, _ = g.Guess(rapid.Int().Draw(t, "guess")) },
			"halve": func(t *rapid.T) { halve(t, g) },
			"Turns": func(*rapid.T) { clear(g.Turns()) },
			"Rules": func(t *rapid.T) {
				g.Rules = guessing.Rules{
					Min:   rapid.Int().Draw(t, "min"),
					Max:   rapid.Int().Draw(t, "max"),
					Tries: rapid.IntRange(-1, 3).Draw(t, "tries"),
				}
			},
			"": func(t *rapid.T) {
				now := describe(g)
				if result != "" && now != result {
					t.Fatalf("%q became %q", result, now)
				}
				if g.State() == guessing.Finished {
					result = now
				}
			},
		})
	})
}
