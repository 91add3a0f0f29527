// Package match is the Match Game: the player pairs questions with their
// answers, within a limit on guesses.
//
// A [Game] knows the rules and does no I/O. [Play] plays one on any
// [guessing.Dialog]. Package deck supplies the pairs.
package match

import (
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

// A Card is a question or an answer on the table.
type Card struct {
	Text    string
	Matched bool
}

// A Turn is a completed guess: the texts of its two cards, and whether they go together.
type Turn struct {
	Question, Answer string
	Correct          bool
}

// A Game is the state machine of the Match Game. A guess is [Game.Select]
// followed by [Game.Answer].
//
// Make one with [New]. It is not safe for concurrent use.
type Game struct {
	// Messages supply the text of the prompts of [Play].
	Messages Messages

	deck    []deck.Pair // never changed, so games may share it
	options Options
	round
	// ended is the finished deal whose result Play has yet to tell, or nil. It is kept
	// apart from round, as a listener may deal afresh before Play sees the result.
	ended *round

	title, resetTitle string
	side              Side
	hooks
}

// A round is one deal, and what has been played of it.
type round struct {
	state              guessing.State
	dealt, unmatched   []deck.Pair
	questions, answers []Card
	selected           *int
	moves              []move
	listed             map[deck.Pair]bool // the pairs of the list that the cards can form
	notLast            int                // the question that must not be left for last, counted from 1; or 0
	asking             asking
	restored           bool // the next call of Play begins with what it was asking
}

// A move is a Turn with the places of its cards.
type move struct {
	Turn
	question, answer int
}

var errNoDeck = errors.New("the game has no deck: make it with match.New")

// New deals a game from a copy of d. It returns an error if d has fewer than two pairs or a blank
// card. It also returns an error if an option is negative, if Limit is less than the number of
// pairs dealt, if WarnAt is greater than Limit, or if the Dealer does not return the indexes that
// it was asked for.
func New(d deck.Deck, o Options) (*Game, error) {
	if len(d.Pairs) < 2 {
		return nil, fmt.Errorf("a deck needs two pairs or more, and this one has %d", len(d.Pairs))
	}
	if i := slices.IndexFunc(d.Pairs, hasBlankSide); i >= 0 {
		return nil, fmt.Errorf("pair %d of the deck has a blank side", i+1)
	}
	o, err := o.withDefaults(len(d.Pairs))
	if err != nil {
		return nil, err
	}
	g := &Game{deck: slices.Clone(d.Pairs), options: o, title: "Match Game", resetTitle: "Restart Game"}
	if err := g.deal(); err != nil {
		return nil, err
	}
	return g, nil
}

// Fork deals another game like g, with r as its [Options.Rand] and no hooks. The two games share
// their deck and any Dealer, so a server can give each visitor a game without a copy of the deck.
// Calls of Fork may run concurrently, as long as g is not changed.
//
// It returns the errors of [New]. It also refuses the game of a learn.Lesson, because the lesson
// would not record the answers to the fork.
func (g *Game) Fork(r *rand.Rand) (*Game, error) {
	switch {
	case g.state == guessing.Initial:
		return nil, errNoDeck
	case g.belongsToLesson():
		return nil, errors.New("a lesson's game cannot be forked: give each player a lesson from learn.New")
	}
	fork := &Game{
		Messages: g.Messages, deck: g.deck, options: g.options,
		title: g.title, resetTitle: g.resetTitle, side: g.side,
	}
	fork.options.Rand = orRandom(r)
	if err := fork.deal(); err != nil {
		return nil, err
	}
	return fork, nil
}

// Restart deals afresh. It returns [ErrMidQuestion] between Select and Answer, and an error if the
// Dealer does not return the indexes that it was asked for.
func (g *Game) Restart() error {
	switch {
	case g.state == guessing.Initial:
		return errNoDeck
	case g.selected != nil:
		return ErrMidQuestion
	}
	return g.deal()
}

// Select picks a question by its index in [Game.Questions]. It counts the guess, and calls the
// listeners of [Game.OnGuess].
//
// It returns [guessing.ErrNotPlaying], [ErrMidQuestion], [ErrMatched], or an error matching
// [guessing.ErrOutOfRange] for a wrong index.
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
	g.selected, g.asking = &question, askingPlainly
	count := g.Guesses()
	announce(&g.hooks, g.onGuess, GuessEvent{Count: count, Warn: count == g.WarnAt(), Last: count == g.Limit()})
	g.deliver()
	return nil
}

// Reselect moves the pick to another question, within the same guess. It calls
// no listener. Its errors are those of [Game.Answer].
func (g *Game) Reselect(question int) error {
	if err := g.checkMidQuestion(g.questions, question); err != nil {
		return err
	}
	g.selected = &question
	return nil
}

// Answer completes the guess with an index in [Game.Answers]. The guess is
// correct if its two texts form a dealt pair that is not yet matched, so cards
// that read the same are interchangeable. The game is finished by the last
// match or the last guess. Answer calls the listeners of [Game.OnAnswer], and at
// the finish those of [Game.OnFinish].
//
// A guess that is not correct may still be a pair of the list: see [Game.AlsoRight].
//
// It returns [guessing.ErrNotPlaying], [ErrNoQuestion], [ErrMatched], or an
// error matching [guessing.ErrOutOfRange] for a wrong index.
func (g *Game) Answer(answer int) (correct bool, err error) {
	if err := g.checkMidQuestion(g.answers, answer); err != nil {
		return false, err
	}
	question := *g.selected
	q, a := &g.questions[question], &g.answers[answer]
	g.selected = nil
	if i := slices.Index(g.unmatched, deck.Pair{Question: q.Text, Answer: a.Text}); i >= 0 {
		g.unmatched = slices.Delete(g.unmatched, i, i+1)
		q.Matched, a.Matched = true, true
	}
	turn := Turn{Question: q.Text, Answer: a.Text, Correct: a.Matched}
	g.moves = append(g.moves, move{turn, question, answer})
	announce(&g.hooks, g.onAnswer, turn)
	if len(g.unmatched) == 0 || len(g.moves) == g.Limit() {
		g.state = guessing.Finished
		if g.ended == nil {
			g.ended = new(g.round)
		}
		result := Result{Won: g.Won(), Guesses: g.Guesses(), Mistakes: g.Mistakes(), Missed: g.Missed()}
		announce(&g.hooks, g.onFinish, result)
	}
	g.deliver()
	return turn.Correct, nil
}

// checkMidQuestion returns why a guess that is under way cannot take this card, or nil.
func (g *Game) checkMidQuestion(cards []Card, i int) error {
	switch {
	case g.state != guessing.Playing:
		return guessing.ErrNotPlaying
	case g.selected == nil:
		return ErrNoQuestion
	}
	return available(cards, i)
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

func hasBlankSide(p deck.Pair) bool { return blank(p.Question) || blank(p.Answer) }

func blank(s string) bool { return strings.TrimSpace(s) == "" }
