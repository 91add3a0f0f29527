package dialogtest

import (
	"context"
	"errors"
	"html"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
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
	switch {
	case d.fault == "takes a done context for leaving",
		d.fault == "takes an interrupt for leaving" && errors.Is(ctx.Err(), context.Canceled):
		return "", guessing.ErrCanceled
	case d.fault == "mixes a done context with leaving":
		return "", errors.Join(ctx.Err(), guessing.ErrCanceled)
	case d.fault == "mixes a done context with EOF":
		return "", errors.Join(ctx.Err(), io.EOF)
	}
	return "", ctx.Err()
}

func (d faulty) took(line string, ok bool) (string, error) {
	switch {
	case !ok && d.fault == "returns a bare EOF":
		return "", io.EOF
	case !ok && d.fault == "mixes leaving with a done context":
		return "", errors.Join(guessing.ErrCanceled, context.Canceled)
	case !ok && d.fault != "takes end of input for an empty answer":
		return "", guessing.ErrCanceled
	case d.fault == "drops a line" && len(d.lines) > 0:
		<-d.lines
	case d.fault == "lower-cases":
		line = strings.ToLower(line)
	case d.fault == "drops all but ASCII":
		line = strings.Trim(strconv.QuoteToASCII(line), `"`)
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

// carelessChooser takes a context that is already done for Cancel.
type carelessChooser struct{ faulty }

func (d carelessChooser) Choose(ctx context.Context, prompt string, options []string) (int, error) {
	if ctx.Err() != nil {
		return 0, guessing.ErrCanceled
	}
	return guessing.Choose(ctx, d.faulty, prompt, options)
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
			var dialog guessing.Dialog = d
			if fault == "chooses carelessly" {
				dialog = carelessChooser{d}
			}
			if c.check(t.Context(), dialog) != nil {
				names = append(names, c.name)
			}
			end()
		})
	}
	return names
}

func TestContractRejectsBrokenDialogs(t *testing.T) {
	contexts := []string{"DoneContext", "ContextEndsInput", "ContextEndsConfirm", "ContextEndsChoose"}
	for fault, want := range map[string][]string{
		"none":                                   nil,
		"drops a line":                           {"AnswersInOrder", "AnswersUnchanged", "EmptyAnswer", "YesAndNo", "Choose"},
		"ignores its context":                    contexts,
		"takes a done context for leaving":       contexts,
		"takes end of input for an empty answer": {"LeaveInput"},
		"returns a bare EOF":                     {"LeaveInput", "LeaveConfirm", "LeaveChoose"},
		"takes No for leaving":                   {"YesAndNo"},
		"takes an interrupt for leaving":         {"DoneContext"},
		"mixes a done context with leaving":      contexts,
		"mixes a done context with EOF":          contexts,
		"mixes leaving with a done context":      {"LeaveInput", "LeaveConfirm", "LeaveChoose"},
		"lower-cases":                            {"AnswersUnchanged"},
		"drops all but ASCII":                    {"AnswersUnchanged"},
		"chooses carelessly":                     {"DoneContext"},
	} {
		if got := broken(t, fault); !slices.Equal(got, want) {
			t.Errorf("a dialog that %s breaks %v, want %v", fault, got, want)
		}
	}
}

// A test cannot fail and pass at once, so the failing ones run in a process of their own.
func TestTheExportedTestsCanFail(t *testing.T) {
	const name = "TestTheExportedTestsCanFail"
	if os.Getenv(name) != "" {
		leaves := func(*testing.T) guessing.Dialog { return New(Cancel) }
		t.Run("Dialog", func(t *testing.T) {
			TestDialog(t, func(t *testing.T, _ []Reply) guessing.Dialog { return leaves(t) })
		})
		t.Run("Failure", func(t *testing.T) { TestFailure(t, leaves) })
		t.Run("Silence", func(t *testing.T) { TestFailure(t, func(*testing.T) guessing.Dialog { return New("y") }) })
		t.Run("Prompts", func(t *testing.T) {
			TestPrompts(t, func(_ *testing.T, replies []Reply) (guessing.Dialog, func() string) {
				script := New(replies[0].Text)
				return script, func() string { return html.UnescapeString(script.Transcript()) }
			})
		})
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+name+"$")
	child.Env = append(child.Environ(), name+"=child")
	out, _ := child.CombinedOutput()
	for _, failed := range []string{"Dialog/AnswersInOrder", "Failure/Confirm", "Silence/Input", "Prompts/Input", "Prompts/Confirm", "Prompts/Choose"} {
		if !strings.Contains(string(out), "--- FAIL: "+name+"/"+failed) {
			t.Errorf("%s did not fail in\n%s", failed, out)
		}
	}
}
