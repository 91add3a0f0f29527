package dialog

// The number games and the Match Game are played by the library's own Play, in the app's words.

import (
	"cmp"
	"context"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
)

// A leavable is a terminal in which a word leaves the game, as Cancel does in a pop-up.
type leavable struct{ guessing.Dialog }

func (d leavable) Input(ctx context.Context, prompt string) (string, error) {
	typed, err := d.Dialog.Input(ctx, prompt)
	isACard := strings.Contains(strings.ToLower(prompt), ") "+words.LeaveWord+"\n")
	if strings.EqualFold(strings.TrimSpace(typed), words.LeaveWord) && !isACard {
		return "", guessing.ErrCanceled
	}
	return typed, err
}

func (s *session) numbers(ctx context.Context, g *guessing.Game) error {
	d := s.dialog
	if s.Terminal != nil {
		d = leavable{d}
		own, above := g.Messages.Ask, words.HowToLeave+"\n"
		g.Messages.Ask = func(g *guessing.Game, rejected error) string {
			defer func() { above = "" }()
			return above + own(g, rejected)
		}
	}
	_, err := guessing.Play(ctx, d, g)
	s.told = ""
	return cmp.Or(err, guessing.ErrCanceled)
}

func (s *session) board(ctx context.Context, g *match.Game) error {
	d := s.dialog
	if s.Terminal != nil {
		d = leavable{d}
		setApart(g)
	}
	_, err := match.Play(ctx, d, g)
	s.told = ""
	return cmp.Or(err, guessing.ErrCanceled)
}

// setApart gives each prompt of g a blank line above it, and a new deal its title.
func setApart(g *match.Game) {
	above := func() string {
		if g.Guesses() == 0 {
			return "\n" + g.Title() + "\n" + words.HowToLeave + "\n"
		}
		return "\n"
	}
	own := g.Messages
	g.Messages = match.Messages{
		Question: func(g *match.Game, news match.News) string { return above() + own.Question(g, news) },
		Answer:   func(g *match.Game) string { return above() + own.Answer(g) },
		Again:    func(g *match.Game, news match.News) string { return above() + own.Again(g, news) },
		Restart:  func(g *match.Game) string { return above() + own.Restart(g) },
	}
}
