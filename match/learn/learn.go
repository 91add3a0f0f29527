// Package learn teaches a list, by the Match Game or by typed answers. A [Lesson]
// chooses the pairs by Leitner's boxes, and keeps a [Record] of the answers.
//
// A pair that is right at its first try of a deal, when it was new or due, moves up
// a box and rests 1, 2, 4, 8… days. A day begins at 4 in the morning. A wrong try
// sends the pair to the first box. Half of a deal is for such pairs, and half for the
// longest overdue and then the new. Pairs that are resting only fill a deal up.
//
// The last pair of a deal, with one answer left, proves nothing and is not recorded.
// So one that has gone untested for two deals may not be left for last.
package learn

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// An Outcome is how a try at a pair went.
type Outcome int

// The outcomes.
const (
	Wrong     Outcome = iota
	Right             // right at the first try of the deal
	Corrected         // right, but only after a wrong or a near try, or in the practice after a test
)

// String returns the name of the constant.
func (o Outcome) String() string { return nameOf(int(o), []string{"Wrong", "Right", "Corrected"}) }

// An Answer is one try. A pair is known by its two texts, in that direction, so
// a list may be renamed or reordered.
//
// A pair that is gone from the list hands its answers to a new one that differs only
// in capitals, accents, signs, or one letter of a long word. It does so only if most
// of what was answered around it is still in the list.
type Answer struct {
	Time    time.Time // in the player's zone, whose calendar counts the days
	Pair    deck.Pair
	Outcome Outcome
	Written bool // whether it was typed, and not matched
	// Amends, if set, is what was typed in an earlier try. The Answer is then no new try,
	// but gives the earlier try a new Outcome. The try that it amends is the pair's last
	// written try that has another Outcome, and whose Time is not later than this Time.
	//
	// [Writing.Overrule] amends a try to Right or Corrected, and the text is accepted from
	// then on. [Writing.TakeBack] amends a try to Wrong, and also the try at which the text
	// was first declared right.
	Amends string
}

// A Record keeps one person's answers, to any number of lists. [File] is one.
type Record interface {
	// Answers yields the answers in the order in which they were appended.
	Answers() iter.Seq2[Answer, error]
	// Append returns nil only once the answer is safe.
	Append(Answer) error
}

// Options shape a lesson. A zero field takes its default.
type Options struct {
	// Game shapes the lesson's Match Game. Its Dealer is not used.
	Game match.Options
	// Record keeps the answers. By default they last as long as the Lesson.
	Record Record
	// Now is the clock, and by default [time.Now].
	Now func() time.Time
	// Elsewhere has the pairs of the list's other units, if the lesson is on a part of
	// it. They are not taken for gone, and their answers are [AlsoRight] when typed.
	Elsewhere []deck.Pair
	// Whole makes every part of a typed answer needed, in order. It is for lists such
	// as irregular verbs, where "go, went, gone" is not three alternatives.
	Whole bool
	// NoInstantRepeat leaves a miss at the last question of a [Writing] for the next
	// round. By default it is asked again at once, with its answer still in sight.
	NoInstantRepeat bool
}

// A Lesson joins a schedule and a Record to a [match.Game].
//
// Make one with [New]. The zero value has no pairs, and its [Lesson.Err] says so.
// A Lesson is not safe for concurrent use.
type Lesson struct {
	pairs, elsewhere []deck.Pair
	game             *match.Game
	rand             *rand.Rand
	whole            bool
	noInstantRepeat  bool

	answers []pastAnswer        // the answers to this list, oldest first
	allowed map[int][]allowance // for each pair, the answers that the player has declared right
	// Every answer counts in overall, which deals the Match Game. Only typed ones count in written.
	overall, written schedule

	record     Record
	unreadable int
	unsaved    []Answer
	err        error
}

// New reads the record, and deals the first game from the different pairs of d.
// It returns the errors of the Record and of [match.New].
func New(d deck.Deck, o Options) (*Lesson, error) {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Game.Rand == nil {
		o.Game.Rand = match.Seeded(rand.Uint64())
	}
	h := newHistory(d.Pairs)
	l := &Lesson{
		pairs:           h.pairs[:h.listed:h.listed],
		elsewhere:       o.Elsewhere,
		rand:            o.Game.Rand,
		whole:           o.Whole,
		noInstantRepeat: o.NoInstantRepeat,
		allowed:         map[int][]allowance{},
		overall:         schedule{now: o.Now, cards: make([]card, h.listed)},
		written:         schedule{now: o.Now},
		record:          o.Record,
	}
	if err := l.replay(h); err != nil {
		return nil, err
	}
	o.Game.Dealer = &l.overall
	game, err := match.New(deck.Deck{Name: d.Name, Pairs: l.pairs}, o.Game)
	if err != nil {
		return nil, err
	}
	l.game = game
	game.OnAnswer(l.answered)
	return l, nil
}

// replay puts the record's answers to this list into the schedules.
func (l *Lesson) replay(h *history) error {
	if l.record == nil {
		return nil
	}
	answers := l.record.Answers()
	if file, ok := l.record.(File); ok {
		answers = file.answers(&l.unreadable)
	}
	if err := h.read(answers); err != nil {
		return err
	}
	heirs := h.findHeirs(l.elsewhere)
	l.answers = h.answers[:0] // the history is not needed again, and may be large
	for i, a := range h.answers {
		if int(a.pair) >= h.listed {
			heir, ok := heirs[int(a.pair)]
			if !ok {
				continue
			}
			a.pair = int32(heir)
		}
		if typed, ok := h.amends[i]; ok {
			l.amend(a, typed)
		} else {
			l.answers = append(l.answers, a)
		}
	}
	l.countAll()
	return nil
}

// countAll works out both schedules afresh from the answers.
func (l *Lesson) countAll() {
	l.overall.reset()
	l.written.reset()
	for _, a := range l.answers {
		l.count(a)
	}
}

func (l *Lesson) count(a pastAnswer) {
	l.overall.add(a)
	if a.written {
		l.writtenSchedule().add(a)
	}
}

// writtenSchedule returns the schedule for writing. It makes room for its cards only when they are needed.
func (l *Lesson) writtenSchedule() *schedule {
	if l.written.cards == nil {
		l.written.cards = make([]card, len(l.pairs))
	}
	return &l.written
}

// Unreadable returns how many lines of a [File] were passed over.
func (l *Lesson) Unreadable() int { return l.unreadable }

// Game returns the game to play. Each answer is in the Record by the time that
// [match.Game.Answer] returns, unless [Lesson.Err] says why not.
//
// The game belongs to this Lesson. It refuses [match.Game.Fork], and refuses to
// restore a saved deal that has a pair which the Lesson's list lacks.
func (l *Lesson) Game() *match.Game { return l.game }

// Err returns the error that has kept answers out of the Record, or nil if it
// has them all. The game goes on, and tries again with each answer, so show this
// to the player.
func (l *Lesson) Err() error {
	if l.game == nil {
		return errors.New("the lesson has no list: make it with learn.New")
	}
	return l.err
}

// Save tries again to append the answers that the Record lacks, and returns [Lesson.Err].
func (l *Lesson) Save() error {
	for l.record != nil && len(l.unsaved) > 0 {
		l.err = l.record.Append(l.unsaved[0])
		if l.err != nil {
			return l.err
		}
		l.unsaved = l.unsaved[1:]
	}
	l.unsaved = nil
	return l.Err()
}

// answered records a guess of the Match Game.
func (l *Lesson) answered(turn match.Turn) {
	pair := deck.Pair{Question: turn.Question, Answer: turn.Answer}
	switch {
	case l.game.AlsoRight(turn): // the guess says nothing about the pair that was dealt
	case !turn.Correct:
		for _, missed := range l.game.Mistakes() {
			matched := match.Turn{Question: missed.Question, Answer: missed.Answer, Correct: true}
			if missed.Question == turn.Question && !slices.Contains(l.game.Turns(), matched) {
				l.noteMatch(missed, Wrong)
			}
		}
	case l.game.Won(): // there was no other answer to pick
	case slices.Contains(l.game.Mistakes(), pair):
		l.noteMatch(pair, Corrected)
	default:
		l.noteMatch(pair, Right)
	}
	_ = l.Save() // Lesson.Err reports any error
}

// noteMatch records a matched answer.
func (l *Lesson) noteMatch(pair deck.Pair, outcome Outcome) {
	// The deal is searched first, so that an answer takes no longer in a long list.
	for _, c := range l.overall.dealt {
		if l.pairs[c.pair] == pair {
			l.note(c.pair, outcome, false)
			return
		}
	}
	l.note(slices.Index(l.pairs, pair), outcome, false) // the deal was restored, and all its pairs are in the list
}

// note counts a new answer, and queues it for the record.
func (l *Lesson) note(pair int, outcome Outcome, written bool) {
	answer := Answer{Time: l.overall.now(), Pair: l.pairs[pair], Outcome: outcome, Written: written}
	past := pastAnswerOf(answer, pair)
	l.answers = append(l.answers, past)
	l.count(past)
	l.unsaved = append(l.unsaved, answer)
}
