// Package learn makes the Match Game teach its list. A [Lesson] chooses the
// pairs of each deal by Leitner's boxes, and keeps a [Record] of the answers.
//
// A pair that is matched at its first try of a deal, when it was new or due,
// moves up a box and rests 1, 2, 4, 8… days. A wrong try sends it to the first
// box and into the next deal. The last pair of a deal, with one answer left,
// proves nothing and is not recorded. A deal takes the missed, then the longest
// overdue, then the new, and only then those that are resting.
package learn

import (
	"errors"
	"iter"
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
// a list may be renamed, reordered or edited.
type Answer struct {
	Time    time.Time // in the player's zone, whose calendar counts the days
	Pair    deck.Pair
	Outcome Outcome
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
}

// A Lesson joins a schedule and a Record to a [match.Game].
//
// Make one with [New]. It is not safe for concurrent use.
type Lesson struct {
	game     *match.Game
	schedule *schedule
	record   Record
	unsaved  []Answer
	err      error
}

// New reads the record, and deals the first game from the different pairs of d.
// It returns the errors of the Record and of [match.New].
func New(d deck.Deck, o Options) (*Lesson, error) {
	if o.Now == nil {
		o.Now = time.Now
	}
	l := &Lesson{schedule: newSchedule(d.Pairs, o.Now), record: o.Record}
	if o.Record != nil {
		for answer, err := range o.Record.Answers() {
			if err != nil {
				return nil, err
			}
			l.schedule.add(answer)
		}
	}
	o.Game.Dealer = l.schedule
	game, err := match.New(deck.Deck{Name: d.Name, Pairs: l.schedule.pairs}, o.Game)
	if err != nil {
		return nil, err
	}
	l.game = game
	game.OnAnswer(l.answered)
	return l, nil
}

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
				l.note(missed, Wrong)
			}
		}
	case l.game.Won(): // there was no other answer to pick
	case slices.Contains(l.game.Mistakes(), pair):
		l.note(pair, Corrected)
	default:
		l.note(pair, Right)
	}
	_ = l.Save() // Err has it
}

func (l *Lesson) note(pair deck.Pair, outcome Outcome) {
	answer := Answer{Time: l.schedule.now(), Pair: pair, Outcome: outcome}
	l.schedule.add(answer)
	l.unsaved = append(l.unsaved, answer)
}
