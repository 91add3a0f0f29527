// Package dialogtest has test helpers for [guessing.Dialog]. [Script] is a fake Dialog for testing
// a game, and [TestDialog] tests a Dialog of your own.
package dialogtest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/guessing/guessing"
)

// Cancel is the answer with which the player of a [Script] leaves.
const Cancel = "<cancel>"

// A Script is a [guessing.Dialog] that gives prepared answers and records what
// it was asked. It is not safe for concurrent use.
type Script struct {
	answers    []string
	transcript strings.Builder
}

// New returns a Script that gives these answers in order. "y" and "n" answer
// Confirm, and [Cancel] leaves.
func New(answers ...string) *Script {
	return &Script{answers: slices.Clone(answers)}
}

// Input returns the next answer. If the next answer is [Cancel], it returns [guessing.ErrCanceled].
//
// It returns ctx.Err() if ctx is done. If no answer is left, it returns an error that does not
// match ErrCanceled, so a prompt that the test did not expect fails the test.
func (s *Script) Input(ctx context.Context, prompt string) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if len(s.answers) == 0 {
		s.transcript.WriteString(prompt + "\n")
		return "", fmt.Errorf("dialogtest: no answer is left for %q", prompt)
	}
	answer := s.answers[0]
	s.answers = s.answers[1:]
	s.transcript.WriteString(prompt + " " + answer + "\n")
	if answer == Cancel {
		return "", guessing.ErrCanceled
	}
	return answer, nil
}

// Confirm is like Input, and also fails unless the answer is y, yes, n or no,
// in any letter case.
func (s *Script) Confirm(ctx context.Context, question string) (bool, error) {
	answer, err := s.Input(ctx, question)
	if err != nil {
		return false, err
	}
	switch strings.ToLower(answer) {
	case "y", "yes":
		return true, nil
	case "n", "no":
		return false, nil
	}
	return false, fmt.Errorf("dialogtest: %q needs y or n, but the next answer is %q", question, answer)
}

// Transcript returns the prompts so far, each followed by a space, its answer
// and a newline.
func (s *Script) Transcript() string { return s.transcript.String() }

// Unused returns the answers that have not been asked for.
func (s *Script) Unused() []string { return slices.Clone(s.answers) }
