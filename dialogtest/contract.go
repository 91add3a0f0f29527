package dialogtest

import (
	"strings"
	"testing"

	"github.com/guessing/guessing"
)

// An Act is a kind of thing that a player does.
type Act int

// The acts.
const (
	Type  Act = iota // enter a text in Input
	Yes              // say yes to Confirm
	No               // say no to Confirm
	Pick             // pick an option in Choose
	Leave            // cancel, or end the input; always the last reply
)

// A Reply is what the player does about one call.
type Reply struct {
	Act Act
	// Text is the line that does it at a terminal: the text to type, "y", "n"
	// or the option's text. It is empty for Leave.
	Text string
	// Index is the option to Pick.
	Index int
}

// MakeDialog returns a new Dialog whose player gives these replies in order,
// each as early as the Dialog allows, and then stays silent. It registers its
// clean-up with t.
type MakeDialog func(t *testing.T, replies []Reply) guessing.Dialog

// TestDialog tests that Dialogs from makeDialog keep the contract of
// [guessing.Dialog], and of [guessing.Chooser] if they are one. Its subtests
// run one at a time, and a call that has not returned in 30 seconds fails.
//
// It cannot see the screen or break it. [TestPrompts] and [TestFailure] check
// those parts of the contract.
func TestDialog(t *testing.T, makeDialog MakeDialog) {
	t.Helper()
	for _, c := range contract() {
		t.Run(c.name, func(t *testing.T) {
			if err := c.check(t.Context(), makeDialog(t, c.replies())); err != nil {
				t.Error(err)
			}
		})
	}
}

func contract() []clause {
	return []clause{
		{"AnswersInOrder", []step{typed("5"), typed("two words"), typed("-7")}},
		{"AnswersUnchanged", []step{typed("MiXed case"), typed("é, ж, 語")}},
		{"EmptyAnswer", []step{typed(""), typed("next")}},
		{"YesAndNo", []step{confirmed(true), typed("between"), confirmed(false)}},
		{"Choose", []step{picked(2), picked(0)}},
		{"LeaveInput", []step{left(input)}},
		{"LeaveConfirm", []step{left(confirmNotYes)}},
		{"LeaveChoose", []step{left(choose)}},
		{"DoneContext", []step{
			expired(input, 0), expired(confirm, 0), expired(choose, 0),
			interrupted(input), interrupted(confirm), interrupted(choose), typed("kept"),
		}},
		{"ContextEndsInput", []step{expired(input, patience)}},
		{"ContextEndsConfirm", []step{expired(confirm, patience)}},
		{"ContextEndsChoose", []step{expired(choose, patience)}},
	}
}

// TestPrompts tests that a Dialog shows each line of its prompts, and each
// option, literally. makeDialog is as for [TestDialog], and also returns a
// function that gives all the text that the player has been shown so far.
func TestPrompts(t *testing.T, makeDialog func(t *testing.T, replies []Reply) (d guessing.Dialog, shown func() string)) {
	t.Helper()
	for _, c := range []struct {
		clause
		texts []string
	}{
		{clause{"Input", []step{typed("5")}}, []string{remark, inputPrompt}},
		{clause{"Confirm", []step{confirmed(true)}}, []string{remark, confirmPrompt}},
		{clause{"Choose", []step{picked(1)}}, append([]string{remark, choosePrompt}, options...)},
	} {
		t.Run(c.name, func(t *testing.T) {
			d, shown := makeDialog(t, c.replies())
			if err := c.check(t.Context(), d); err != nil {
				t.Fatal(err)
			}
			screen := shown()
			for _, text := range c.texts {
				if !strings.Contains(screen, text) {
					t.Errorf("%q is not in what was shown: %q", text, screen)
				}
			}
		})
	}
}

// TestFailure tests that a Dialog tells a failure from an answer and from
// leaving. makeBroken returns a new Dialog that cannot reach its player, as
// when its display or connection is gone.
func TestFailure(t *testing.T, makeBroken func(t *testing.T) guessing.Dialog) {
	t.Helper()
	for _, c := range []clause{
		{"Input", []step{failed(input)}},
		{"Confirm", []step{failed(confirm)}},
		{"Choose", []step{failed(choose)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if err := c.check(t.Context(), makeBroken(t)); err != nil {
				t.Error(err)
			}
		})
	}
}
