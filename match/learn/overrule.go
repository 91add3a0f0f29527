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
// The amendment carries the time of that try, because another lesson on the same record
// may have added a later try at the same pair.
func (l *Lesson) noteAmendment(pair int, text string, outcome Outcome) {
	answer := Answer{Time: l.overall.now(), Pair: l.pairs[pair], Outcome: outcome, Written: true, Amends: text}
	for _, try := range slices.Backward(l.answers) {
		if try.canBeAmendedTo(pair, outcome) {
			answer.Time = try.time()
			break
		}
	}
	l.amend(pastAnswerOf(answer, pair), text)
	l.countAll()
	l.unsaved = append(l.unsaved, answer)
}

func (a pastAnswer) canBeAmendedTo(pair int, outcome Outcome) bool {
	return int(a.pair) == pair && a.written && Outcome(a.outcome) != outcome
}

// amendedTry returns the index of the try that an amendment is about, or -1 if the record has lost it.
func (l *Lesson) amendedTry(amendment pastAnswer) int {
	for i, try := range slices.Backward(l.answers) {
		if try.canBeAmendedTo(int(amendment.pair), Outcome(amendment.outcome)) && !try.time().After(amendment.time()) {
			return i
		}
	}
	return -1
}

// amend does what [Answer.Amends] describes. The schedules have to be counted again afterwards.
func (l *Lesson) amend(amendment pastAnswer, text string) {
	pair, outcome := int(amendment.pair), Outcome(amendment.outcome)
	last := l.amendedTry(amendment)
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
