package guessing

import (
	"context"
	"errors"
)

// ErrCanceled means that the player left, by Cancel, Esc or the end of input.
// Test for it with [errors.Is].
var ErrCanceled = errors.New("canceled by the player")

// A Dialog puts questions to a player.
//
// A call ends in one of three ways, which never mix:
//
//   - The player answers, and the error is nil. No and "" are answers.
//   - The player leaves, and the error matches [ErrCanceled]. At the end of
//     input it matches [io.EOF] too.
//   - The dialog fails or ctx is done, and the error matches neither. For a
//     done ctx it matches ctx.Err(), also if the call was already waiting.
//
// Prompts are plain text and may have several lines. The games make one call
// at a time, so a Dialog need not be safe for concurrent use.
// Package dialogtest checks an implementation against this contract.
type Dialog interface {
	// Input shows prompt and returns the line of text that the player enters.
	Input(ctx context.Context, prompt string) (string, error)

	// Confirm asks a yes-or-no question. A dialog that cannot tell No from
	// leaving reports both as No.
	Confirm(ctx context.Context, question string) (bool, error)
}

// A Chooser is a [Dialog] that has its own way to offer a list.
// Call it through [Choose].
type Chooser interface {
	Dialog

	// Choose shows prompt and returns the index of the option that the player
	// picks. It ends in the same three ways as Input.
	Choose(ctx context.Context, prompt string, options []string) (int, error)
}

// input is d.Input for loops that ask until the answer is valid. It checks ctx itself, because a
// Dialog that never waits may never look at ctx, and the loop would not end.
func input(ctx context.Context, d Dialog, prompt string) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return d.Input(ctx, prompt)
}
