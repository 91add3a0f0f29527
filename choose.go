package guessing

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Choose has the player pick one of options and returns its index.
//
// If d is a [Chooser], Choose calls its method. Otherwise it lists the options
// in an Input prompt, as "  1) text", and asks until the answer is a label or,
// failing that, an option's text in any letter case. If any option is itself a
// whole number, the labels are letters.
//
// It returns any error from d or ctx, and an error if there are no options or
// if a Chooser's index is not one of theirs.
func Choose(ctx context.Context, d Dialog, prompt string, options []string) (int, error) {
	if len(options) == 0 {
		return 0, errors.New("there are no options to choose from")
	}
	chooser, ok := d.(Chooser)
	if !ok {
		return newMenu(options).ask(ctx, d, prompt)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	i, err := chooser.Choose(ctx, prompt, options)
	if err == nil && (i < 0 || i >= len(options)) {
		return 0, fmt.Errorf("the dialog chose index %d among %d options", i, len(options))
	}
	return i, err
}

// A menu offers options, each under a label, through Input.
type menu struct{ labels, options []string }

func newMenu(options []string) menu {
	label := strconv.Itoa
	if slices.ContainsFunc(options, isNumber) {
		label = letters
	}
	labels := make([]string, len(options))
	for i := range labels {
		labels[i] = label(i + 1)
	}
	return menu{labels, options}
}

func (m menu) ask(ctx context.Context, d Dialog, prompt string) (int, error) {
	var list strings.Builder
	list.WriteString(prompt + "\n")
	for i, option := range m.options {
		list.WriteString("  " + m.labels[i] + ") " + option + "\n")
	}
	question := "Your choice (" + m.labels[0] + "-" + m.labels[len(m.labels)-1] + ")?"

	complaint := ""
	for {
		answer, err := input(ctx, d, list.String()+complaint+question)
		if err != nil {
			return 0, err
		}
		if i := m.find(trim(answer)); i >= 0 {
			return i, nil
		}
		complaint = quote(answer) + " is not on the list.  "
	}
}

// find returns the index that answer stands for, or -1.
func (m menu) find(answer string) int {
	label := strings.TrimSuffix(answer, ")")
	if n, err := parseInt(label); err == nil {
		label = strconv.Itoa(n)
	}
	if i := slices.Index(m.labels, strings.ToLower(label)); i >= 0 {
		return i
	}
	// The exact text first: "Sie" and "sie" are different words.
	if i := slices.Index(m.options, answer); i >= 0 {
		return i
	}
	return slices.IndexFunc(m.options, func(option string) bool {
		return strings.EqualFold(trim(option), answer)
	})
}

func isNumber(s string) bool {
	_, err := parseInt(s)
	return !errors.Is(err, ErrNotNumber)
}

// letters counts from 1 as spreadsheet columns do: a … z, aa, ab.
func letters(n int) string {
	if n == 0 {
		return ""
	}
	return letters((n-1)/26) + string(rune('a'+(n-1)%26))
}
