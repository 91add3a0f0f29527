// Package setup makes games from what a person has asked for, by flags or on a
// screen. It knows no front end.
package setup

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Game is the name of a command that plays.
type Game string

// The games, and the menu of them all.
const (
	Menu     Game = "menu"
	Classic  Game = "classic"
	Accurate Game = "accurate"
	Match    Game = "match"
	Learn    Game = "learn"
)

// NeedsList reports whether g is played with cards.
func (g Game) NeedsList() bool { return g == Match || g == Learn }

// A Plan says what to play. A nil or zero field takes its default.
type Plan struct {
	Game Game
	Seed *uint64

	Min, Max, Tries *int

	List              *List // without one, the player picks a subject
	Pairs             int
	Reverse           bool
	Title, ResetTitle *string
	QuestionSide      match.Side
	Record            string

	shared *match.Game
}

// With returns p for another game.
func (p Plan) With(g Game) Plan {
	p.Game = g
	return p
}

// On returns p for another list.
func (p Plan) On(list *List) Plan {
	p.List, p.shared = list, nil
	return p
}

// Check returns the error of a flag that no game or list could satisfy.
func (p Plan) Check() (err error) {
	if p.Game.NeedsList() {
		_, err = p.On(Subjects()[0]).Match()
	} else {
		_, err = p.Numbers()
	}
	return err
}

// Numbers makes Accurate Guesser, or else the classic game.
func (p Plan) Numbers() (*guessing.Game, error) {
	usual := guessing.Classic()
	if p.Game == Accurate {
		usual = guessing.Accurate()
	}
	rules, err := guessing.NewRules(*cmp.Or(p.Min, &usual.Min), *cmp.Or(p.Max, &usual.Max), *cmp.Or(p.Tries, &usual.Tries))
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

// Shared returns p, whose Match Games then have one copy of the list between them.
func (p Plan) Shared() (_ Plan, err error) {
	p.shared, err = p.Match()
	return p, err
}

// Lesson reads the learning record, and makes a lesson of p.List.
func (p Plan) Lesson() (*learn.Lesson, error) {
	record := p.Record
	if record == "" {
		var err error
		if record, err = settings.Path("learning.txt"); err != nil {
			return nil, fmt.Errorf("there is no folder for the learning record (%w): name a file with --progress", err)
		}
	}
	lesson, err := learn.New(p.Deck(), learn.Options{Game: match.Options{Pairs: p.Pairs, Rand: p.source()}, Record: learn.File(record)})
	if err != nil {
		return nil, err
	}
	return lesson, p.setProperties(lesson.Game())
}

// Cards makes the game of a plan that needs a list, and its lesson if it is to Learn.
func (p Plan) Cards() (*match.Game, *learn.Lesson, error) {
	if p.Game != Learn {
		game, err := p.Match()
		return game, nil, err
	}
	lesson, err := p.Lesson()
	if err != nil {
		return nil, nil, err
	}
	return lesson.Game(), lesson, nil
}

// Deck returns p.List in the direction in which it is to be played.
func (p Plan) Deck() deck.Deck {
	if p.Reverse {
		return p.List.Deck.Reversed()
	}
	return p.List.Deck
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
