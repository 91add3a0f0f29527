package dialogtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/guessing/guessing"
)

// A clause is one part of the contract: a series of calls on one Dialog.
type clause struct {
	name  string
	steps []step
}

// A step is one call, what happens while it waits, and what it must return.
type step struct {
	call
	reply *Reply // nil if the player stays silent
	// ending, if set, makes a context that ends by itself.
	ending    makeContext
	situation string // what happens, in words
	want      string // what accepts looks for, in words
	accepts   func(result) bool
	mustShow  bool // the texts of the call must be on the screen
	repeats   bool // the call is the same as the one before it
}

// makeContext derives the context of a call.
type makeContext func(context.Context) (context.Context, context.CancelFunc)

// patience is long enough for a call to begin waiting.
const patience = 500 * time.Millisecond

// catchUp is how long a screen may be behind the answer to its prompt, as a screen across a socket is.
const catchUp = 2 * time.Second

// errCause is why the contract's contexts end. A Dialog must return ctx.Err(), not this.
var errCause = errors.New("the cause that the context was given")

func (c clause) replies() []Reply {
	var replies []Reply
	for _, s := range c.steps {
		if s.reply != nil {
			replies = append(replies, *s.reply)
		}
	}
	return replies
}

func (c clause) check(ctx context.Context, d guessing.Dialog, shown func() string) error {
	for i, s := range c.steps {
		err := s.checkResult(ctx, d)
		if err == nil && s.mustShow {
			_, err = awaitScreen(catchUp, shown, s.checkScreen)
		}
		if err != nil {
			return fmt.Errorf("call %d, %v, where %s: %w", i+1, s.call, s.situation, err)
		}
	}
	return nil
}

// checkResult ends the context after the call, which must not spoil the next call.
func (s step) checkResult(ctx context.Context, d guessing.Dialog) error {
	withEnd := s.ending
	if withEnd == nil {
		withEnd = context.WithCancel
	}
	ctx, cancel := withEnd(ctx)
	defer cancel()
	got, err := s.try(ctx, d)
	if err != nil {
		return err
	}
	return s.checkAccepted(got)
}

func (s step) checkAccepted(got result) error {
	if !s.accepts(got) {
		return fmt.Errorf("got %s; want %s", s.describe(got), s.want)
	}
	return nil
}

// awaitScreen returns the screen once it passes check, or else the error of check after limit. It
// looks less and less often, as a screen may be costly to read.
func awaitScreen(limit time.Duration, read func() string, check func(string) error) (string, error) {
	deadline := time.Now().Add(limit)
	for pause := time.Millisecond; ; pause *= 2 {
		screen := read()
		if err := check(screen); err == nil || time.Now().After(deadline) {
			return screen, err
		}
		time.Sleep(pause)
	}
}

func (s step) checkScreen(screen string) (err error) {
	rest := screen
	for _, line := range append(slices.Clone(s.lines), question) {
		rest, err = findShown(rest, line)
		if err != nil {
			return fmt.Errorf("%w in what was shown: %q", err, screen)
		}
	}
	// after has the rest of the screen behind each option. An equal option has to be found there.
	after := map[string]string{}
	for _, option := range s.options {
		rest, isRepeated := after[option]
		if !isRepeated {
			rest = screen
		}
		after[option], err = findShown(rest, option)
		if err != nil {
			return fmt.Errorf("the option %w in what was shown: %q", err, screen)
		}
	}
	return nil
}

func answered(c call, reply Reply, want result) step {
	return step{
		call: c, reply: &reply, situation: "the player gives " + brief(reply.Text),
		want: c.describe(want), accepts: func(got result) bool { return got == want },
	}
}

func typed(text string) step {
	return answered(usual(input), Reply{Act: Type, Text: text}, result{text: text})
}

func confirmed(yes bool) step {
	if yes {
		return answered(usual(confirm), Reply{Act: Yes, Text: "y"}, result{yes: true})
	}
	return answered(usual(confirm), Reply{Act: No, Text: "n"}, result{})
}

func picked(options []string, i int) step {
	reply := Reply{Act: Pick, Text: options[i], Index: i}
	return answered(call{choose, []string{markup}, options}, reply, result{index: i})
}

// pickedSecondOfTwins picks the second of two options that have the same text.
func pickedSecondOfTwins() step {
	s := picked(twins, 1)
	s.reply.Text = "2"
	s.situation = "the player picks the second of two equal options"
	return s
}

// accepted gives c an ordinary answer.
func accepted(c call) (s step) {
	switch c.method {
	case input:
		s = typed("5")
	case confirm:
		s = confirmed(true)
	case choose:
		s = picked(c.options, len(c.options)-1)
	}
	s.call = c
	return s
}

// shows answers c, and then looks for its texts on the screen.
func shows(c call) step {
	s := accepted(c)
	s.mustShow = true
	return s
}

// withLastingContext returns s with a context that is still alive at the later calls.
func withLastingContext(s step) step {
	s.ending = func(ctx context.Context) (context.Context, context.CancelFunc) { return ctx, func() {} }
	return s
}

func left(c call) step {
	return step{
		call:      c,
		reply:     &Reply{Act: Leave},
		situation: "the player leaves",
		want:      "ErrCanceled, and no error of a context",
		accepts: func(got result) bool {
			if c.method == confirm && got == (result{}) {
				return true // the contract lets No stand for leaving
			}
			blamesContext := errors.Is(got.err, context.Canceled) || errors.Is(got.err, context.DeadlineExceeded)
			return errors.Is(got.err, guessing.ErrCanceled) && !blamesContext
		},
	}
}

func failed(c call) step {
	return step{
		call: c, situation: "the dialog is broken", want: "an error that matches neither ErrCanceled nor io.EOF",
		accepts: func(got result) bool { return got.err != nil && !meansLeaving(got.err) },
	}
}

func expired(c call, after time.Duration) step {
	withTimeout := func(ctx context.Context) (context.Context, context.CancelFunc) {
		return context.WithTimeoutCause(ctx, after, errCause)
	}
	return endsWith(c, context.DeadlineExceeded, after, withTimeout)
}

func interrupted(c call, after time.Duration) step {
	return endsWith(c, context.Canceled, after, func(ctx context.Context) (context.Context, context.CancelFunc) {
		ctx, cancel := context.WithCancelCause(ctx)
		interrupt := func() { cancel(errCause) }
		if after == 0 {
			interrupt()
		} else {
			time.AfterFunc(after, interrupt)
		}
		return ctx, interrupt
	})
}

func endsWith(c call, want error, after time.Duration, ending makeContext) step {
	return step{
		call: c, ending: ending, situation: fmt.Sprint("the context is done after ", after),
		want:    fmt.Sprintf("an error that matches ctx.Err(), %q, and neither ErrCanceled nor io.EOF", want),
		accepts: func(got result) bool { return errors.Is(got.err, want) && !meansLeaving(got.err) },
	}
}

func meansLeaving(err error) bool {
	return errors.Is(err, guessing.ErrCanceled) || errors.Is(err, io.EOF)
}
