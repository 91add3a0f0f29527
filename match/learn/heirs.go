package learn

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
)

// When a typing slip in a list is mended, the old pair is gone and a new pair is there. The new
// pair is the "heir" of the old pair, and gets its answers. Heirs have to be found with care: a
// record has the answers to every list, so a similar pair in it may be a word of another language.

// noHeir marks a pair that has no heir, because it could have been mended into either of two pairs.
const noHeir = -1

// A search finds the heirs in one history. It knows pairs by their numbers there.
type search struct {
	*history
	elsewhere map[int]bool  // the pairs of the list's other units
	positions map[int][]int // for each pair that matters, the indexes of its answers
	heirs     map[int]int   // for each pair that is gone and looks mended
}

// findHeirs returns, for each pair that has been mended, the pair of the list that
// it has become. The pairs in elsewhere are not gone, though they are not being learned.
func (h *history) findHeirs(elsewhere []deck.Pair) map[int]int {
	if len(h.pairs) == h.listed {
		return nil
	}
	s := search{history: h, elsewhere: map[int]bool{}, heirs: map[int]int{}}
	for _, pair := range elsewhere {
		if i, known := h.numbers[pair]; known {
			s.elsewhere[i] = true
		}
	}
	candidates := s.candidates()
	s.findPositions(candidates)
	for pair, gone := range candidates {
		s.claim(pair, gone)
	}
	heirs := map[int]int{}
	for gone, heir := range s.heirs {
		if heir != noHeir && s.wasInThisList(gone) {
			heirs[gone] = heir
		}
	}
	return heirs
}

// candidates returns, for each pair of the list, the pairs that are gone and have the same question
// or the same answer. Mending changes only one side of a pair, apart from letter case.
func (s *search) candidates() map[int][]int {
	// When more pairs than this share a side, they are different words, not typing slips.
	const mostAlike = 64
	bySide := map[string][]int{}
	for i := s.listed; i < len(s.pairs); i++ {
		for _, side := range []string{strings.ToLower(s.pairs[i].Question), strings.ToLower(s.pairs[i].Answer)} {
			if !s.elsewhere[i] && len(bySide[side]) < mostAlike {
				bySide[side] = append(bySide[side], i)
			}
		}
	}
	candidates := map[int][]int{}
	for i, pair := range s.pairs[:s.listed] {
		gone := slices.Concat(bySide[strings.ToLower(pair.Question)], bySide[strings.ToLower(pair.Answer)])
		if len(gone) > 0 {
			candidates[i] = gone
		}
	}
	return candidates
}

// findPositions notes where the candidates, and the pairs that they may have become, were answered.
func (s *search) findPositions(candidates map[int][]int) {
	matters := make([]bool, len(s.pairs))
	for pair, gone := range candidates {
		matters[pair] = true
		for _, each := range gone {
			matters[each] = true
		}
	}
	s.positions = map[int][]int{}
	for at, a := range s.answers {
		if matters[a.pair] {
			s.positions[int(a.pair)] = append(s.positions[int(a.pair)], at)
		}
	}
}

// claim makes a pair of the list the heir of those candidates that look like its
// earlier spellings. A pair may have been mended more than once.
func (s *search) claim(pair int, candidates []int) {
	lastAnswer := func(gone int) int { return slices.Max(s.positions[gone]) }
	slices.SortFunc(candidates, func(a, b int) int { return lastAnswer(b) - lastAnswer(a) })
	spellings := []int{pair}
	for _, gone := range slices.Compact(candidates) {
		looksLike := func(other int) bool { return isMended(s.pairs[gone], s.pairs[other], typed.OneSlipApart) }
		wasBeside := func(other int) bool { return s.tookTurns(gone, other) }
		if !slices.ContainsFunc(spellings, looksLike) || slices.ContainsFunc(spellings, wasBeside) {
			continue
		}
		spellings = append(spellings, gone)
		if _, claimed := s.heirs[gone]; claimed {
			s.heirs[gone] = noHeir
		} else {
			s.heirs[gone] = pair
		}
	}
}

// tookTurns reports whether each of two pairs was answered between two answers to the other pair.
// That shows that both were in the list at once. If an edit was made and then undone, the answers
// to only one pair lie between those to the other.
func (s *search) tookTurns(a, b int) bool {
	liesWithin := func(inner, outer []int) bool {
		return len(outer) > 0 && slices.ContainsFunc(inner, func(at int) bool {
			return outer[0] < at && at < outer[len(outer)-1]
		})
	}
	return liesWithin(s.positions[a], s.positions[b]) && liesWithin(s.positions[b], s.positions[a])
}

// wasInThisList reports whether a pair that is gone belonged to this list. It did if two thirds of
// the pairs that were answered around it are still in the list.
func (s *search) wasInThisList(gone int) bool {
	kept, lost := 0, 0
	for _, at := range s.positions[gone] {
		for _, neighbour := range slices.Concat(s.neighbours(at, -1), s.neighbours(at, +1)) {
			heir, looksMended := s.heirs[neighbour]
			switch {
			case neighbour < s.listed || s.elsewhere[neighbour]:
				kept++
			case !looksMended || heir == noHeir:
				lost++
			case isMended(s.pairs[neighbour], s.pairs[heir], typed.SameLetters):
				kept++ // a whole list may have been given its capitals or accents at once
			}
		}
	}
	return kept > 0 && kept >= 2*lost
}

// neighbours returns the pairs of the few answers before or after answers[at], in the same sitting.
func (s *search) neighbours(at, step int) []int {
	const (
		most         = 3
		longestPause = hour
	)
	own := s.answers[at]
	var pairs []int
	for i := at + step; i >= 0 && i < len(s.answers) && i != at+step*(most+1); i += step {
		other := s.answers[i]
		pause := max(other.when.utc-own.when.utc, own.when.utc-other.when.utc)
		if pause > longestPause || int(other.pair) == s.heirs[int(own.pair)] {
			break
		}
		if other.pair != own.pair {
			pairs = append(pairs, int(other.pair))
		}
	}
	return pairs
}

// isMended reports whether two pairs have one side in common, and the other side is alike.
func isMended(from, to deck.Pair, alike func(a, b string) bool) bool {
	return typed.Same(from.Question, to.Question) && alike(from.Answer, to.Answer) ||
		typed.Same(from.Answer, to.Answer) && alike(from.Question, to.Question)
}
