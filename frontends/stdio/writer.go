package stdio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/guessing/guessing/internal/plain"
)

// grace is how long a call waits for a Write after the context is done. Unless the writer is stuck,
// no Write is then still running when the call returns.
const grace = 100 * time.Millisecond

// A writer writes plain text, and can stop waiting for a Write that is stuck.
type writer struct {
	w       io.Writer
	pending chan error // the result of a Write in progress, or nil
}

func (w *writer) write(ctx context.Context, text string) error {
	if err := w.wait(ctx); err != nil {
		return err
	}
	if ctx.Done() == nil {
		return w.put(text) // nothing can interrupt, so spare the goroutine
	}
	result := make(chan error, 1)
	w.pending = result
	go func() { result <- w.put(text) }()
	return w.wait(ctx)
}

// wait returns the result of the pending Write, or the error of ctx.
func (w *writer) wait(ctx context.Context) (err error) {
	if w.pending == nil {
		return nil
	}
	select {
	case err = <-w.pending:
	case <-ctx.Done():
		select {
		case err = <-w.pending:
		case <-time.After(grace):
			return ctx.Err()
		}
	}
	w.pending = nil
	return err
}

func (w *writer) put(text string) error {
	_, err := io.WriteString(w.w, plain.Text(text))
	if errors.Is(err, io.EOF) {
		err = io.ErrClosedPipe // EOF would mean that the player left
	}
	if err != nil {
		return fmt.Errorf("writing a prompt: %w", err)
	}
	return nil
}
