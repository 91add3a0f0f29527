// Package dialogs plays what the command offers on any [guessing.Dialog].
package dialogs

import (
	"cmp"
	"context"
	"errors"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match"
)

// A Host leads one player through menus and games.
type Host struct {
	// Dialog returns the dialog for a game of this title.
	Dialog func(title string) guessing.Dialog
	// Terminal is whether that shows no title, and keeps earlier prompts in sight.
	Terminal bool
	// Piped is whether a script plays. The released games then keep their prompts.
	Piped bool
	// InClass is whether others share this program, and so nobody can learn.
	InClass bool

	// PickFile asks for the path of a list. Without it none can be opened, and
	// Settings are not used.
	PickFile func(context.Context) (string, error)
	Settings *settings.Store
	// Tablets serves a game until the player stops it. Without it, that is not offered.
	Tablets func(context.Context, setup.Plan) error
}

// Run plays p until the player has had enough, which is no error.
func (h Host) Run(ctx context.Context, p setup.Plan) (err error) {
	if p.Game == setup.Menu {
		err = h.menu(ctx, p)
	} else {
		if h.Piped {
			h.PickFile = nil
		}
		err = h.play(ctx, p)
	}
	if errors.Is(err, guessing.ErrCanceled) {
		return nil
	}
	return err
}

func (h Host) dialog(p setup.Plan) guessing.Dialog { return h.Dialog(words.Title(p)) }

func (h Host) play(ctx context.Context, p setup.Plan) error {
	p, err := h.withList(ctx, p)
	if err != nil {
		return err
	}
	if p.Game.NeedsList() {
		return h.playCards(ctx, p)
	}
	game, err := p.Numbers()
	if err == nil {
		_, err = guessing.Play(ctx, h.dialog(p), game)
	}
	return err
}

func (h Host) playCards(ctx context.Context, p setup.Plan) error {
	game, lesson, err := p.Cards()
	if err != nil {
		return err
	}
	if !h.Piped || lesson != nil {
		game.Messages = words.Match(lesson, h.Terminal)
	}
	_, err = match.Play(ctx, h.dialog(p), game)
	return cmp.Or(err, words.Lost(lesson))
}
