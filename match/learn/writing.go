package learn

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
)

const (
	askAgainAfter = 3 // other questions
	mostTries     = 3 // at a pair in one round, so that a round always ends
)

// A Writing is rounds of questions whose answers are typed. It does no I/O but
// for its Lesson's Record. [Write] plays one on any Dialog.
//
// Make one with [Lesson.Writing] or [Lesson.Test]. It is not safe for concurrent use.
type Writing struct {
	// Messages word the prompts of [Write].
	Messages Messages
	// OnAnswer, if set, is called for each answer that is Accepted or Refused.
	OnAnswer func(Try)

	lesson *Lesson
	isTest bool
	queue  []int       // of the pairs still to ask
	size   int         // how many pairs the round has
	tries  map[int]int // for each pair that has been missed, how often
	missed []int       // at their first try, in order
	right  int
	onTest bool // this round is the test, and not the practice after it
	last   Try
	nearly bool // the question has had its "nearly"
}

// A Try is a typed answer, and what came of it.
type Try struct {
	Pair    deck.Pair
	Typed   string
	Verdict Verdict
	// Marked is the pair's answer, if the try was Refused.
	Marked []Span
}

// Writing begins rounds that teach the list in writing. They are as long as a
// deal, and have a schedule of their own. A miss is asked again a few questions later.
func (l *Lesson) Writing() *Writing {
	w := &Writing{lesson: l}
	w.Next()
	return w
}

// Test begins a round that asks for every pair once, whatever the schedule.
func (l *Lesson) Test() *Writing {
	w := &Writing{lesson: l, isTest: true}
	w.Next()
	return w
}

// Next begins another round. After a test with misses, that practises them, and
// the round after that is a test again.
func (w *Writing) Next() {
	l := w.lesson
	missed, isPractice := w.missed, w.OffersPractice()
	w.missed, w.tries, w.right, w.last, w.nearly, w.onTest = nil, map[int]int{}, 0, Try{}, false, false
	switch {
	case isPractice:
		w.queue = missed
	case w.isTest:
		w.queue, w.onTest = l.rand.Perm(len(l.pairs)), true
	default:
		w.queue = l.writtenSchedule().Deal(len(l.game.Questions()))
		l.rand.Shuffle(len(w.queue), func(i, j int) { w.queue[i], w.queue[j] = w.queue[j], w.queue[i] })
	}
	w.size = len(w.queue)
}

// OffersPractice reports whether [Writing.Next] would practise the misses of a test.
func (w *Writing) OffersPractice() bool { return w.onTest && len(w.queue) == 0 && len(w.missed) > 0 }

// Question returns the one that awaits its answer, or "" and false at the end of the round.
func (w *Writing) Question() (text string, ok bool) {
	if len(w.queue) == 0 {
		return "", false
	}
	return w.lesson.pairs[w.queue[0]].Question, true
}

// Answer judges what was typed, and records it unless it is Blank or Nearly. After
// Nearly, the next try decides. At the end of a round every answer is Blank.
//
// Letter case, spacing, Unicode form, the shape of an apostrophe and a closing mark
// do not matter. One of an answer's alternatives will do, with or without a part
// in brackets, and so will the answer of another pair with the same question.
func (w *Writing) Answer(typed string) Try {
	if len(w.queue) == 0 {
		return Try{}
	}
	l, i := w.lesson, w.queue[0]
	try := Try{Pair: l.pairs[i], Typed: strings.TrimSpace(typed)}
	switch try.Verdict = judge(typed, l.answersTo(try.Pair.Question)); {
	case try.Verdict == Blank:
		return try
	case try.Verdict == Nearly && !w.nearly:
		w.nearly, w.last = true, try
		return try
	case try.Verdict == Accepted && w.tries[i] == 0:
		w.right++
		l.note(i, Right, true)
	case try.Verdict == Accepted:
		l.note(i, Corrected, true)
	default:
		try.Verdict, try.Marked = Refused, mark(try.Pair.Answer, typed)
		w.miss(i)
	}
	w.queue, w.last, w.nearly = w.queue[1:], try, false
	_ = l.Save() // Err has it
	if w.OnAnswer != nil {
		w.OnAnswer(try)
	}
	return try
}

func (w *Writing) miss(i int) {
	w.lesson.note(i, Wrong, true)
	if w.tries[i]++; w.tries[i] == 1 {
		w.missed = append(w.missed, i)
	}
	if !w.onTest && w.tries[i] < mostTries {
		w.queue = slices.Insert(w.queue, min(len(w.queue), 1+askAgainAfter), i)
	}
}

// Last returns the latest try of this round that was not Blank, or the zero Try.
func (w *Writing) Last() Try { return w.last }

// Score returns how many pairs of the round were right at their first try, how
// many have been asked, and how many there are.
func (w *Writing) Score() (right, asked, pairs int) { return w.right, w.right + len(w.missed), w.size }

// Missed returns the pairs of the round that were wrong at their first try.
func (w *Writing) Missed() (pairs []deck.Pair) {
	for _, i := range w.missed {
		pairs = append(pairs, w.lesson.pairs[i])
	}
	return pairs
}

func (l *Lesson) answersTo(question string) (answers []string) {
	for _, pairs := range [][]deck.Pair{l.pairs, l.elsewhere} {
		for _, pair := range pairs {
			if pair.Question == question {
				answers = append(answers, pair.Answer)
			}
		}
	}
	return answers
}
