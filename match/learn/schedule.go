package learn

import (
	"cmp"
	"slices"
	"time"

	"github.com/guessing/guessing/match/deck"
)

// A schedule is what the answers so far say about the pairs of a list. It does no I/O.
type schedule struct {
	now     func() time.Time
	pairs   []deck.Pair
	cards   []card // one for each pair
	index   map[deck.Pair]int
	answers int
}

func newSchedule(pairs []deck.Pair, now func() time.Time) *schedule {
	s := &schedule{now: now, pairs: make([]deck.Pair, 0, len(pairs)), index: make(map[deck.Pair]int, len(pairs))}
	for _, pair := range pairs {
		if _, repeated := s.index[pair]; !repeated {
			s.index[pair] = len(s.pairs)
			s.pairs = append(s.pairs, pair)
		}
	}
	s.cards = make([]card, len(s.pairs))
	return s
}

// add ignores an answer that belongs to another list.
func (s *schedule) add(a Answer) {
	if i, ok := s.index[a.Pair]; ok {
		s.answers++
		s.cards[i].lastAnswer = s.answers
		s.cards[i].take(a.Outcome, calendarOf(a.Time))
	}
}

// The queues from which a deal draws, in order.
const (
	missed = iota
	overdue
	fresh
	resting
)

// A claim is how much a pair needs dealing. The least comes first.
type claim struct{ queue, place, pair int }

func (c claim) compare(other claim) int {
	return cmp.Or(c.queue-other.queue, c.place-other.place, c.pair-other.pair)
}

// Deal makes a schedule a [match.Dealer].
func (s *schedule) Deal(n int) []int {
	today := calendarOf(s.now())
	best := make([]claim, 0, n+1)
	for i := range s.cards {
		c := s.claim(i, today)
		if len(best) < n || c.compare(best[n-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, c, claim.compare)
			best = slices.Insert(best, at, c)
			best = best[:min(len(best), n)]
		}
	}
	picks := make([]int, len(best))
	for i, c := range best {
		picks[i] = c.pair
	}
	return picks
}

func (s *schedule) claim(i int, today calendar) claim {
	switch c := &s.cards[i]; {
	case c.isNew():
		return claim{fresh, 0, i}
	case c.box == 0:
		return claim{missed, -c.lastAnswer, i} // the latest first, so that none waits a deal
	case c.daysToRest(today) <= 0:
		return claim{overdue, c.daysToRest(today), i}
	default:
		return claim{resting, c.lastAnswer, i} // so that playing on goes round the list
	}
}
