// Package match is the Match Game: the player pairs questions with their
// answers, within a limit on guesses.
//
// A [Game] knows the rules and does no I/O. [Play] plays one on any
// [guessing.Dialog]. Package deck supplies the pairs.
package match

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
)

// The errors for a move that is not allowed, worded for a player. Such a move
// changes nothing. Test for them with [errors.Is].
var (
	ErrMidQuestion = errors.New("answer the picked question first")
	ErrNoQuestion  = errors.New("pick a question first")
	ErrMatched     = errors.New("that card is already matched")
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

// A Card is a question or an answer on the table.
type Card struct {
	Text    string
	Matched bool
}

// A Game is the state machine of the Match Game. A guess is [Game.Select]
// followed by [Game.Answer].
//
// Make one with [New]. It is not safe for concurrent use.
type Game struct {
	deck    []deck.Pair
	options Options

	state              guessing.State
	questions, answers []Card
	unmatched          []deck.Pair
	selected           *int
	guesses            int

	title, resetTitle string
	side              Side
	vetoes            hooks[func(from, to string) error]
	onResetTitle      hooks[func(from, to string)]
	onGuess           hooks[func(GuessEvent)]
}

// New deals a game from a copy of d. It returns an error if d has fewer than
// two pairs or a blank card, or if an option is negative, Limit is less than
// the pairs dealt, or WarnAt is beyond Limit.
func New(d deck.Deck, o Options) (*Game, error) {
	if len(d.Pairs) < 2 {
		return nil, fmt.Errorf("a deck needs two pairs or more, and this one has %d", len(d.Pairs))
	}
	if i := slices.IndexFunc(d.Pairs, func(p deck.Pair) bool { return blank(p.Question) || blank(p.Answer) }); i >= 0 {
		return nil, fmt.Errorf("pair %d of the deck has a blank side", i+1)
	}
	o, err := o.withDefaults(len(d.Pairs))
	if err != nil {
		return nil, err
	}
	g := &Game{deck: slices.Clone(d.Pairs), options: o, title: "Match Game", resetTitle: "Restart Game"}
	g.deal()
	return g, nil
}

func (o Options) withDefaults(deckSize int) (Options, error) {
	if min(o.Pairs, o.Limit, o.WarnAt) < 0 {
		return o, fmt.Errorf("none of Pairs (%d), Limit (%d) and WarnAt (%d) may be negative", o.Pairs, o.Limit, o.WarnAt)
	}
	o.Pairs = min(cmp.Or(o.Pairs, 10), deckSize)
	o.Limit = cmp.Or(o.Limit, max(20, 2*o.Pairs))
	o.WarnAt = cmp.Or(o.WarnAt, o.Limit-5)
	if o.Rand == nil {
		o.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	switch {
	case o.Limit < o.Pairs:
		return o, fmt.Errorf("%d pairs cannot be matched in %d guesses", o.Pairs, o.Limit)
	case o.WarnAt > o.Limit:
		return o, fmt.Errorf("a warning at guess %d would come after the last guess, %d", o.WarnAt, o.Limit)
	}
	return o, nil
}

// deal draws from Rand in an order that noted seeds depend on.
func (g *Game) deal() {
	g.questions, g.answers, g.unmatched = nil, nil, nil
	for _, i := range g.options.Rand.Perm(len(g.deck))[:g.options.Pairs] {
		g.unmatched = append(g.unmatched, g.deck[i])
		g.questions = append(g.questions, Card{Text: g.deck[i].Question})
	}
	for _, i := range g.options.Rand.Perm(g.options.Pairs) {
		g.answers = append(g.answers, Card{Text: g.unmatched[i].Answer})
	}
	g.state, g.guesses = guessing.Playing, 0
}

// Restart deals afresh. It returns [ErrMidQuestion] between Select and Answer.
func (g *Game) Restart() error {
	switch {
	case g.state == guessing.Initial:
		return errors.New("the game has no deck: make it with match.New")
	case g.selected != nil:
		return ErrMidQuestion
	}
	g.deal()
	return nil
}

// Select picks a question by its index in [Game.Questions]. That counts the
// guess, and calls the listeners of [Game.OnGuess].
//
// It returns [guessing.ErrNotPlaying], [ErrMidQuestion], [ErrMatched], or an
// error matching [guessing.ErrOutOfRange] for a wrong index.
func (g *Game) Select(question int) error {
	switch {
	case g.state != guessing.Playing:
		return guessing.ErrNotPlaying
	case g.selected != nil:
		return ErrMidQuestion
	}
	if err := available(g.questions, question); err != nil {
		return err
	}
	g.selected = &question
	g.guesses++
	event := GuessEvent{Count: g.guesses, Warn: g.guesses == g.options.WarnAt, Last: g.guesses == g.options.Limit}
	for listener := range g.onGuess.all {
		listener(event)
	}
	return nil
}

// Answer completes the guess with an index in [Game.Answers]. The guess is
// correct if its two texts form a dealt pair that is not yet matched, so cards
// that read the same are interchangeable. The game is finished by the last
// match or the last guess.
//
// It returns [guessing.ErrNotPlaying], [ErrNoQuestion], [ErrMatched], or an
// error matching [guessing.ErrOutOfRange] for a wrong index.
func (g *Game) Answer(answer int) (correct bool, err error) {
	switch {
	case g.state != guessing.Playing:
		return false, guessing.ErrNotPlaying
	case g.selected == nil:
		return false, ErrNoQuestion
	}
	if err := available(g.answers, answer); err != nil {
		return false, err
	}
	q, a := &g.questions[*g.selected], &g.answers[answer]
	g.selected = nil
	if i := slices.Index(g.unmatched, deck.Pair{Question: q.Text, Answer: a.Text}); i >= 0 {
		g.unmatched = slices.Delete(g.unmatched, i, i+1)
		q.Matched, a.Matched = true, true
	}
	if len(g.unmatched) == 0 || g.guesses == g.options.Limit {
		g.state = guessing.Finished
	}
	return a.Matched, nil
}

func available(cards []Card, i int) error {
	switch {
	case i < 0 || i >= len(cards):
		return fmt.Errorf("index %d is %w for %d cards", i, guessing.ErrOutOfRange, len(cards))
	case cards[i].Matched:
		return ErrMatched
	}
	return nil
}

// Questions returns a copy of the questions. Matched ones keep their places.
func (g *Game) Questions() []Card { return slices.Clone(g.questions) }

// Answers returns a copy of the shuffled answers. Matched ones keep their places.
func (g *Game) Answers() []Card { return slices.Clone(g.answers) }

// Selected returns the question that awaits its answer, or 0 and false.
func (g *Game) Selected() (question int, ok bool) {
	if g.selected == nil {
		return 0, false
	}
	return *g.selected, true
}

// State returns [guessing.Playing] or [guessing.Finished].
func (g *Game) State() guessing.State { return g.state }

// Won reports whether every pair is matched.
func (g *Game) Won() bool { return g.state == guessing.Finished && len(g.unmatched) == 0 }

// Guesses returns how many questions have been picked in this deal.
func (g *Game) Guesses() int { return g.guesses }

// Limit returns how many guesses a deal allows.
func (g *Game) Limit() int { return g.options.Limit }

// Correct returns how many pairs are matched.
func (g *Game) Correct() int { return len(g.questions) - len(g.unmatched) }

// Missed returns the pairs that a finished game left unmatched, and nil while
// it is being played.
func (g *Game) Missed() []deck.Pair {
	if g.state != guessing.Finished {
		return nil
	}
	return slices.Clone(g.unmatched)
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }
