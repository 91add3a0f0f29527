package learn

import (
	"iter"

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
		h.answers = append(h.answers, pastAnswer{momentOf(a.Time), int32(h.number(a.Pair)), int8(a.Outcome), a.Written})
	}
	return nil
}
