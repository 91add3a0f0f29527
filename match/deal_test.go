package match_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

type fixedDealer struct{ picks []int }

func (d *fixedDealer) Deal(int) []int { return d.picks }

func TestADealerPicksThePairs(t *testing.T) {
	music, dealer := deck.Music(), &fixedDealer{[]int{7, 0}}
	g, err := match.New(music, match.Options{Pairs: 2, Dealer: dealer, Rand: match.Seeded(1)})
	if err != nil {
		t.Fatal(err)
	}
	firsts := map[string]bool{}
	for range 20 {
		firsts[g.Questions()[0].Text] = true
		_ = g.Restart()
	}
	if len(firsts) != 2 || !firsts[music.Pairs[0].Question] || !firsts[music.Pairs[7].Question] {
		t.Errorf("the first questions were %v", firsts)
	}

	before := g.Questions()
	for _, dealer.picks = range [][]int{nil, {1}, {1, 1}, {-1, 0}, {0, len(music.Pairs)}, {1, 2, 3}} {
		if err := g.Restart(); err == nil || !strings.Contains(err.Error(), "dealer") || !slices.Equal(g.Questions(), before) {
			t.Errorf("%v: got %v", dealer.picks, err)
		}
	}
}

func TestAForkIsAGameOfItsOwn(t *testing.T) {
	g, _ := match.New(deck.Music(), match.Options{Pairs: 3, Rand: match.Seeded(5)})
	g.SetTitle("Week 3")
	g.OnGuess(func(match.GuessEvent) { t.Error("a fork has its origin's hooks") })
	fork, err := g.Fork(match.Seeded(5))
	if err != nil || fork.Title() != "Week 3" || !slices.Equal(fork.Answers(), g.Answers()) {
		t.Fatalf("got %v, %v", fork, err)
	}
	if err := fork.Select(0); err != nil || g.Guesses() != 0 {
		t.Errorf("got %v, and %d guesses in the origin", err, g.Guesses())
	}
	if _, err := new(match.Game).Fork(nil); err == nil {
		t.Error("a game with no deck was forked")
	}
}

// Cards that read the same are interchangeable, so the card does not say which pair was missed.
func TestAMatchedPairIsNoLaterMistake(t *testing.T) {
	d := deck.Deck{Pairs: []deck.Pair{{Question: "bank", Answer: "Ufer"}, {Question: "bank", Answer: "Bank"}, {Question: "ox", Answer: "Ochse"}}}
	for seed := range uint64(8) {
		g, _ := match.New(d, match.Options{Rand: match.Seeded(seed)})
		for _, answer := range []string{"Ufer", "Ochse"} {
			_ = g.Select(slices.Index(g.Questions(), match.Card{Text: "bank"}))
			_, _ = g.Answer(slices.Index(g.Answers(), match.Card{Text: answer}))
		}
		if got := fmt.Sprint(g.Mistakes()); got != "[{bank Bank}]" {
			t.Errorf("seed %d: got %s", seed, got)
		}
	}
}
