package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
)

// Options shape a game. A zero field takes its default.
type Options struct {
	// Pairs is how many pairs to deal: 10 by default, and at most the whole deck.
	Pairs int
	// Limit is the number of guesses: by default 20, or twice the pairs dealt
	// if that is more.
	Limit int
	// WarnAt is the guess that brings a warning: by default Limit − 5, which
	// is never for a Limit of 5 or less.
	WarnAt int
	// Rand deals the cards. The same deck and source give the same deals in
	// every release. By default they are random.
	Rand *rand.Rand
}

// Seeded returns an [Options.Rand] that deals as the guessing command does for
// this --seed, on every platform and in every release.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func (o Options) withDefaults(deckSize int) (Options, error) {
	if min(o.Pairs, o.Limit, o.WarnAt) < 0 {
		return o, fmt.Errorf("none of Pairs (%d), Limit (%d) and WarnAt (%d) may be negative", o.Pairs, o.Limit, o.WarnAt)
	}
	o.Pairs = min(cmp.Or(o.Pairs, 10), deckSize)
	o.Limit = cmp.Or(o.Limit, max(20, 2*o.Pairs))
	o.WarnAt = cmp.Or(o.WarnAt, max(0, o.Limit-5))
	if o.Rand == nil {
		o.Rand = Seeded(rand.Uint64())
	}
	return o, o.checkLimits()
}

func (o Options) checkLimits() error {
	switch {
	case o.Limit < o.Pairs:
		return fmt.Errorf("%d pairs cannot be matched in %d guesses", o.Pairs, o.Limit)
	case o.WarnAt > o.Limit:
		return fmt.Errorf("a warning at guess %d would come after the last guess, %d", o.WarnAt, o.Limit)
	}
	return nil
}

// deal draws from Rand in an order that noted seeds depend on.
func (g *Game) deal() {
	var pairs []deck.Pair
	for _, i := range g.options.Rand.Perm(len(g.deck))[:g.options.Pairs] {
		pairs = append(pairs, g.deck[i])
	}
	var answers []string
	for _, i := range g.options.Rand.Perm(len(pairs)) {
		answers = append(answers, pairs[i].Answer)
	}
	g.round = newRound(pairs, answers)
}

func newRound(pairs []deck.Pair, answers []string) round {
	r := round{state: guessing.Playing, dealt: pairs, unmatched: slices.Clone(pairs)}
	for i, pair := range pairs {
		r.questions = append(r.questions, Card{Text: pair.Question})
		r.answers = append(r.answers, Card{Text: answers[i]})
	}
	return r
}
