package guessing

import (
	"context"
	"errors"
	"fmt"
)

var errNoOptions = errors.New("there are no options to choose from")

// Choose has the player pick one of options and returns its index. If d is a [Chooser], Choose
// calls d.Choose. Otherwise it shows a [Menu] on d.
//
// It returns any error from d or ctx. It also returns an error if there are no options, or if a
// Chooser returns an index that is out of range.
func Choose(ctx context.Context, d Dialog, prompt string, options []string) (int, error) {
	if len(options) == 0 {
		return 0, errNoOptions
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	chooser, ok := d.(Chooser)
	if !ok {
		chooser = Menu{Dialog: d}
	}
	i, err := chooser.Choose(ctx, prompt, options)
	if err == nil && (i < 0 || i >= len(options)) {
		return 0, fmt.Errorf("the dialog chose index %d among %d options", i, len(options))
	}
	return i, err
}
