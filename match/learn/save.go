package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/guessing/guessing/internal/saved"
	"github.com/guessing/guessing/match/deck"
)

var savedLabel = saved.Label{Game: "writing", Version: 1}

// A savedWriting holds a round's pairs and tries. Restoring plays the tries again,
// so the rules themselves refuse a round that could not have been played. The tries
// are not judged again, as the record already has their verdicts.
type savedWriting struct {
	saved.Label
	Round           purpose     `json:"round"`
	NoInstantRepeat bool        `json:"noInstantRepeat,omitempty"`
	Pairs           []savedPair `json:"pairs"` // as they were to be asked at first
	Tries           []savedTry  `json:"tries"`
}

type savedPair struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

type savedTry struct {
	Pair      int    `json:"pair"` // an index in Pairs
	Typed     string `json:"typed"`
	Verdict   string `json:"verdict"`
	Overruled bool   `json:"overruled,omitempty"`
}

var (
	errNoLesson = errors.New("make a Writing with Lesson.Writing or Lesson.Test, and the Lesson with learn.New")
	errNoJSON   = errors.New("a lesson has no JSON form: give it a Record for its answers, " +
		"and save its Game or its Writing for the round in progress")
)

// MarshalJSON returns an error, as a Lesson has no saved form of its own. Its
// Record keeps the answers, and [Lesson.Game] and a [Writing] can be saved.
func (Lesson) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON returns an error, as [Lesson.MarshalJSON] does.
func (*Lesson) UnmarshalJSON([]byte) error { return errNoJSON }

// MarshalJSON saves the round, and the prompt at which [Write] waits. The saved form has a version,
// and every later release reads it. The saved form holds the answers, so keep it from the player.
// The schedule is not saved, because it is worked out from the Lesson's Record.
//
// MarshalJSON returns an error if w did not come from a Lesson. It also returns an error if a pair
// is not UTF-8, because JSON would change the text.
func (w *Writing) MarshalJSON() ([]byte, error) {
	if w.lesson == nil {
		return nil, errNoLesson
	}
	form := savedWriting{
		Label: savedLabel, Round: w.round.purpose, NoInstantRepeat: w.round.noInstantRepeat, Tries: []savedTry{},
	}
	places := map[int]int{}
	for place, i := range w.round.order {
		pair := w.lesson.pairs[i]
		if !utf8.ValidString(pair.Question) || !utf8.ValidString(pair.Answer) {
			return nil, fmt.Errorf("the pair %q cannot be saved, as it is not UTF-8", pair)
		}
		places[i] = place
		form.Pairs = append(form.Pairs, savedPair(pair))
	}
	for _, m := range w.round.moves {
		try := savedTry{Pair: places[m.pair], Typed: m.typed, Verdict: m.verdict.String(), Overruled: m.overruled}
		form.Tries = append(form.Tries, try)
	}
	return json.Marshal(form)
}

// UnmarshalJSON restores a saved round into w. The Lesson of w must have the same list and Record
// as the Lesson of the saved round. The Writing keeps its Messages and OnAnswer, and no answer is
// recorded a second time.
//
// Damaged or impossible data, a later version, or a pair that the list no longer has is an error
// that leaves w as it was.
func (w *Writing) UnmarshalJSON(data []byte) error {
	if w.lesson == nil {
		return errNoLesson
	}
	var form savedWriting
	if err := saved.Read(data, savedLabel, &form); err != nil {
		return err
	}
	order, err := w.lesson.indexesOf(form.Pairs)
	if err != nil {
		return err
	}
	restored, err := form.replay(order)
	if err != nil {
		return saved.Damaged(err)
	}
	w.round = restored
	w.last = Try{}
	if len(restored.moves) > 0 {
		w.last = w.tryOf(restored.lastMove())
	}
	return nil
}

// indexesOf returns the index of each saved pair in the lesson.
func (l *Lesson) indexesOf(pairs []savedPair) ([]int, error) {
	listed := make(map[deck.Pair]int, len(l.pairs))
	for i, pair := range l.pairs {
		listed[pair] = i
	}
	var indexes []int
	for _, pair := range pairs {
		i, ok := listed[deck.Pair(pair)]
		if !ok {
			return nil, fmt.Errorf("the saved round cannot be restored, as the list no longer has the pair %q", pair)
		}
		indexes = append(indexes, i)
	}
	return indexes, nil
}

// replay plays the saved tries. The order has the index of each saved pair in the lesson.
func (form savedWriting) replay(order []int) (round, error) {
	different := slices.Compact(slices.Sorted(slices.Values(order)))
	switch {
	case !slices.Contains([]purpose{lessonRound, testRound, practiceRound}, form.Round):
		return round{}, fmt.Errorf("there is no round of the kind %q", form.Round)
	case len(order) == 0 || len(different) < len(order):
		return round{}, errors.New("it has no pairs, or one pair twice")
	case form.Tries == nil:
		return round{}, errors.New("it lacks the tries")
	}
	r := newRound(form.Round, order, form.NoInstantRepeat)
	for i, try := range form.Tries {
		if try.Pair < 0 || try.Pair >= len(order) || !slices.Contains(r.queue, order[try.Pair]) {
			return round{}, fmt.Errorf("try %d is at a pair that was not being asked", i+1)
		}
		verdict := Verdict(slices.Index(verdictNames, try.Verdict))
		m := move{pair: order[try.Pair], typed: try.Typed, verdict: verdict, overruled: try.Overruled}
		isSecondNearly := verdict == Nearly && r.nearMiss != ""
		if verdict <= Blank || m.typed == "" || m.overruled && verdict != Accepted || isSecondNearly {
			return round{}, fmt.Errorf("try %d cannot have had its verdict", i+1)
		}
		r.play(m)
	}
	return r, nil
}
