package guessing

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// A Menu turns any Dialog into a [Chooser], by listing the options in an Input prompt. [Choose]
// uses an English Menu for a Dialog that is not a Chooser. To change the words, play on a Menu of
// your own.
type Menu struct {
	Dialog

	// Ask returns the line below the options, given the first and the last label. If Ask is nil,
	// the line is "Your choice (1-3)?".
	Ask func(first, last string) string
	// Unlisted returns the complaint about an answer that is not one of the options. The complaint
	// stands before Ask's line. If Unlisted is nil, the complaint is `"x" is not on the list.`.
	Unlisted func(answer string) string
}

// Choose lists the options in an Input prompt, each behind a label such as "1)". It asks until the
// answer is a label, or an option's text in any letter case. If an answer could be either, it is
// taken as the label. If any option is itself a whole number, the labels are letters.
//
// It returns any error from Input or ctx, and an error if there are no options or m has no Dialog.
func (m Menu) Choose(ctx context.Context, prompt string, options []string) (int, error) {
	if len(options) == 0 {
		return 0, errNoOptions
	}
	if m.Dialog == nil {
		return 0, errors.New("the menu has no Dialog to ask on")
	}
	if m.Ask == nil {
		m.Ask = func(first, last string) string { return "Your choice (" + first + "-" + last + ")?" }
	}
	if m.Unlisted == nil {
		m.Unlisted = func(answer string) string { return quote(answer) + " is not on the list." }
	}
	labels := labelsFor(options)
	var list strings.Builder
	list.WriteString(prompt + "\n")
	for i, option := range options {
		list.WriteString("  " + labels[i] + ") " + option + "\n")
	}
	question := m.Ask(labels[0], labels[len(labels)-1])

	complaint := ""
	for {
		answer, err := input(ctx, m.Dialog, list.String()+complaint+question)
		if err != nil {
			return 0, err
		}
		if i := findOption(trim(answer), labels, options); i >= 0 {
			return i, nil
		}
		complaint = m.Unlisted(answer) + "  "
	}
}

func labelsFor(options []string) []string {
	label := strconv.Itoa
	if slices.ContainsFunc(options, isNumber) {
		label = letters
	}
	labels := make([]string, len(options))
	for i := range labels {
		labels[i] = label(i + 1)
	}
	return labels
}

// findOption returns the index that answer stands for, or -1.
func findOption(answer string, labels, options []string) int {
	label := strings.TrimSuffix(answer, ")")
	if n, err := ParseNumber(label); err == nil {
		label = strconv.Itoa(n)
	}
	if i := slices.Index(labels, strings.ToLower(label)); i >= 0 {
		return i
	}
	// The exact text first: "Sie" and "sie" are different words.
	if i := slices.Index(options, answer); i >= 0 {
		return i
	}
	return slices.IndexFunc(options, func(option string) bool {
		return strings.EqualFold(trim(option), answer)
	})
}

func isNumber(s string) bool {
	_, err := ParseNumber(s)
	return !errors.Is(err, ErrNotNumber)
}

// letters counts from 1 as spreadsheet columns do: a … z, aa, ab.
func letters(n int) string {
	if n == 0 {
		return ""
	}
	return letters((n-1)/26) + string(rune('a'+(n-1)%26))
}
