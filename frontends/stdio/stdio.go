// Package stdio is a [guessing.Dialog] on a reader and a writer: a terminal, a
// pipe or a connection.
package stdio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/guessing/guessing"
)

// A Dialog writes prompts and reads one line for each prompt. If several lines arrive together, the
// rest are kept for the prompts that follow. The Dialog never writes a control character other than
// newline and tab.
//
// Make one with [New]. It is not safe for concurrent use.
type Dialog struct {
	// Echo repeats each answer after its prompt. Set it where the input is
	// not a terminal, so that the output reads as a transcript.
	Echo bool
	// Yes and No are the words that answer Confirm, in any letter case. The prompt shows the first
	// word of each. If Yes is empty it is "y" and "yes", and if No is empty it is "n" and "no".
	Yes, No []string

	lines *lineReader
	out   *writer
}

var _ guessing.Dialog = (*Dialog)(nil)

// New returns a Dialog that reads from r and writes to w. It reads ahead, so
// nothing else should read from r.
func New(r io.Reader, w io.Writer) *Dialog {
	return &Dialog{lines: newLineReader(r), out: &writer{w: w}}
}

// Input writes prompt and a space, and returns the next line without its LF, CRLF, CR or byte order
// mark.
//
// At the end of input the error matches [guessing.ErrCanceled] and [io.EOF]. If a read or a write
// fails, Input returns its error. A line over 64 KiB is an error too, and the next call skips the
// rest of the line.
//
// When ctx is done, Input returns ctx.Err(). A Read or Write cannot be interrupted, so it may go on
// in a goroutine. The next call then waits for its result.
func (d *Dialog) Input(ctx context.Context, prompt string) (string, error) {
	if d.lines == nil {
		return "", errors.New("the dialog has no reader or writer: make it with stdio.New")
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if err := d.out.write(ctx, prompt+" "); err != nil {
		return "", err
	}
	line, err := d.lines.next(ctx)
	if err != nil {
		// No Enter ended the prompt's line, so end it for whatever comes next.
		writeErr := d.out.write(ctx, "\n")
		if !errors.Is(err, io.EOF) {
			return "", err
		}
		if writeErr != nil {
			return "", writeErr
		}
		return "", fmt.Errorf("%w: %w", guessing.ErrCanceled, err)
	}
	if d.Echo {
		if err := d.out.write(ctx, line+"\n"); err != nil {
			return "", err
		}
	}
	return line, nil
}

// Confirm asks question, with " (y/n)?" in place of its final question mark,
// until the answer is one of Yes or No. Its errors are those of Input.
func (d *Dialog) Confirm(ctx context.Context, question string) (bool, error) {
	yes := orElse(d.Yes, "y", "yes")
	no := orElse(d.No, "n", "no")
	prompt := strings.TrimSuffix(strings.TrimRight(question, " "), "?") + " (" + yes[0] + "/" + no[0] + ")?"
	for {
		answer, err := d.Input(ctx, prompt)
		if err != nil {
			return false, err
		}
		isAnswer := func(word string) bool { return strings.EqualFold(word, strings.TrimSpace(answer)) }
		if slices.ContainsFunc(yes, isAnswer) {
			return true, nil
		}
		if slices.ContainsFunc(no, isAnswer) {
			return false, nil
		}
		// The lines above the question are still on the screen.
		prompt = prompt[strings.LastIndexByte(prompt, '\n')+1:]
	}
}

func orElse(words []string, defaults ...string) []string {
	if len(words) == 0 {
		return defaults
	}
	return words
}
