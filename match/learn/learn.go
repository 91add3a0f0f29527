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
	Right             // at its first try of the deal
	Corrected         // right, after a wrong try in the same deal
)

// An Answer is one try. A pair is known by its two texts, in that direction, so
// a list may be renamed or reordered. A pair that is gone from the list hands its
// answers to a new one that differs only in letter case, accents, or one letter of a long word.
type Answer struct {
	Time    time.Time // in the player's zone, whose calendar counts the days
	Pair    deck.Pair
	Outcome Outcome
	Written bool // it was typed, and not matched
}

// A Record keeps one person's answers, to any number of lists. [File] is one.
type Record interface {
	// Answers yields them in the order in which they were appended.
	Answers() iter.Seq2[Answer, error]
	// Append returns nil only once the answer is safe.
	Append(Answer) error
}

// Options shape a lesson. A zero field takes its default.
type Options struct {
	// Game shapes its game, but for the Dealer.
	Game match.Options
	// Record keeps the answers. By default they last as long as the Lesson.
	Record Record
	// Now is the clock, and by default [time.Now].
	Now func() time.Time
	// Elsewhere has the pairs of the list's other units, if the lesson is on a part of
	// it. They are not taken for gone, and their answers are right when typed.
	Elsewhere []deck.Pair
}

// A Lesson joins a schedule and a Record to a [match.Game].
//
// Make one with [New]. It is not safe for concurrent use.
type Lesson struct {
	pairs, elsewhere []deck.Pair
	game             *match.Game
	rand             *rand.Rand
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
	l := &Lesson{pairs: h.pairs[:h.listed:h.listed], elsewhere: o.Elsewhere, rand: o.Game.Rand, record: o.Record}
	l.overall, l.written = schedule{now: o.Now, cards: make([]card, h.listed)}, schedule{now: o.Now}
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
func (l *Lesson) replay(h *history) (err error) {
	if file, ok := l.record.(File); ok {
		err = h.read(file.answers(&l.unreadable))
	} else if l.record != nil {
		err = h.read(l.record.Answers())
	}
	heirs := h.heirs(l.elsewhere)
	for _, a := range h.answers {
		pair, belongs := int(a.pair), true
		if pair >= h.listed {
			pair, belongs = heirs[pair]
		}
		if belongs && pair >= 0 {
			l.count(pair, Outcome(a.outcome), a.when, a.written)
		}
	}
	return err
}

func (l *Lesson) count(pair int, outcome Outcome, when moment, written bool) {
	if l.overall.add(pair, outcome, when); written {
		l.writtenSchedule().add(pair, outcome, when)
	}
}

// writtenSchedule makes room for its cards only when they are needed.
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
func (l *Lesson) Game() *match.Game { return l.game }

// Err returns the error that has kept answers out of the Record, or nil if it
// has them all. The game goes on, and tries again with each answer, so show this
// to the player.
func (l *Lesson) Err() error { return l.err }

// Save tries again to append the answers that the Record lacks, and returns [Lesson.Err].
func (l *Lesson) Save() error {
	for l.record != nil && len(l.unsaved) > 0 {
		if l.err = l.record.Append(l.unsaved[0]); l.err != nil {
			return l.err
		}
		l.unsaved = l.unsaved[1:]
	}
	l.unsaved = nil
	return nil
}

// MarshalJSON returns an error, as a Lesson has no saved form of its own. Its
// Record keeps the answers, and [Lesson.Game] can be saved and restored.
func (Lesson) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a lesson cannot be saved as JSON: give it a Record for its answers, and save its Game for the deal in progress")
}

func (l *Lesson) answered(turn match.Turn) {
	pair := deck.Pair{Question: turn.Question, Answer: turn.Answer}
	switch {
	case l.game.AlsoRight(turn): // it says nothing about the pair that was dealt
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
	_ = l.Save() // Err has it
}

// noteMatch also records a pair that the list lacks, as a restored deal may have one.
func (l *Lesson) noteMatch(pair deck.Pair, outcome Outcome) {
	// The deal is searched first, so that an answer takes no longer in a long list.
	for _, c := range l.overall.dealt {
		if l.pairs[c.pair] == pair {
			l.note(c.pair, outcome, false)
			return
		}
	}
	if i := slices.Index(l.pairs, pair); i >= 0 {
		l.note(i, outcome, false)
	} else {
		l.unsaved = append(l.unsaved, Answer{Time: l.overall.now(), Pair: pair, Outcome: outcome})
	}
}

func (l *Lesson) note(pair int, outcome Outcome, written bool) {
	now := l.overall.now()
	l.count(pair, outcome, momentOf(now), written)
	l.unsaved = append(l.unsaved, Answer{Time: now, Pair: l.pairs[pair], Outcome: outcome, Written: written})
}
