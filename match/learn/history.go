package learn

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
)

// A history is a record's answers, with each pair as a number. The list's own pairs come first.
type history struct {
	pairs   []deck.Pair
	index   map[deck.Pair]int
	listed  int // how many of pairs are the list's
	answers []pastAnswer
	spans   []span // for each pair
}

type pastAnswer struct {
	when    moment
	pair    int32
	outcome int8
	written bool
}

// A span is the positions of a pair's first and last answer.
type span struct{ first, last int }

var unanswered = span{math.MaxInt, -1}

func newHistory(list []deck.Pair) *history {
	room := len(list) + len(list)/8 // for pairs that are gone, too
	h := &history{pairs: make([]deck.Pair, 0, room), spans: make([]span, 0, room), index: make(map[deck.Pair]int, room)}
	for _, pair := range list {
		h.number(pair)
	}
	h.listed = len(h.pairs)
	return h
}

func (h *history) number(pair deck.Pair) int {
	i, known := h.index[pair]
	if !known {
		i = len(h.pairs)
		h.index[pair], h.pairs, h.spans = i, append(h.pairs, pair), append(h.spans, unanswered)
	}
	return i
}

func (h *history) read(answers iter.Seq2[Answer, error]) error {
	for a, err := range answers {
		if err != nil {
			return err
		}
		i, at := h.number(a.Pair), len(h.answers)
		h.spans[i] = span{min(h.spans[i].first, at), at}
		h.answers = append(h.answers, pastAnswer{momentOf(a.Time), int32(i), int8(a.Outcome), a.Written})
	}
	return nil
}

// heirs returns, for each pair that is gone, the pair of the list that it was
// mended into, or -1. Those in elsewhere are not gone, though they are not being learned.
func (h *history) heirs(elsewhere []deck.Pair) map[int]int {
	heirs := map[int]int{}
	if len(h.pairs) == h.listed {
		return heirs
	}
	for _, pair := range elsewhere {
		if i, known := h.index[pair]; known && i >= h.listed {
			h.spans[i] = unanswered
		}
	}
	// Mending leaves one side as it was, but for its letter case.
	const mostAlike = 64 // that share a side. Past that they are many words, and no slips.
	bySide := map[string][]int{}
	for i := h.listed; i < len(h.pairs); i++ {
		for _, side := range []string{strings.ToLower(h.pairs[i].Question), strings.ToLower(h.pairs[i].Answer)} {
			if h.spans[i] != unanswered && len(bySide[side]) < mostAlike {
				bySide[side] = append(bySide[side], i)
			}
		}
	}
	for i, pair := range h.pairs[:h.listed] {
		gone := slices.Concat(bySide[strings.ToLower(pair.Question)], bySide[strings.ToLower(pair.Answer)])
		slices.SortFunc(gone, func(a, b int) int { return h.spans[b].last - h.spans[a].last })
		// A pair may have been mended more than once. Two that were answered side by side are two pairs.
		later := i
		for _, earlier := range slices.Compact(gone) {
			if h.spans[earlier].last > h.spans[later].first || !isMended(h.pairs[earlier], h.pairs[later]) {
				continue
			}
			if _, claimed := heirs[earlier]; claimed {
				heirs[earlier] = -1 // it is plainly neither
			} else {
				heirs[earlier] = i
			}
			later = earlier
		}
	}
	return heirs
}

// isMended reports whether to is from with a slip put right, and no other meaning.
func isMended(from, to deck.Pair) bool {
	alike := func(a, b string) bool { return spellings(a)[0] == spellings(b)[0] }
	near := func(a, b string) bool { return isNear(tidy(a), tidy(b)) }
	switch { // the usual cases, which need no slow comparison of the other side
	case from.Question == to.Question:
		return near(from.Answer, to.Answer)
	case from.Answer == to.Answer:
		return near(from.Question, to.Question)
	}
	return alike(from.Question, to.Question) && near(from.Answer, to.Answer) || alike(from.Answer, to.Answer) && near(from.Question, to.Question)
}
