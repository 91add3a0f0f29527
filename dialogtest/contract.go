package dialogtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/guessing/guessing"
)

// An Act is a kind of thing that a player does.
type Act int

// The acts.
const (
	Type  Act = iota // enter a text in Input
	Yes              // say yes to Confirm
	No               // say no to Confirm
	Pick             // pick an option in Choose
	Leave            // cancel, or end the input; always the last reply
)

// A Reply is what the player does about one call.
type Reply struct {
	Act Act
	// Text is the line that does it at a terminal: the text to type, "y", "n"
	// or the option's text. It is empty for Leave.
	Text string
	// Index is the option to Pick.
	Index int
}

// MakeDialog returns a new Dialog whose player gives these replies in order,
// each as early as the Dialog allows, and then stays silent. It registers its
// clean-up with t.
type MakeDialog func(t *testing.T, replies []Reply) guessing.Dialog

// TestDialog tests that Dialogs from makeDialog keep the contract of
// [guessing.Dialog], and of [guessing.Chooser] if they are one. Its subtests
// run one at a time, and a call that has not returned in 30 seconds fails.
func TestDialog(t *testing.T, makeDialog MakeDialog) {
	t.Helper()
	for _, c := range contract() {
		t.Run(c.name, func(t *testing.T) {
			if err := c.check(t.Context(), makeDialog(t, c.replies())); err != nil {
				t.Error(err)
			}
		})
	}
}

// A clause is one part of the contract: a series of calls on one Dialog.
type clause struct {
	name  string
	steps []step
}

// A step is one call, the player's reply if any, and the check of the result.
type step struct {
	reply *Reply
	run   func(context.Context, guessing.Dialog) error
}

func contract() []clause {
	return []clause{
		{"AnswersInOrder", []step{typed("5"), typed("two words"), typed("-7")}},
		{"EmptyAnswer", []step{typed(""), typed("next")}},
		{"YesAndNo", []step{confirmed(true), typed("between"), confirmed(false)}},
		{"Choose", []step{picked(2), picked(0)}},
		{"LeaveInput", []step{left(input)}},
		{"LeaveConfirm", []step{left(confirmNotYes)}},
		{"LeaveChoose", []step{left(choose)}},
		{"DoneContext", []step{expired(input, 0), expired(confirm, 0), expired(choose, 0), typed("kept")}},
		{"ContextEndsInput", []step{expired(input, patience)}},
		{"ContextEndsConfirm", []step{expired(confirm, patience)}},
		{"ContextEndsChoose", []step{expired(choose, patience)}},
	}
}

const (
	patience = 500 * time.Millisecond // long enough for a call to begin waiting
	watchdog = 30 * time.Second
)

func (c clause) replies() []Reply {
	var replies []Reply
	for _, s := range c.steps {
		if s.reply != nil {
			replies = append(replies, *s.reply)
		}
	}
	return replies
}

func (c clause) check(ctx context.Context, d guessing.Dialog) error {
	for i, s := range c.steps {
		done := make(chan error, 1)
		go func() { done <- s.run(ctx, d) }()
		select {
		case err := <-done:
			if err != nil {
				return fmt.Errorf("call %d: %w", i+1, err)
			}
		case <-time.After(watchdog):
			return fmt.Errorf("call %d has not returned after %v", i+1, watchdog)
		}
	}
	return nil
}

// A call puts one question to a Dialog.
type call[T comparable] func(context.Context, guessing.Dialog) (T, error)

var options = []string{"red", "green", "blue"}

func input(ctx context.Context, d guessing.Dialog) (string, error) {
	return d.Input(ctx, "Your answer?")
}

func confirm(ctx context.Context, d guessing.Dialog) (bool, error) {
	return d.Confirm(ctx, "Go on?")
}

func choose(ctx context.Context, d guessing.Dialog) (int, error) {
	return guessing.Choose(ctx, d, "Which colour?", options)
}

// confirmNotYes lets No pass for leaving, as the contract does.
func confirmNotYes(ctx context.Context, d guessing.Dialog) (bool, error) {
	yes, err := confirm(ctx, d)
	if !yes && err == nil {
		err = guessing.ErrCanceled
	}
	return yes, err
}

func typed(text string) step { return answered(input, Reply{Act: Type, Text: text}, text) }

func picked(i int) step { return answered(choose, Reply{Act: Pick, Text: options[i], Index: i}, i) }

func confirmed(yes bool) step {
	if yes {
		return answered(confirm, Reply{Act: Yes, Text: "y"}, true)
	}
	return answered(confirm, Reply{Act: No, Text: "n"}, false)
}

func answered[T comparable](ask call[T], reply Reply, want T) step {
	return step{&reply, func(ctx context.Context, d guessing.Dialog) error {
		if got, err := ask(ctx, d); got != want || err != nil {
			return mismatch(got, err, fmt.Sprintf("%#v and no error", want))
		}
		return nil
	}}
}

func left[T comparable](ask call[T]) step {
	return step{&Reply{Act: Leave}, func(ctx context.Context, d guessing.Dialog) error {
		if got, err := ask(ctx, d); !errors.Is(err, guessing.ErrCanceled) {
			return mismatch(got, err, "ErrCanceled, as the player left")
		}
		return nil
	}}
}

func expired[T comparable](ask call[T], after time.Duration) step {
	return step{nil, func(ctx context.Context, d guessing.Dialog) error {
		ctx, cancel := context.WithTimeout(ctx, after)
		defer cancel()
		got, err := ask(ctx, d)
		if !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, guessing.ErrCanceled) || errors.Is(err, io.EOF) {
			return mismatch(got, err, "the context's error alone")
		}
		return nil
	}}
}

func mismatch[T comparable](got T, err error, want string) error {
	if err != nil {
		return fmt.Errorf("got the error %w; want %s", err, want)
	}
	return fmt.Errorf("got %#v; want %s", got, want)
}
