// Package zenity is a [guessing.Dialog] on native pop-ups, through github.com/ncruces/zenity.
// Windows and macOS need nothing installed. Other systems need a display, and the program zenity or
// qarma.
//
// Text is shown literally. It is wrapped at 80 columns, and a prompt or option that is too tall for
// a small screen loses its middle.
//
// A pop-up closes when its context is done. Outside Windows a pop-up is a process of its own, which
// stays open if a signal ends your program. To close it then, pass a context from
// [os/signal.NotifyContext].
//
// Outside Windows and macOS, showing a pop-up sets CHARSET=UTF-8 in the environment of this
// process. Programs that the process starts later inherit the setting. Without it, zenity refuses
// any text but ASCII under a locale such as C.
package zenity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ncruces/zenity"

	"github.com/guessing/guessing"
)

// A Dialog shows a pop-up for each call. The zero value is ready to use.
// Make one call at a time: concurrent pop-ups of one kind fail on Windows.
type Dialog struct {
	// Title names the pop-ups. If empty, it is "Guessing Game".
	Title string
	// Yes and No label the buttons of Confirm. If empty, they are "Yes" and "No".
	Yes, No string
	// OK and Cancel label the buttons of Input and Choose. If empty, they are
	// the system's own.
	OK, Cancel string
}

var _ guessing.Chooser = Dialog{}

// Input shows prompt above a text field. It returns [guessing.ErrCanceled] for
// Cancel, Esc or closing, ctx.Err() when ctx is done, the error of [Check] if
// no pop-up can be shown, and any other failure of the system's pop-ups.
func (d Dialog) Input(ctx context.Context, prompt string) (string, error) {
	prompt = fit(prompt, maxLines)
	return d.show(ctx, func(options ...zenity.Option) (string, error) {
		defer enlarge(prompt, nil)()
		options = append(options, buttons(inUse().formButton, d.OK, d.Cancel)...)
		return zenity.Entry(inUse().entryPrompt(prompt), options...)
	})
}

// Confirm shows question above Yes and No buttons. A question that is too long for the screen
// scrolls. Esc and closing count as No. Its other errors are those of Input.
func (d Dialog) Confirm(ctx context.Context, question string) (bool, error) {
	lines := wrap(question)
	_, err := d.show(ctx, func(options ...zenity.Option) (string, error) {
		options = append(options, buttons(inUse().button, cmp.Or(d.Yes, "Yes"), cmp.Or(d.No, "No"))...)
		if last := len(lines) - 1; last >= maxQuestionLines {
			return list(lines[last], shorten(lines[:last], maxScrolledLines), options)
		}
		// In Qt, NoWrap cuts lines off, and pushes the buttons off the screen.
		if inUse() != qt {
			options = append(options, zenity.NoWrap())
		}
		return "", zenity.Question(inUse().argument(strings.Join(lines, "\n")), options...)
	})
	if errors.Is(err, guessing.ErrCanceled) {
		return false, nil
	}
	return err == nil, err
}

// Choose shows prompt above a numbered list. If the player presses OK with nothing selected, it
// shows the list again. It fails if there are no options. Its other errors are those of Input.
func (d Dialog) Choose(ctx context.Context, prompt string, options []string) (int, error) {
	if len(options) == 0 {
		return 0, errors.New("there are no options to choose from")
	}
	rows := numberedRows(options, inUse() != native)
	prompt = fit(prompt, promptLinesAbove(len(rows)))
	for {
		row, err := d.show(ctx, func(common ...zenity.Option) (string, error) {
			return list(prompt, rows, append(common, buttons(inUse().formButton, d.OK, d.Cancel)...))
		})
		if err != nil {
			return 0, err
		}
		if i := rowIndex(row); 0 <= i && i < len(options) {
			return i, nil
		}
	}
}

// ChooseFile shows the system's file chooser, and returns the path of the file
// that is picked. Its errors are those of Input.
func (d Dialog) ChooseFile(ctx context.Context) (string, error) {
	return d.show(ctx, zenity.SelectFile)
}

// buttons returns the options that relabel the two buttons. An empty label leaves its button as it
// is.
func buttons(escape func(string) string, ok, cancel string) (options []zenity.Option) {
	if ok != "" {
		options = append(options, zenity.OKLabel(escape(oneLine(ok, maxLabelColumns))))
	}
	if cancel != "" {
		options = append(options, zenity.CancelLabel(escape(oneLine(cancel, maxLabelColumns))))
	}
	return options
}

// show runs one pop-up, and turns its error into one that the contract of a Dialog allows.
func (d Dialog) show(ctx context.Context, popUp func(...zenity.Option) (string, error)) (string, error) {
	if inUse() != native {
		// The library can only hand the program this process's own environment.
		if err := os.Setenv("CHARSET", "UTF-8"); err != nil {
			return "", fmt.Errorf("showing a pop-up: %w", err)
		}
	}
	title := oneLine(cmp.Or(d.Title, "Guessing Game"), maxTitleColumns)
	answer, err := popUp(zenity.Context(ctx), zenity.Title(inUse().argument(title)))
	if err == nil {
		return answer, nil
	}
	canceled := errors.Is(err, zenity.ErrCanceled)
	if canceled && inUse() == native && ctx.Err() == nil {
		return "", guessing.ErrCanceled
	}
	// Outside Windows and macOS, the library reports a missing or dying display as Cancel. The
	// check runs zenity, so it is made only after a failure, and does not delay every pop-up.
	if err := Check(ctx); err != nil {
		return "", err
	}
	if canceled {
		return "", guessing.ErrCanceled
	}
	return "", fmt.Errorf("showing a pop-up: %w", err)
}
