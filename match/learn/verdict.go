package learn

import (
	"fmt"
)

// A Verdict is what a typed answer comes to.
type Verdict int

// The verdicts.
const (
	Blank     Verdict = iota // nothing was typed, and the question stands
	Accepted                 // the answer is right
	Nearly                   // the answer is right except for its accents, its article, or one letter of a long word
	Refused                  // the answer is wrong, or the player gave up
	AlsoRight                // the answer fits another pair with the same question, and the question stands
)

var verdictNames = []string{Blank: "Blank", Accepted: "Accepted", Nearly: "Nearly", Refused: "Refused", AlsoRight: "AlsoRight"}

// String returns the name of the constant.
func (v Verdict) String() string { return nameOf(int(v), verdictNames) }

func nameOf(constant int, names []string) string {
	if constant < 0 || constant >= len(names) {
		return fmt.Sprintf("invalid (%d)", constant)
	}
	return names[constant]
}

// ShowMe is the answer with which the player gives up on a question.
const ShowMe = "?"

// A Span is a stretch of a right answer. It never parts a letter from its accents or vowel signs.
type Span struct {
	Text    string
	Differs bool // whether Text differs from what was typed
}
