package deck_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/guessing/guessing/match/deck"
)

func ExampleRead() {
	file := strings.NewReader("Term;Definition\nKäse;cheese\nGabel;\nLöffel;spoon\n")
	d, notes, err := deck.Read(file, deck.Options{})
	fmt.Println(d.Pairs, err)
	fmt.Println(notes)
	// Output:
	// [{Käse cheese} {Löffel spoon}] <nil>
	// [line 3: left out, as one side has no text]
}

func TestBuiltInDecksRepeatNoCard(t *testing.T) {
	for _, d := range []deck.Deck{deck.Music(), deck.Movies()} {
		cards := map[string]bool{}
		for _, pair := range d.Pairs {
			cards[pair.Question], cards[pair.Answer] = true, true
		}
		if len(d.Pairs) < 30 || len(cards) != 2*len(d.Pairs) || cards[""] {
			t.Errorf("%s has %d pairs, with %d different cards", d.Name, len(d.Pairs), len(cards))
		}
	}
}

// Noted seeds deal from these decks by position. Only a correction in place may
// change the sum.
func TestBuiltInDecksNeverChange(t *testing.T) {
	deck.Music().Pairs[0].Answer = "a caller's own copy"
	if got, want := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, deck.Music(), deck.Movies()))), "a7c8f4a299e4656e"; got != want {
		t.Errorf("the sum is %s, want %s", got, want)
	}
}

func TestReversedIsACopy(t *testing.T) {
	d := deck.Deck{Name: "Pets", Pairs: []deck.Pair{{Question: "cat", Answer: "Katze"}}}
	if got := fmt.Sprint(d.Reversed(), d); got != "{Pets [{Katze cat}]} {Pets [{cat Katze}]}" {
		t.Errorf("got %s", got)
	}
}
