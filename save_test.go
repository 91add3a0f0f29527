package guessing_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/property"
)

func keptGame(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/saved-v1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func restore(t fataler, from, into *guessing.Game) {
	t.Helper()
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
}

func TestAGameSavedByVersion1PlaysOn(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(9)}
	g.Messages.Again = func(*guessing.Game) string { return "Nochmal?" }
	if err := json.Unmarshal([]byte(keptGame(t)), g); err != nil {
		t.Fatal(err)
	}
	tally, transcript := play(t, g, "62", "y", "9", "n")
	want := "(Guess 3) Too high!  What is your guess (1-100)? 62\nNochmal? y\n(Guess 1) What is your guess (1-100)? 9\nNochmal? n\n"
	if tally.Won != 2 || transcript != want {
		t.Errorf("got %+v and\n%s", tally, transcript)
	}
}

func TestAGameSavedByVersion2ResumesAtItsQuestion(t *testing.T) {
	kept, err := os.ReadFile("testdata/saved-v2.json")
	g := new(guessing.Game)
	err = errors.Join(err, json.Unmarshal(kept, g))
	if err != nil {
		t.Fatal(err)
	}
	if tally, got := play(t, g, "n"); tally != (guessing.Tally{}) || got != "(Game Over) Correct!  Well done!  Play again? n\n" {
		t.Errorf("got %+v and %q", tally, got)
	}
}

func TestOnlyARestoredGameRepeatsItsPrompt(t *testing.T) {
	g := &guessing.Game{Secret: guessing.Fixed(3)}
	for _, answer := range []string{"3", "three", "3"} {
		if _, got := play(t, g, answer, dialogtest.Cancel); !strings.HasPrefix(got, "(4 Guesses left) What") {
			t.Errorf("Play begins with %q", got)
		}
	}
}

func TestARestoredGamePlaysOnAsTheOriginal(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		original := anyGame(t)
		original.Rules.Tries = rapid.IntRange(0, 5).Draw(t, "tries")
		// The twin is saved and restored around every move, and has the same secrets.
		seed := rapid.Uint64().Draw(t, "secrets")
		original.Secret = guessing.Seeded(seed)
		twin := &guessing.Game{Rules: original.Rules, Secret: guessing.Seeded(seed)}
		both := func(move func(*guessing.Game) string) {
			restored := &guessing.Game{Secret: twin.Secret}
			restore(t, twin, restored)
			twin = restored
			if got, want := move(twin)+describe(twin), move(original)+describe(original); got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"start": func(*rapid.T) { both(func(g *guessing.Game) string { return fmt.Sprint(g.Start()) }) },
			"reset": func(*rapid.T) { both(func(g *guessing.Game) string { g.Reset(); return "" }) },
			"rules": func(t *rapid.T) {
				rules := guessing.Rules{Max: rapid.IntRange(1, 4).Draw(t, "max")}
				both(func(g *guessing.Game) string { g.Rules = rules; return "" })
			},
			"guess": func(t *rapid.T) {
				lo, hi := original.Possible()
				n := rapid.OneOf(rapid.IntRange(lo, max(lo, hi)), rapid.Int()).Draw(t, "guess")
				both(func(g *guessing.Game) string { return fmt.Sprint(g.Guess(n)) })
			},
		})
	})
}

func TestABadSavedGameChangesNothing(t *testing.T) {
	kept := keptGame(t)
	edited := func(from, to string) string { return strings.Replace(kept, from, to, 1) }
	for data, says := range map[string]string{
		kept[:40]:                            "damaged",
		"null":                               "not a saved number game",
		edited(`"number"`, `"match"`):        "not a saved number game",
		edited(`"version":1`, `"version":0`): "not a saved number game",
		edited(`"version":1`, `"version":3,"new":1`):         "version 3",
		`{"game":"number","version":1}`:                      "no rules",
		edited(`"secret":62,`, ""):                           "lacks the secret",
		edited(`,"guesses":[50,75]`, ""):                     "or the guesses",
		edited(`"round"`, `"asking":{"again":true},"round"`): "before the end",
		edited("round", "ruond"):                             "unknown field",
		edited("62", "101"):                                  "secret 101 is out of range",
		edited("75", "0"):                                    "0 is out of range",
		edited("50", "62"):                                   "guess 2 comes after the end",
		edited(`0},"secret"`, `1},"secret"`):                 "guess 2 comes after the end",
		edited(`100,"tries":0},"s`, `1,"tries":0},"s`):       "must be less",
	} {
		g := &guessing.Game{Secret: guessing.Fixed(3)}
		start(t, g)
		guess(t, g, 5)
		before := describe(g)
		if err := g.UnmarshalJSON([]byte(data)); !strings.Contains(fmt.Sprint(err), says) || describe(g) != before {
			t.Errorf("%s: got %v and %s, want %q and no change", data, err, describe(g), says)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(keptGame(f))
	f.Fuzz(func(t *testing.T, data string) {
		var g, again guessing.Game
		if err := g.UnmarshalJSON([]byte(data)); err != nil {
			if describe(&g) != describe(&again) {
				t.Fatalf("%v left %s", err, describe(&g))
			}
			return
		}
		restore(t, &g, &again)
		if describe(&g) != describe(&again) {
			t.Fatalf("%s came back as %s", describe(&g), describe(&again))
		}
		halve(t, &g) // it ends
	})
}

func TestImpossibleRulesAreNeitherSavedNorRestored(t *testing.T) {
	for _, rules := range []guessing.Rules{{Min: 9, Max: 2}, {Min: 1, Max: 10, Tries: -1}} {
		if data, err := json.Marshal(&guessing.Game{Rules: rules}); err == nil {
			t.Errorf("%+v were saved as %s", rules, data)
		}
		const form = `{"game": "number", "version": 2, "rules": {"min": %d, "max": %d, "tries": %d}}`
		g := &guessing.Game{Rules: guessing.Accurate()}
		err := json.Unmarshal(fmt.Appendf(nil, form, rules.Min, rules.Max, rules.Tries), g)
		if !strings.Contains(fmt.Sprint(err), rules.Validate().Error()) || g.Rules != guessing.Accurate() {
			t.Errorf("restoring %+v gives %v, and the rules %+v", rules, err, g.Rules)
		}
	}
}
