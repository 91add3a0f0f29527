// Package words has what the screens say to a person, as whole sentences. Errors, the notes about a
// list and the command's help are not here, but in the code where they arise. To translate the
// screens, translate these files.
package words

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match/deck"
)

// Language is the tag of these words, by which a screen reader picks its voice.
const Language = "en"

// The buttons and headings that several screens have.
const (
	Menu         = "Menu"
	Back         = "Back"
	Quit         = "Quit"
	Exit         = "Exit"
	OK           = "OK"
	Cancel       = "Cancel"
	Close        = "Close"
	Save         = "Save"
	PlayAgain    = "Play again"
	ShowResult   = "Show result"
	KeepPlaying  = "Keep playing"
	LeaveGame    = "Leave this game?"
	LeaveAnyway  = "Leave anyway"
	YouWin       = "You win!"
	OutOfGuesses = "Out of guesses"
	GuessesMade  = "Guesses"
	AskAgain     = "Play again?"
)

// In a terminal there is no button with which to leave a game.
const (
	LeaveWord       = "quit"
	HowToLeave      = "To leave, type " + LeaveWord + "."
	HowToLeaveByKey = "To leave, press Ctrl-D."
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

func guesses(n int) string { return count(n, "guess", "guesses") }

// Pairs words a number of pairs.
func Pairs(n int) string { return count(n, "pair", "pairs") }

// Number writes n.
func Number(n int) string { return fmt.Sprint(n) }

// OutOf words a part of a whole, as in "3 of 10".
func OutOf(part, whole int) string { return fmt.Sprintf("%d of %d", part, whole) }

// Labelled puts a value after its name, where the two share a line.
func Labelled(name, value string) string { return name + ": " + value }

// Pair puts the two sides of a pair on one line.
func Pair(p deck.Pair) string { return p.Question + " — " + p.Answer }

// PairsUnder lists pairs under a heading, each with its remark if there are any.
// It returns "" if there are no pairs.
func PairsUnder(heading string, pairs []deck.Pair, remarks ...string) string {
	if len(pairs) == 0 {
		return ""
	}
	lines := []string{heading + ":"}
	for i, pair := range pairs {
		line := "  " + Pair(pair)
		if remarks != nil {
			line = WithRemark(line, remarks[i])
		}
		lines = append(lines, line)
	}
	return Lines(lines...)
}

// Lines joins the texts that are not empty, each on a line of its own.
func Lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), "\n")
}

// Failure words an error as a sentence.
func Failure(err error) string { return plain.Sentence(err.Error()) }

// Isolated returns a person's own text, fit to stand inside a sentence. If it has
// letters that run from the right, marks around it keep its punctuation with it.
func Isolated(text string) string {
	runsFromRight := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	}
	if strings.ContainsFunc(text, runsFromRight) {
		return "\u2068" + text + "\u2069"
	}
	return text
}

// WithoutIsolation takes out the marks of [Isolated], which a terminal may show as boxes.
func WithoutIsolation(text string) string {
	return strings.NewReplacer("\u2068", "", "\u2069", "").Replace(text)
}
