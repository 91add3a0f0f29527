package dialogtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/guessing/guessing"
)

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

// Every prompt has two lines: the remark, which a careless screen takes for
// markup, and one of the others.
const (
	remark        = `<b>R_D</b> &amp; C:\new é`
	inputPrompt   = "Your answer"
	confirmPrompt = "Go on"
	choosePrompt  = "Which colour"
)

var options = []string{"red", "green", "blue"}

func input(ctx context.Context, d guessing.Dialog) (string, error) {
	return d.Input(ctx, remark+"\n"+inputPrompt+"?")
}

func confirm(ctx context.Context, d guessing.Dialog) (bool, error) {
	return d.Confirm(ctx, remark+"\n"+confirmPrompt+"?")
}

// choose calls a Chooser itself, as guessing.Choose would cover for its faults.
func choose(ctx context.Context, d guessing.Dialog) (int, error) {
	chooser, ok := d.(guessing.Chooser)
	if !ok {
		chooser = guessing.Menu{Dialog: d}
	}
	return chooser.Choose(ctx, remark+"\n"+choosePrompt+"?", options)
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
		got, err := ask(ctx, d)
		if !errors.Is(err, guessing.ErrCanceled) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
			return mismatch(got, err, "ErrCanceled and no context's error, as the player left")
		}
		return nil
	}}
}

func failed[T comparable](ask call[T]) step {
	return step{nil, func(ctx context.Context, d guessing.Dialog) error {
		if got, err := ask(ctx, d); err == nil || meansLeaving(err) {
			return mismatch(got, err, "an error that matches neither ErrCanceled nor io.EOF, as the dialog is broken")
		}
		return nil
	}}
}

func expired[T comparable](ask call[T], after time.Duration) step {
	return step{nil, func(ctx context.Context, d guessing.Dialog) error {
		ctx, cancel := context.WithTimeout(ctx, after)
		defer cancel()
		return endsWith(ctx, d, ask, context.DeadlineExceeded)
	}}
}

func interrupted[T comparable](ask call[T]) step {
	return step{nil, func(ctx context.Context, d guessing.Dialog) error {
		ctx, cancel := context.WithCancel(ctx)
		cancel()
		return endsWith(ctx, d, ask, context.Canceled)
	}}
}

func endsWith[T comparable](ctx context.Context, d guessing.Dialog, ask call[T], want error) error {
	if got, err := ask(ctx, d); !errors.Is(err, want) || meansLeaving(err) {
		return mismatch(got, err, "the context's error alone")
	}
	return nil
}

func meansLeaving(err error) bool {
	return errors.Is(err, guessing.ErrCanceled) || errors.Is(err, io.EOF)
}

func mismatch[T comparable](got T, err error, want string) error {
	if err != nil {
		return fmt.Errorf("got the error %w; want %s", err, want)
	}
	return fmt.Errorf("got %#v; want %s", got, want)
}
