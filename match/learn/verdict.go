package learn

import (
	"fmt"
)

// A Verdict says how a typed answer was judged.
type Verdict int

// The ways that a typed answer can be judged.
const (
	Blank     Verdict = iota // nothing was typed, and the question stands
	Accepted                 // the answer is right
	Nearly                   // the answer is right except for its accents, its article, or one letter of a long word
	Refused                  // the answer is wrong, or the player gave up
	AlsoRight                // the answer fits another pair with the same question, and the question stands
)

var verdictNames = []string{
	Blank: "Blank", Accepted: "Accepted", Nearly: "Nearly", Refused: "Refused", AlsoRight: "AlsoRight",
}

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

// A Span is a piece of a right answer. A letter is always in the same Span as its accents and vowel
// signs.
type Span struct {
	Text    string
	Differs bool // whether Text differs from what was typed
}
