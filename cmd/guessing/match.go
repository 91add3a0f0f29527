package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// longestResetTitle keeps the restart button to a button's size.
const longestResetTitle = 15

// playMatch runs the match command.
func playMatch(ctx context.Context, c config) error {
	decks, err := loadDecks(c)
	if err != nil {
		return err
	}
	// Every game is made now, so that a bad flag is refused before any prompt.
	names, games := make([]string, len(decks)), make([]*match.Game, len(decks))
	for i, d := range decks {
		names[i] = d.Name
		if games[i], err = newMatch(d, c); err != nil {
			return usageError{err}
		}
	}
	return play(ctx, c, frontEnds{
		title:  games[0].Title(),
		window: func() error { return matchWindow(ctx, names, games) },
		dialog: func(d guessing.Dialog) error { return playSubject(ctx, d, names, games) },
	})
}

// playSubject plays one of games, which the player picks by name if there are several.
func playSubject(ctx context.Context, d guessing.Dialog, names []string, games []*match.Game) (err error) {
	picked := 0
	if len(games) > 1 {
		picked, err = guessing.Choose(ctx, d, "Pick a subject:", names)
	}
	if err == nil {
		_, err = match.Play(ctx, d, games[picked])
	}
	if errors.Is(err, guessing.ErrCanceled) {
		return nil
	}
	return err
}

func newMatch(d deck.Deck, c config) (*match.Game, error) {
	options := match.Options{Pairs: c.pairs}
	if c.seed != nil {
		options.Rand = match.Seeded(*c.seed)
	}
	if c.reverse {
		d = d.Reversed()
	}
	game, err := match.New(d, options)
	if err != nil {
		return nil, err
	}
	game.VetoResetTitle(match.MaxLength(longestResetTitle))
	if c.title != nil {
		game.SetTitle(*c.title)
	}
	if c.resetTitle != nil {
		if err := game.SetResetTitle(*c.resetTitle); err != nil {
			return nil, fmt.Errorf("--reset-title: %w", err)
		}
	}
	if c.questionSide == "right" {
		return game, game.SetQuestionSide(match.Right)
	}
	return game, nil
}
