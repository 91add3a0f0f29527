package match_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

func keptGame(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/saved-v1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// describeAll adds the properties to describe.
func describeAll(g *match.Game) string {
	return fmt.Sprint(describe(g), g.Title(), g.ResetTitle(), g.QuestionSide())
}

func restore(from, into *match.Game) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func TestAGameSavedByVersion1PlaysOn(t *testing.T) {
	g, heard := newGame(t, 2, match.Options{}), ""
	g.OnAnswer(func(turn match.Turn) { heard += turn.Answer + " " })
	g.OnResetTitle(func(_, to string) { heard += to + " " })
	must(t, json.Unmarshal([]byte(keptGame(t)), g))
	transcript := play(t, g, guessing.Tally{Won: 2}, "Ochse", "dog", "Hund", "y", "q0", "a0", "q1", "a1", "n")
	const start = "Pets\nGuesses: 3 of 6    Correct: 1 of 3\nWarning: only 3 more after this guess.\nPick the answer to: ox\n  1) Ochse\n  2) Hund\n"
	if !strings.HasPrefix(transcript, start) || heard != "Again Ochse Hund a0 a1 " || g.QuestionSide() != match.Right {
		t.Errorf("heard %q, after\n%s", heard, transcript)
	}
}

func TestAGameSavedByVersion2ResumesAtItsQuestion(t *testing.T) {
	kept, err := os.ReadFile("testdata/saved-v2.json")
	must(t, err)
	g := newGame(t, 2, match.Options{})
	must(t, json.Unmarshal(kept, g))
	g.Messages.Restart = func(*match.Game) string { return "Sure?" }
	if got := play(t, g, guessing.Tally{}, "n", dialogtest.Cancel); !strings.HasPrefix(got, "Sure? n\nPets\nGuesses: 2 of 6    Correct: 1 of 3") {
		t.Errorf("got\n%s", got)
	}
}

func TestARestoredGamePlaysOnAsTheOriginal(t *testing.T) {
	pair := rapid.Custom(func(t *rapid.T) deck.Pair {
		card := rapid.SampledFrom([]string{"a", "b", "<\"é\n", "d"})
		return deck.Pair{Question: card.Draw(t, "question"), Answer: card.Draw(t, "answer")}
	})
	property.Check(t, func(t *rapid.T) {
		d := deck.Deck{Pairs: rapid.SliceOfN(pair, 2, 6).Draw(t, "pairs")}
		o := match.Options{Pairs: rapid.IntRange(1, 4).Draw(t, "dealt"), Limit: rapid.IntRange(4, 8).Draw(t, "limit")}
		seed := rapid.Uint64().Draw(t, "seed")
		newGame := func(o match.Options) *match.Game {
			o.Rand = match.Seeded(seed)
			g, err := match.New(d, o)
			if err != nil {
				t.Fatal(err)
			}
			return g
		}
		// Before every move, the twin goes through a game with other options and back.
		original, twin := newGame(o), newGame(o)
		both := func(move func(*match.Game) error) {
			stranger := newGame(match.Options{})
			if err := restore(twin, stranger); err != nil || describeAll(stranger) != describeAll(original) {
				t.Fatalf("got %v and %s, want %s", err, describeAll(stranger), describeAll(original))
			}
			if err := restore(stranger, twin); err != nil {
				t.Fatal(err)
			}
			if got, want := fmt.Sprint(move(twin), describeAll(twin)), fmt.Sprint(move(original), describeAll(original)); got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 15), 0, 80).Draw(t, "moves") {
			both(func(g *match.Game) error {
				switch n {
				case 13:
					return g.Restart()
				case 14:
					return g.SetQuestionSide(1 - g.QuestionSide())
				case 15:
					g.SetTitle(g.Title() + "!")
					return g.SetResetTitle(g.Title())
				}
				if _, midQuestion := g.Selected(); !midQuestion {
					return g.Select(n % 4)
				}
				_, err := g.Answer(n % 4)
				return err
			})
		}
	})
}

func TestABadSavedGameChangesNothing(t *testing.T) {
	kept := keptGame(t)
	edited := func(from, to string) string { return strings.Replace(kept, from, to, 1) }
	for data, says := range map[string]string{
		kept[:40]:                                     "damaged",
		edited(`"match"`, `"number"`):                 "not a saved match game",
		edited(`"version":1`, `"version":3`):          "version 3",
		`{"game":"match","version":1}`:                "no pairs",
		edited("cat", " "):                            "blank card",
		edited("Katze", "Maus"):                       "not those of its pairs",
		edited(`"limit":6`, `"limit":2`):              "cannot be matched",
		edited(`"warnAt":3`, `"warnAt":7`):            "after the last guess",
		edited(`"warnAt":3`, `"warnAt":-1`):           "warns at guess -1",
		edited(`"side":1`, `"side":2`):                "not Left or Right",
		edited("Again", ""):                           "must not be blank",
		edited("Again", "Sixteen letters!"):           "15 at most",
		edited(`,"picks":[0,1,1,0,2]`, ""):            "lacks the picks",
		edited("2]", `2],"asking":"again"`):           "cannot be at the prompt",
		edited("0,1,1,0,2]", `],"asking":"answered"`): "cannot be at the prompt",
		edited("2]", `2],"notLast":4`):                "no question 4",
		edited("1,0,2]", "0]"):                        "pick 3: that card is already matched",
		edited("1,0,2]", "3]"):                        "pick 3: index 3 is out of range",
		edited("1,0,2]", "1,2,2,0,0]"):                "pick 7: the deal had ended",
	} {
		g := newGame(t, 3, match.Options{})
		g.VetoResetTitle(match.MaxLength(15))
		guess(t, g, true)
		before := describeAll(g)
		if err := g.UnmarshalJSON([]byte(data)); !strings.Contains(fmt.Sprint(err), says) || describeAll(g) != before {
			t.Errorf("%s: got %v, want %q and no change", data, err, says)
		}
	}
}

func TestWhatCannotBeSaved(t *testing.T) {
	garbled := newGame(t, 2, match.Options{})
	garbled.SetTitle("\xff")
	for says, err := range map[string]error{
		"not UTF-8":   restore(garbled, garbled),
		"match.New":   restore(new(match.Game), garbled),
		"has no deck": restore(newGame(t, 2, match.Options{}), new(match.Game)),
	} {
		if !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(keptGame(f))
	f.Fuzz(func(t *testing.T, data string) {
		g, again := newGame(t, 2, match.Options{}), newGame(t, 2, match.Options{})
		if g.UnmarshalJSON([]byte(data)) == nil {
			must(t, restore(g, again))
		}
		if describeAll(g) != describeAll(again) {
			t.Fatalf("got %s, want %s", describeAll(g), describeAll(again))
		}
		_, _ = match.Play(t.Context(), dialogtest.New("1", "1", "1", "1", "y", "1"), g) // no panic
	})
}
