// Package setup turns what a person has asked for, by flags or on a screen, into a list and a game.
// It knows nothing of screens.
package setup

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Game is what is played. The values from Menu to Learn are also the names of commands.
type Game string

// The games, and the menu of them all.
const (
	Menu     Game = "menu"
	Classic  Game = "classic"
	Accurate Game = "accurate"
	Match    Game = "match"
	Learn    Game = "learn"
	Write    Game = "write"
	Test     Game = "test"
	Report   Game = "report" // the report of a lesson
)

// IsNumbers reports whether g is a number game.
func (g Game) IsNumbers() bool { return g == Classic || g == Accurate }

// NeedsList reports whether g is played with cards.
func (g Game) NeedsList() bool { return g == Match || g.Teaches() }

// Teaches reports whether g has a lesson.
func (g Game) Teaches() bool { return g == Learn || g == Write || g == Test || g == Report }

// A Plan says what to play. A nil or zero field takes its default.
type Plan struct {
	Game Game
	Seed *uint64

	Min, Max, Tries *int

	List              *List // if it is nil, the player picks a subject
	Pairs             int
	Reverse           bool
	Title, ResetTitle *string
	QuestionSide      match.Side
	Record            string // the path of the learning record, if not the learner's own
	Learner           string // is "" for the first learner
	Judging           typed.Rules

	shared *match.Game
}

// With returns p for another game.
func (p Plan) With(g Game) Plan {
	p.Game = g
	return p
}

// Home returns the plan of the menu, with those fields of p that hold for every game.
func (p Plan) Home() Plan {
	return Plan{Game: Menu, Seed: p.Seed, Record: p.Record, Learner: p.Learner}
}

// WithRules returns p with this range and number of tries.
func (p Plan) WithRules(r guessing.Rules) Plan {
	p.Min = &r.Min
	p.Max = &r.Max
	p.Tries = &r.Tries
	return p
}

// OwnRules returns the rules of p's number game. It reports false if p leaves all of them as they usually are.
func (p Plan) OwnRules() (guessing.Rules, bool) {
	if cmp.Or(p.Min, p.Max, p.Tries) == nil {
		return guessing.Rules{}, false
	}
	game, err := p.Numbers()
	if err != nil {
		return guessing.Rules{}, false
	}
	return game.Rules, true
}

// On returns p for another list.
func (p Plan) On(list *List) Plan {
	p.List, p.shared = list, nil
	return p
}

// Check returns the error of a flag that no game or list could satisfy.
func (p Plan) Check() (err error) {
	switch {
	case p.Game.NeedsList():
		_, err = p.On(Subjects()[0]).Match()
	case p.Game.IsNumbers():
		_, err = p.Numbers()
	}
	return err
}

// Numbers makes a number game.
func (p Plan) Numbers() (*guessing.Game, error) {
	var usual guessing.Rules
	switch p.Game {
	case Classic:
		usual = guessing.Classic()
	case Accurate:
		usual = guessing.Accurate()
	default:
		return nil, fmt.Errorf("%q is no number game", p.Game)
	}
	lo, hi, tries := cmp.Or(p.Min, &usual.Min), cmp.Or(p.Max, &usual.Max), cmp.Or(p.Tries, &usual.Tries)
	rules, err := guessing.NewRules(*lo, *hi, *tries)
	game := &guessing.Game{Rules: rules}
	if p.Seed != nil {
		game.Secret = guessing.Seeded(*p.Seed)
	}
	return game, err
}

// Match makes a Match Game of p.List.
func (p Plan) Match() (*match.Game, error) {
	if p.shared != nil {
		return p.shared.Fork(p.source())
	}
	game, err := match.New(p.Deck(), match.Options{Pairs: p.Pairs, Rand: p.source()})
	if err != nil {
		return nil, err
	}
	return game, p.setProperties(game)
}

// Shared returns a copy of p whose Match Games all share one copy of the list.
func (p Plan) Shared() (_ Plan, err error) {
	p.shared, err = p.Match()
	return p, err
}

// Lesson makes a lesson of p.List. If record is nil, the answers last only as long as the lesson.
func (p Plan) Lesson(record learn.Record) (*learn.Lesson, error) {
	o := learn.Options{
		Game:            match.Options{Pairs: p.Pairs, Rand: p.source()},
		Record:          record,
		Elsewhere:       p.OtherUnits(),
		Whole:           p.Judging.Whole,
		IgnoreAccents:   p.Judging.IgnoreAccents,
		NoInstantRepeat: true,
	}
	lesson, err := learn.New(p.Deck(), o)
	if err != nil {
		return nil, err
	}
	return lesson, p.setProperties(lesson.Game())
}

// OtherUnits returns the pairs of all the list's units, if only a part of the list is played.
// Otherwise it returns nil.
func (p Plan) OtherUnits() []deck.Pair {
	if p.List.Options.Units == nil && len(p.List.Sheets) < 2 {
		return nil
	}
	var all deck.Deck
	for _, unit := range p.List.Units {
		all.Pairs = append(all.Pairs, unit.Pairs...)
	}
	if p.Reverse {
		all = all.Reversed()
	}
	return all.Pairs
}

// Deck returns p.List in the direction in which it is to be played.
func (p Plan) Deck() deck.Deck {
	if p.Reverse {
		return p.List.Deck.Reversed()
	}
	return p.List.Deck
}

// FirstPair returns the first pair of [Plan.Deck], without a copy of the deck.
func (p Plan) FirstPair() deck.Pair {
	first := p.List.Deck.Pairs[0]
	if p.Reverse {
		return deck.Pair{Question: first.Answer, Answer: first.Question}
	}
	return first
}

func (p Plan) source() *rand.Rand {
	if p.Seed == nil {
		return nil
	}
	return match.Seeded(*p.Seed)
}

func (p Plan) setProperties(game *match.Game) error {
	const longestResetTitle = 15 // keeps the restart button to a button's size
	game.VetoResetTitle(match.MaxLength(longestResetTitle))
	if p.Title != nil {
		game.SetTitle(*p.Title)
	}
	if p.ResetTitle != nil {
		if err := game.SetResetTitle(*p.ResetTitle); err != nil {
			return fmt.Errorf("--reset-title: %w", err)
		}
	}
	return game.SetQuestionSide(p.QuestionSide)
}
