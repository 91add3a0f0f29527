package dialog

import (
	"context"
	"slices"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A leavable is a terminal in which a word leaves the game, as Cancel does in a pop-up.
type leavable struct{ guessing.Dialog }

func (d leavable) Input(ctx context.Context, prompt string) (string, error) {
	typed, err := d.Dialog.Input(ctx, prompt)
	if isLeaveWord(typed) {
		return "", guessing.ErrCanceled
	}
	return typed, err
}

func isLeaveWord(text string) bool {
	return strings.EqualFold(strings.TrimSpace(text), words.LeaveWord)
}

// numbers asks for one guess. The first prompt of a round in a terminal says how to leave.
func (s *session) numbers(ctx context.Context, n *view.Numbers, isFirst bool) error {
	var howToLeave string
	if s.Terminal != nil {
		s.dialog = leavable{s.dialog}
	}
	if s.Terminal != nil && isFirst {
		howToLeave = words.HowToLeave
	}
	typed, err := s.dialog.Input(ctx, words.Lines(s.told, howToLeave, n.Prompt))
	s.told = ""
	if err != nil {
		return err
	}
	n.Guess.Text = typed
	n.Guess.Problem = ""
	n.Submit.Do()
	return nil
}

// board asks for one card. The first prompt of a deal in a terminal has the title, and says how to leave.
func (s *session) board(ctx context.Context, b *view.Board, title string, isFirst bool) error {
	prompt := b.Prompt
	if s.Terminal != nil && isFirst {
		prompt = words.Lines(title, words.HowToLeave, prompt)
	}
	isACard := slices.ContainsFunc(b.Choices, func(choice view.Action) bool { return isLeaveWord(choice.Label) })
	if s.Terminal != nil && !isACard {
		s.dialog = leavable{s.dialog}
	}
	return s.offer(ctx, prompt, b.Choices)
}
