package dialogtest

import (
	"slices"
	"strconv"
	"testing"

	"github.com/guessing/guessing"
)

// An Act is a kind of thing that a player does.
type Act int

// The things that a player can do.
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
	// Text is the line that the player would enter at a terminal: the text to type, "y", "n" or the
	// option's text. For the second of two options with the same text, it is the option's number,
	// counted from 1. It is empty for Leave.
	Text string
	// Index is the option to Pick.
	Index int
}

// MakeDialog returns a new Dialog whose player gives these replies in order,
// each as early as the Dialog allows, and then stays silent. It registers its
// clean-up with t.
type MakeDialog func(t *testing.T, replies []Reply) guessing.Dialog

// TestDialog tests that the Dialogs from makeDialog keep the contract of [guessing.Dialog]. If they
// implement [guessing.Chooser], it tests that contract too. An answer may be any line of up to 300
// characters, and a list may have from 1 to 120 options. The subtests run one at a time, and a call
// that has not returned in 30 seconds fails.
//
// TestDialog can neither read the Dialog's screen nor make the Dialog fail. [TestPrompts],
// [TestConversation] and [TestFailure] check those parts of the contract.
func TestDialog(t *testing.T, makeDialog MakeDialog) {
	t.Helper()
	testClauses(t, answerClauses(), func(t *testing.T, replies []Reply) (guessing.Dialog, func() string) {
		return makeDialog(t, replies), nil
	})
}

// TestPrompts tests that a Dialog shows the lines of a prompt in order, and that it shows each line
// and each option whole and literally. The Dialog may wrap any line.
//
// makeDialog is like a [MakeDialog] that is given one reply. Its second result is a function that
// returns all the text that the player has been shown so far. That text may be up to two seconds
// behind the Dialog's answer.
func TestPrompts(
	t *testing.T,
	makeDialog func(t *testing.T, replies []Reply) (d guessing.Dialog, shown func() string),
) {
	t.Helper()
	testClauses(t, promptClauses(), makeDialog)
}

// TestFailure tests that a Dialog reports a failure as a failure, and not as an answer or as the
// player leaving. makeBroken returns a new Dialog that cannot reach its player, as when its display
// or connection is gone.
func TestFailure(t *testing.T, makeBroken func(t *testing.T) guessing.Dialog) {
	t.Helper()
	testClauses(t, failureClauses(), func(t *testing.T, _ []Reply) (guessing.Dialog, func() string) {
		return makeBroken(t), nil
	})
}

// makeWatched returns a Dialog, and a function that returns what the Dialog has shown.
type makeWatched = func(*testing.T, []Reply) (guessing.Dialog, func() string)

func testClauses(t *testing.T, clauses []clause, makeDialog makeWatched) {
	t.Helper()
	for _, c := range clauses {
		t.Run(c.name, func(t *testing.T) {
			d, shown := makeDialog(t, c.replies())
			if err := c.check(t.Context(), d, shown); err != nil {
				t.Error(err)
			}
		})
	}
}

func answerClauses() []clause {
	const longGame = 50 // calls; one deal of the Match Game may take 41
	var many []string
	for n := range 120 {
		many = append(many, "card "+strconv.Itoa(n+1))
	}
	alike := []string{"same", "same", "Sie", "sie", "1789", "1945", "card one", "card"}
	clauses := []clause{
		{"AnswersInOrder", []step{typed("5"), typed("5"), typed("two words"), typed("-7"), typed("007")}},
		{"AnswersUnchanged", []step{
			typed("MiXed case"), typed("é, ж, 語, 🐈"), typed(markup), typed(`"$HOME" 100%s a+b %41; *c*`), typed("?"),
		}},
		{"AnswersWithSigns", []step{typed("it's l’eau"), typed("#1 hit")}},
		{"AnswersLikeCommands", []step{typed("q"), typed("quit"), typed("exit")}},
		{"ManyCalls", slices.Repeat([]step{typed("5")}, longGame)},
		{"LongAnswer", []step{typed(longLine)}},
		{"EmptyAnswer", []step{typed(""), typed("next"), typed("")}},
		{"YesAndNo", []step{confirmed(true), typed("between"), confirmed(false), confirmed(true)}},
		{"Choose", []step{picked(colours, 2), picked(colours, 0), picked(colours[1:], 0), typed("after")}},
		{"ChooseOnlyOption", []step{picked(colours[:1], 0), typed("after")}},
		{"ChooseAmongMany", []step{picked(cards, len(cards)-1), picked(many, len(many)-1)}},
		{"ChooseAmongAlike", []step{picked(alike, 3), picked(alike, 5), picked(alike, 7)}},
		{"ChooseAmongEqual", []step{pickedSecondOfTwins()}},
		{"ChooseAnyText", []step{picked(cards, 0), picked(cards, 1), picked([]string{longLine + " too", longLine}, 1)}},
		{"LeaveAfterAnswers", []step{typed("5"), confirmed(false), left(usual(input))}},
	}
	var alreadyDone []step
	for _, m := range methods {
		alreadyDone = append(alreadyDone, expired(usual(m), 0), interrupted(usual(m), 0))
		clauses = append(clauses,
			clause{"Leave" + string(m), []step{left(usual(m))}},
			clause{"ContextEnds" + string(m), []step{expired(usual(m), patience), interrupted(usual(m), patience)}},
			clause{"OwnContext" + string(m), []step{
				withLastingContext(accepted(usual(m))), expired(usual(m), patience),
			}})
	}
	return append(clauses, clause{"DoneContext", append(alreadyDone, typed("kept"))})
}

func promptClauses() []clause {
	// The tallest prompts of the games have this many lines: a menu of cards, and the end of a lost
	// deal.
	tall := slices.Concat(cards, []string{""}, status)
	long := []string{longLine}
	return []clause{
		{"ShowsInput", []step{shows(call{input, tall, nil})}},
		{"ShowsConfirm", []step{shows(call{confirm, tall, nil})}},
		{"ShowsChoose", []step{shows(call{choose, status, cards})}},
		{"ShowsCardsAboveChoose", []step{shows(call{choose, cards[:len(cards)/2], colours[:1]})}},
		{"ShowsMoreCardsAboveChoose", []step{shows(call{choose, cards[len(cards)/2:], colours})}},
		{"ShowsScriptsInInput", []step{shows(call{input, scripts, nil})}},
		{"ShowsScriptsInConfirm", []step{shows(call{confirm, scripts, nil})}},
		{"ShowsScriptsAboveChoose", []step{shows(call{choose, scripts, colours})}},
		{"ShowsScriptsInOptions", []step{shows(call{choose, nil, scripts})}},
		{"ShowsLongInput", []step{shows(call{input, long, nil})}},
		{"ShowsLongConfirm", []step{shows(call{confirm, long, nil})}},
		{"ShowsLongChoose", []step{shows(call{choose, long, colours})}},
		{"ShowsEqualOptions", []step{shows(call{choose, nil, twins})}},
		{"ShowsLongOption", []step{shows(call{choose, nil, []string{longLine, "short"}})}},
	}
}

func failureClauses() (clauses []clause) {
	for _, m := range methods {
		clauses = append(clauses, clause{"Broken" + string(m), []step{failed(usual(m))}})
	}
	return clauses
}
