package view

import "github.com/guessing/guessing/match/learn"

// Writing is a round of typed answers.
type Writing struct {
	Standing *Standing    // is set before the first try
	News     Message      // tells what came of the last try
	Marked   []learn.Span // the right answer, which follows News after a miss
	Ruling   *Action      // overrules the last verdict or takes that back, where the player may
	Hint     Message      // tells what to do about an empty answer
	Question string
	Answer   *Field // is nil once the round is over
	// Keep, if set, is to be called whenever Answer has a new text, before any action.
	Keep    func()
	Letters []Letter // the letters of the list's answers that a keyboard may lack
	Actions []Action // the first is what Enter does
	Figures []Figure
	// NeedsLeaveWord is set if [words.LeaveWord] may be an answer, and so cannot be a way to leave.
	NeedsLeaveWord bool
}

// A Letter is a button that types what a keyboard may lack.
type Letter struct {
	Text  string // what it types
	Label string
}

// A Paper is all of a pupil's answers to a test, before they are handed in.
type Paper struct {
	News    Message
	Answers []PaperAnswer
	HandIn  Action
}

// A PaperAnswer is one question of a Paper.
type PaperAnswer struct {
	Question string
	Typed    string // is "" for a blank
	Open     func() // lets the pupil change the answer
	WasOpen  bool   // whether the pupil has just come back from this question
}
