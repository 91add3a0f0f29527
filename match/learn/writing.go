package learn

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
)

// A Writing plays rounds of questions whose answers are typed. Its only I/O is to its Lesson's
// Record. [Write] plays a Writing on any Dialog.
//
// Make one with [Lesson.Writing], [Lesson.Test] or [Lesson.Practice]. The zero value has no
// questions, and [Write] refuses it. A Writing is not safe for concurrent use.
type Writing struct {
	// Messages supply the text of the prompts of [Write].
	Messages Messages
	// OnAnswer, if set, is called by [Writing.Answer] for each answer that is Accepted or Refused.
	// If it calls [Writing.Next] at the end of a round, [Write] still tells that round's result.
	OnAnswer func(Try)

	lesson *Lesson
	round  round
	last   Try
	// finished is the last round that was played to its end and then replaced by
	// [Writing.Next]. [Write] tells its result even if OnAnswer has called Next.
	finished *round
}

// A Try is a typed answer, and what came of it.
type Try struct {
	Pair    deck.Pair
	Typed   string
	Verdict Verdict
	// Marked is the pair's answer, cut into the spans that differ from what was typed and the spans
	// that do not. It is set only if the try was Refused.
	Marked []Span
	// Overruled is set if the try is Accepted only because the player has declared this text right,
	// now or on an earlier day. See [Writing.Overrule].
	Overruled bool
}

// Writing begins rounds that teach the list in writing. A round has as many pairs as a deal of the
// Match Game. The pairs are chosen by a schedule that counts only typed answers. A pair that is
// missed is asked again a few questions later.
func (l *Lesson) Writing() *Writing { return l.newWriting(lessonRound) }

// Test begins a round that asks for every pair once, whatever the schedule.
func (l *Lesson) Test() *Writing { return l.newWriting(testRound) }

// Practice begins a round that practises the given pairs, such as the misses of a test that was
// written elsewhere. It skips any pair that the list does not have. If no pair is left, the round
// is over at once. The next round is a test.
func (l *Lesson) Practice(pairs []deck.Pair) *Writing {
	if l.game == nil {
		return new(Writing)
	}
	isWanted := map[deck.Pair]bool{}
	for _, pair := range pairs {
		isWanted[pair] = true
	}
	order := slices.DeleteFunc(l.rand.Perm(len(l.pairs)), func(i int) bool { return !isWanted[l.pairs[i]] })
	return &Writing{lesson: l, round: newRound(practiceRound, order, l.noInstantRepeat)}
}

func (l *Lesson) newWriting(p purpose) *Writing {
	if l.game == nil {
		return new(Writing)
	}
	w := &Writing{lesson: l, round: round{purpose: p}}
	w.Next()
	return w
}

// Next begins another round. After a test with misses, the new round practises the misses, and the
// round after the practice is a test again.
func (w *Writing) Next() {
	l := w.lesson
	if l == nil {
		return
	}
	if len(w.round.queue) == 0 {
		w.finished = new(w.round)
	}
	switch {
	case w.OffersPractice():
		w.round = newRound(practiceRound, w.round.missed, l.noInstantRepeat)
	case w.round.purpose == lessonRound:
		// A restored deal may have a pair twice, and so be longer than the list.
		order := l.writtenSchedule().Deal(min(len(l.game.Questions()), len(l.pairs)))
		l.rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		w.round = newRound(lessonRound, order, l.noInstantRepeat)
	default:
		w.round = newRound(testRound, l.rand.Perm(len(l.pairs)), l.noInstantRepeat)
	}
	w.last = Try{}
}

// OffersPractice reports whether [Writing.Next] would practise the misses of a test.
func (w *Writing) OffersPractice() bool {
	return w.round.purpose == testRound && len(w.round.queue) == 0 && len(w.round.missed) > 0
}

// Question returns the question that awaits its answer, or "" and false at the end of the
// round.
func (w *Writing) Question() (text string, ok bool) {
	if len(w.round.queue) == 0 {
		return "", false
	}
	return w.lesson.pairs[w.round.queue[0]].Question, true
}

// Answer judges what was typed. It records the try if the verdict is Accepted or Refused. After
// Nearly, the player has one more try, which is Accepted or Refused. At the end of a round every
// answer is Blank.
//
// The pair's answer is read as a textbook prints it. Letter case, spacing and punctuation do not
// matter, notes may be left out, and one of several alternatives is enough. The module's
// docs/learning.md has the rules.
//
// If several pairs have the same question, their answers may come in any order, or be written
// together. An answer to the question that the round does not need, or has had already, is AlsoRight.
func (w *Writing) Answer(typed string) Try {
	if len(w.round.queue) == 0 {
		return Try{}
	}
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return Try{Pair: w.lesson.pairs[w.round.queue[0]]}
	}
	m := w.judge(typed)
	w.round.play(m)
	try := w.tryOf(m)
	w.last = try
	if m.verdict == Accepted || m.verdict == Refused {
		w.lesson.note(m.pair, w.round.outcome(), true)
		_ = w.lesson.Save() // Lesson.Err reports any error
		if w.OnAnswer != nil {
			w.OnAnswer(try)
		}
	}
	return try
}

// judge returns the move that a typed text makes at the open question.
func (w *Writing) judge(text string) move {
	l := w.lesson
	asked := w.round.queue[0]
	question := l.pairs[asked].Question
	answers := l.answersTo(question)
	together := l.rules.Together(text, answers)
	isNear := false
	isRightFor := func(answer string) bool {
		grade := l.rules.Judge(text, answer)
		isNear = isNear || grade == typed.Near
		return grade == typed.Right || slices.Contains(together, answer)
	}
	for _, pair := range w.round.queue {
		if l.pairs[pair].Question != question {
			continue
		}
		if isRightFor(l.pairs[pair].Answer) {
			return move{pair: pair, typed: text, verdict: Accepted}
		}
		if l.isAllowed(pair, text) {
			return move{pair: pair, typed: text, verdict: Accepted, overruled: true}
		}
	}
	switch {
	case slices.ContainsFunc(answers, isRightFor):
		return move{pair: asked, typed: text, verdict: AlsoRight}
	case isNear && w.round.nearMiss == "":
		return move{pair: asked, typed: text, verdict: Nearly}
	}
	return move{pair: asked, typed: text, verdict: Refused}
}

// answersTo returns the answers that a question has in the whole list.
func (l *Lesson) answersTo(question string) []string {
	var answers []string
	for _, pairs := range [][]deck.Pair{l.pairs, l.elsewhere} {
		for _, pair := range pairs {
			if pair.Question == question {
				answers = append(answers, pair.Answer)
			}
		}
	}
	return answers
}

func (w *Writing) tryOf(m move) Try {
	try := Try{Pair: w.lesson.pairs[m.pair], Typed: m.typed, Verdict: m.verdict, Overruled: m.overruled}
	if m.verdict == Refused {
		for _, span := range w.lesson.rules.Mark(try.Pair.Answer, m.typed) {
			try.Marked = append(try.Marked, Span(span))
		}
	}
	return try
}

// Overrule is the player's "I was right". It applies if the verdict on [Writing.Last] was Nearly or
// Refused, unless the player typed [ShowMe]. The try then counts as right in the round, the tallies
// and the schedule, and its text is accepted for its pair from then on. Overrule reports whether it
// applied.
func (w *Writing) Overrule() bool {
	m := w.round.lastMove()
	switch {
	case m.verdict == Nearly:
		// A try that is Nearly is not in the record yet. Add it, so that it can be amended.
		w.lesson.note(m.pair, Wrong, true)
	case m.verdict != Refused || m.typed == ShowMe:
		return false
	}
	m.verdict = Accepted
	m.overruled = true
	w.amend(m)
	return true
}

// TakeBack undoes [Writing.Overrule]. It applies if [Writing.Last] is Overruled. The try then
// counts as wrong, and its text is no longer accepted. TakeBack reports whether it applied.
func (w *Writing) TakeBack() bool {
	m := w.round.lastMove()
	if !m.overruled {
		return false
	}
	m.verdict = Refused
	m.overruled = false
	w.amend(m)
	return true
}

// amend puts m in place of the last move, in the round and in the lesson.
func (w *Writing) amend(m move) {
	w.round.replaceLastMove(m)
	w.last = w.tryOf(m)
	w.lesson.noteAmendment(m.pair, m.typed, w.round.outcome())
	_ = w.lesson.Save() // Lesson.Err reports any error
}

// Last returns the latest try of this round that was not Blank, or the zero Try.
func (w *Writing) Last() Try { return w.last }

// Score returns three counts of the round's pairs: those that were right when they were first
// asked, those that have been asked, and all of them. The count of right pairs includes
// [Writing.SecondTries].
func (w *Writing) Score() (right, asked, pairs int) {
	return w.round.right, w.round.right + len(w.round.missed), len(w.round.order)
}

// Missed returns the pairs of the round that were wrong when they were first asked.
func (w *Writing) Missed() (pairs []deck.Pair) { return w.pairsAt(w.round.missed) }

// SecondTries returns the pairs of the round that count as right, but were only Nearly at first.
func (w *Writing) SecondTries() []deck.Pair { return w.pairsAt(w.round.secondTries) }

func (w *Writing) pairsAt(indexes []int) []deck.Pair {
	var pairs []deck.Pair
	for _, i := range indexes {
		pairs = append(pairs, w.lesson.pairs[i])
	}
	return pairs
}
