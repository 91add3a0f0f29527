package learn

import (
	"iter"
	"time"

	"github.com/guessing/guessing/match/deck"
)

// A history is a record's answers, with each pair as a number. The list's own
// pairs have the first numbers.
type history struct {
	pairs   []deck.Pair
	numbers map[deck.Pair]int
	listed  int // how many of pairs are the list's
	answers []pastAnswer
	// amends has [Answer.Amends] for the few answers that set it, by their index in answers.
	amends map[int]string
}

// A pastAnswer is an [Answer] in few bytes, as a record may have a million.
type pastAnswer struct {
	when    moment
	pair    int32
	outcome int8
	written bool
	second  int8 // within the minute of when
}

func pastAnswerOf(a Answer, pair int) pastAnswer {
	return pastAnswer{
		when:    momentOf(a.Time),
		second:  int8(a.Time.Second()),
		pair:    int32(pair),
		outcome: int8(a.Outcome),
		written: a.Written,
	}
}

// time returns when the answer was given, to the second.
func (a pastAnswer) time() time.Time {
	zone := time.FixedZone("", int(a.when.offset)*60)
	return time.Unix(int64(a.when.utc)*60+int64(a.second), 0).In(zone)
}

func newHistory(list []deck.Pair) *history {
	room := len(list) + len(list)/8 // for the pairs that are gone, too
	h := &history{pairs: make([]deck.Pair, 0, room), numbers: make(map[deck.Pair]int, room), amends: map[int]string{}}
	for _, pair := range list {
		h.number(pair)
	}
	h.listed = len(h.pairs)
	return h
}

// number returns the number of a pair, and gives one to a pair that is new.
func (h *history) number(pair deck.Pair) int {
	i, known := h.numbers[pair]
	if !known {
		i = len(h.pairs)
		h.numbers[pair] = i
		h.pairs = append(h.pairs, pair)
	}
	return i
}

func (h *history) read(answers iter.Seq2[Answer, error]) error {
	for a, err := range answers {
		if err != nil {
			return err
		}
		if a.Amends != "" {
			h.amends[len(h.answers)] = a.Amends
		}
		h.answers = append(h.answers, pastAnswerOf(a, h.number(a.Pair)))
	}
	return nil
}
