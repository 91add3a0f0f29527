package main

import (
	"context"

	"github.com/guessing/guessing"
)

// playNumbers runs the classic and accurate commands.
func playNumbers(ctx context.Context, c config) error {
	game, title := &guessing.Game{Rules: guessing.Classic()}, "Guessing Game"
	if c.command == "accurate" {
		game.Rules, title = guessing.Accurate(), "Accurate Guesser"
	}
	override(&game.Rules.Min, c.min)
	override(&game.Rules.Max, c.max)
	override(&game.Rules.Tries, c.tries)
	if _, err := guessing.NewRules(game.Rules.Min, game.Rules.Max, game.Rules.Tries); err != nil {
		return usageError{err}
	}
	if c.seed != nil {
		game.Secret = guessing.Seeded(*c.seed)
	}
	return play(ctx, c, frontEnds{
		title:  title,
		window: func() error { return accurateWindow(ctx, game) },
		dialog: func(d guessing.Dialog) error {
			_, err := guessing.Play(ctx, d, game)
			return err
		},
	})
}
