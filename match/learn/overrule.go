package learn

import (
	"slices"

	"github.com/guessing/guessing/internal/typed"
)

// An allowance is an answer that the player has declared right for a pair.
type allowance struct {
	text string
	try  int // the index in [Lesson.answers] of the try that was overruled, or -1
}

// isAllowed reports whether the player has declared text right for a pair.
func (l *Lesson) isAllowed(pair int, text string) bool {
	return slices.ContainsFunc(l.allowed[pair], func(a allowance) bool { return typed.Same(text, a.text) })
}

// noteAmendment changes the outcome of a pair's last written try, here and in the record.
func (l *Lesson) noteAmendment(pair int, text string, outcome Outcome) {
	l.amend(pair, text, outcome)
	l.countAll()
	l.unsaved = append(l.unsaved, Answer{Time: l.overall.now(), Pair: l.pairs[pair], Outcome: outcome, Written: true, Amends: text})
}

// amend does what [Answer.Amends] describes. The schedules have to be counted again afterwards.
func (l *Lesson) amend(pair int, text string, outcome Outcome) {
	last := len(l.answers) - 1
	for last >= 0 && (int(l.answers[last].pair) != pair || !l.answers[last].written) {
		last--
	}
	l.setOutcome(last, outcome)
	if outcome != Wrong {
		l.allowed[pair] = append(l.allowed[pair], allowance{text: text, try: last})
		return
	}
	var kept []allowance
	for _, a := range l.allowed[pair] {
		if typed.Same(text, a.text) {
			l.setOutcome(a.try, Wrong)
		} else {
			kept = append(kept, a)
		}
	}
	l.allowed[pair] = kept
}

// setOutcome ignores a try of -1, which stands for one that the record has lost.
func (l *Lesson) setOutcome(try int, outcome Outcome) {
	if try >= 0 {
		l.answers[try].outcome = int8(outcome)
	}
}
