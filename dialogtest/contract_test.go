package dialogtest

import (
	"context"
	"io"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/guessing/guessing"
)

// faulty is a Dialog on a channel of lines, with the named fault.
type faulty struct {
	lines chan string
	fault string
}

func (d faulty) Input(ctx context.Context, _ string) (string, error) {
	if d.fault == "ignores its context" {
		ctx = context.Background()
	}
	if ctx.Err() == nil {
		select {
		case line, ok := <-d.lines:
			return d.took(line, ok)
		case <-ctx.Done():
		}
	}
	if d.fault == "takes a done context for leaving" {
		return "", guessing.ErrCanceled
	}
	return "", ctx.Err()
}

func (d faulty) took(line string, ok bool) (string, error) {
	switch {
	case !ok && d.fault == "returns a bare EOF":
		return "", io.EOF
	case !ok && d.fault != "takes end of input for an empty answer":
		return "", guessing.ErrCanceled
	case d.fault == "drops a line" && len(d.lines) > 0:
		<-d.lines
	}
	return line, nil
}

func (d faulty) Confirm(ctx context.Context, question string) (bool, error) {
	line, err := d.Input(ctx, question)
	if line == "n" && d.fault == "takes No for leaving" {
		return false, guessing.ErrCanceled
	}
	return line == "y", err
}

// broken returns the names of the clauses that a Dialog with fault breaks.
// The clock is fake, so the watchdog takes no time.
func broken(t *testing.T, fault string) (names []string) {
	t.Helper()
	for _, c := range contract() {
		if fault == "takes end of input for an empty answer" && c.name == "LeaveChoose" {
			continue // it would spin, and a fake clock stands still while anything runs
		}
		synctest.Test(t, func(t *testing.T) {
			d := faulty{make(chan string, len(c.steps)), fault}
			end := func() { close(d.lines) }
			for _, reply := range c.replies() {
				if reply.Act == Leave {
					end()
					end = func() {}
				} else {
					d.lines <- reply.Text
				}
			}
			if c.check(t.Context(), d) != nil {
				names = append(names, c.name)
			}
			end()
		})
	}
	return names
}

func TestContractRejectsBrokenDialogs(t *testing.T) {
	for fault, want := range map[string][]string{
		"none":                                   nil,
		"drops a line":                           {"AnswersInOrder", "EmptyAnswer", "YesAndNo", "Choose"},
		"ignores its context":                    {"DoneContext", "ContextEndsInput", "ContextEndsConfirm", "ContextEndsChoose"},
		"takes a done context for leaving":       {"DoneContext", "ContextEndsInput", "ContextEndsConfirm", "ContextEndsChoose"},
		"takes end of input for an empty answer": {"LeaveInput"},
		"returns a bare EOF":                     {"LeaveInput", "LeaveConfirm", "LeaveChoose"},
		"takes No for leaving":                   {"YesAndNo"},
	} {
		if got := broken(t, fault); !slices.Equal(got, want) {
			t.Errorf("a dialog that %s breaks %v, want %v", fault, got, want)
		}
	}
}
