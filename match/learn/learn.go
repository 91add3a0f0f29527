// Package learn teaches a list, by the Match Game or by typed answers. A [Lesson] chooses the pairs
// by Leitner's boxes, and keeps a [Record] of the answers.
//
// When a new or due pair is right at its first try, it moves up a box, and rests for 1, 2, 4, 8…
// days. A day begins at 4 in the morning. A wrong try sends the pair to the first box.
//
// Half of a deal is for pairs that were missed. The other half is for due pairs, the longest
// overdue first, and then for new pairs. Pairs that are resting are dealt only to fill up a deal.
//
// The last match of a deal is not recorded, because only one answer was left. If a pair has gone
// untested for two deals, the game asks for it before the last match.
package learn

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// An Outcome is how a try at a pair went.
type Outcome int

// The ways that a try can go.
const (
	Wrong     Outcome = iota
	Right             // right at the first try of the deal
	Corrected         // right, but only after a wrong or a near try, or in the practice after a test
)

// String returns the name of the constant.
func (o Outcome) String() string { return nameOf(int(o), []string{"Wrong", "Right", "Corrected"}) }

// An Answer is one try. A pair is known by its question and its answer, in that order, so a list
// may be renamed or reordered.
//
// If a pair is gone from the list, its answers go to a new pair that differs only in capitals,
// accents, signs, or one letter of a long word. This happens only if most of the pairs that were
// answered around the old pair are still in the list.
type Answer struct {
	Time    time.Time // in the player's zone, whose calendar counts the days
	Pair    deck.Pair
	Outcome Outcome
	Written bool // whether it was typed, and not matched
	// Amends, if set, is the text that was typed in an earlier try. The Answer is then not a new
	// try, but gives the earlier try a new Outcome. The earlier try is the pair's last written try
	// whose Outcome differs from this Outcome, and whose Time is not later than this Time.
	//
	// [Writing.Overrule] amends a try to Right or Corrected, and the text is accepted from then on.
	// [Writing.TakeBack] amends a try to Wrong. It also makes Wrong the try at which the text was
	// first declared right.
	Amends string
}

// A Record keeps one person's answers, to any number of lists. [File] implements it.
//
// A Record must give back every field of each Answer. Of the Time, it must keep the whole seconds
// and the zone's offset from UTC. Any fraction of a second may be dropped or rounded.
type Record interface {
	// Answers yields the answers in the order in which they were appended.
	Answers() iter.Seq2[Answer, error]
	// Append adds an answer. It must return nil only once the answer is safely stored.
	Append(Answer) error
}

// Options configure a lesson. A zero field takes its default.
type Options struct {
	// Game configures the lesson's Match Game. Its Dealer is ignored, as the lesson deals.
	Game match.Options
	// Record keeps the answers. If it is nil, the answers last only as long as the Lesson.
	Record Record
	// Now is the clock, and by default [time.Now].
	Now func() time.Time
	// Elsewhere has the pairs of the list's other units, if the lesson is on a part of a list. The
	// lesson then knows that these pairs have not been removed or mended. If one of them has the
	// question that is being asked, typing its answer is [AlsoRight].
	Elsewhere []deck.Pair
	// Whole requires every part of a typed answer, in order. It is for lists such as irregular
	// verbs, where "go, went, gone" is not three alternatives.
	Whole bool
	// IgnoreAccents accepts a typed answer whatever marks its Latin and Greek letters have or lack.
	// It is for lists that print "amīcus" only as a help to the reader.
	IgnoreAccents bool
	// NoInstantRepeat leaves a pair that is missed at the last question of a [Writing] for the next
	// round. By default the pair is asked again at once, while its answer is still in sight.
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
	rules            typed.Rules
	noInstantRepeat  bool

	answers []pastAnswer        // the answers to this list, oldest first
	allowed map[int][]allowance // for each pair, the answers that the player has declared right
	// overall counts every answer, and deals the Match Game. written counts only the typed answers.
	overall, written schedule

	record     Record
	unreadable int
	unsaved    []Answer
	err        error
}

// New reads the record, and deals the first game from d. A pair that d has twice counts once. New
// returns the errors of the Record and of [match.New].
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
		rules:           typed.Rules{Whole: o.Whole, IgnoreAccents: o.IgnoreAccents},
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
		if text, ok := h.amends[i]; ok {
			l.amend(a, text)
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

// Unreadable returns how many damaged lines were skipped, if the lesson's Record is a [File].
func (l *Lesson) Unreadable() int { return l.unreadable }

// Game returns the lesson's Match Game. When [match.Game.Answer] returns, the answer is in the
// Record, unless [Lesson.Err] returns an error.
//
// The game belongs to this Lesson. It refuses [match.Game.Fork]. It also refuses to restore a saved
// deal with a pair that is not in the Lesson's list.
func (l *Lesson) Game() *match.Game { return l.game }

// Err returns the error that has kept answers out of the Record, or nil if the Record has them all.
// After an error the game goes on, and the lesson tries again with each answer. Show the error to
// the player, whose answers may otherwise be lost.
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
	// A Record may round a fraction of a second up, and an amendment would then miss its try.
	now := l.overall.now().Truncate(time.Second)
	answer := Answer{Time: now, Pair: l.pairs[pair], Outcome: outcome, Written: written}
	past := pastAnswerOf(answer, pair)
	l.answers = append(l.answers, past)
	l.count(past)
	l.unsaved = append(l.unsaved, answer)
}
