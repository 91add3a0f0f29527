package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
)

// Options configure a game. A zero field takes its default.
type Options struct {
	// Pairs is how many pairs to deal: 10 by default, and at most the whole deck.
	Pairs int
	// Limit is the number of guesses: by default 20, or twice the pairs dealt
	// if that is more.
	Limit int
	// WarnAt is the number of the guess that brings a warning. By default it is Limit − 5. With a
	// Limit of 5 or less, the default is no warning.
	WarnAt int
	// Rand deals the cards. The same deck and the same source give the same deals in every release.
	// If Rand is nil, the deals are random.
	Rand *rand.Rand
	// Dealer picks the pairs of each deal, and Rand then only shuffles them. If Dealer is nil, Rand
	// picks the pairs too.
	Dealer Dealer
}

// A Dealer picks pairs by something other than chance, as package learn does.
// It may also be a [NotLastDealer].
type Dealer interface {
	// Deal returns n different indexes in the deck's pairs.
	Deal(n int) []int
}

// A NotLastDealer is a Dealer that can keep the player from leaving a certain pair for last. The
// last pair has only one answer left, so matching it does not show that the player knows it. See
// [Game.Required].
type NotLastDealer interface {
	Dealer
	// NotLast is called after each Deal. It returns one of the indexes that Deal
	// returned, or false if any pair may be last.
	NotLast() (index int, ok bool)
}

// A lessonDealer is the Dealer of a learn.Lesson, which records the answers to one game on one list.
type lessonDealer interface{ TeachesOneGame() }

func (g *Game) belongsToLesson() bool {
	_, isLesson := g.options.Dealer.(lessonDealer)
	return isLesson
}

// Seeded returns an [Options.Rand] that gives the same deals as the guessing command with this
// --seed, on every platform and in every release.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func orRandom(r *rand.Rand) *rand.Rand {
	if r == nil {
		return Seeded(rand.Uint64())
	}
	return r
}

func (o Options) withDefaults(deckSize int) (Options, error) {
	if min(o.Pairs, o.Limit, o.WarnAt) < 0 {
		const format = "none of Pairs (%d), Limit (%d) and WarnAt (%d) may be negative"
		return o, fmt.Errorf(format, o.Pairs, o.Limit, o.WarnAt)
	}
	o.Pairs = min(cmp.Or(o.Pairs, 10), deckSize)
	o.Limit = cmp.Or(o.Limit, max(20, 2*o.Pairs))
	o.WarnAt = cmp.Or(o.WarnAt, max(0, o.Limit-5))
	o.Rand = orRandom(o.Rand)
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

// deal begins a new round. Do not change the order in which it draws from Rand: a seed must give
// the same deal in every release.
func (g *Game) deal() error {
	picks, err := g.pick(g.options.Pairs)
	if err != nil {
		return err
	}
	var pairs []deck.Pair
	for _, i := range picks {
		pairs = append(pairs, g.deck[i])
	}
	var answers []string
	for _, i := range g.options.Rand.Perm(len(pairs)) {
		answers = append(answers, pairs[i].Answer)
	}
	g.round = newRound(pairs, answers)
	g.findListed()
	if dealer, ok := g.options.Dealer.(NotLastDealer); ok {
		if pair, ok := dealer.NotLast(); ok {
			g.notLast = 1 + slices.Index(picks, pair)
		}
	}
	return nil
}

// findListed finds the pairs of the deck that the dealt cards can form. It goes through the deck
// once for each deal, so that a guess does not have to.
func (g *Game) findListed() {
	questions, answers := map[string]bool{}, map[string]bool{}
	g.listed = map[deck.Pair]bool{}
	for _, pair := range g.dealt {
		questions[pair.Question] = true
		answers[pair.Answer] = true
		g.listed[pair] = true
	}
	for _, pair := range g.deck {
		if questions[pair.Question] && answers[pair.Answer] {
			g.listed[pair] = true
		}
	}
}

func (g *Game) pick(n int) ([]int, error) {
	if g.options.Dealer == nil {
		return g.options.Rand.Perm(len(g.deck))[:n], nil
	}
	picks := slices.Sorted(slices.Values(g.options.Dealer.Deal(n)))
	if len(picks) != n || picks[0] < 0 || picks[n-1] >= len(g.deck) || len(slices.Compact(picks)) != n {
		return nil, fmt.Errorf("the dealer did not pick %d different pairs of the deck's %d", n, len(g.deck))
	}
	g.options.Rand.Shuffle(n, func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
	return picks, nil
}

func newRound(pairs []deck.Pair, answers []string) round {
	r := round{state: guessing.Playing, dealt: pairs, unmatched: slices.Clone(pairs)}
	for i, pair := range pairs {
		r.questions = append(r.questions, Card{Text: pair.Question})
		r.answers = append(r.answers, Card{Text: answers[i]})
	}
	return r
}
