package learn

import (
	"cmp"
	"slices"
	"time"
)

// A schedule is what the answers so far say about the pairs of a list, which it
// knows by their indexes. It does no I/O.
type schedule struct {
	now     func() time.Time
	cards   []card
	answers int32   // how many answers have been added
	dealt   []claim // the pairs of the last deal
}

func (s *schedule) add(a pastAnswer) {
	s.answers++
	s.cards[a.pair].take(Outcome(a.outcome), a.when, s.answers)
}

// reset forgets every answer.
func (s *schedule) reset() {
	s.answers = 0
	clear(s.cards)
}

// The queues from which a deal draws. Missed pairs have half of a deal, and overdue and fresh pairs the other half.
const (
	justMissed = iota
	missedAgain
	overdue
	fresh
	resting
)

// A claim is a pair's place in its queue. The smallest claim is dealt first.
type claim struct{ queue, place, pair int }

func (c claim) compare(other claim) int {
	return cmp.Or(c.queue-other.queue, c.place-other.place, c.pair-other.pair)
}

// Deal implements [match.Dealer]. If one half of a deal has places left over, they go to the other
// half. Pairs that are resting get only the places that neither half needs.
func (s *schedule) Deal(n int) []int {
	today := momentOf(s.now())
	var missed, waiting []claim // the n smallest claims of each half
	for i := range s.cards {
		if c := s.claim(i, today); c.queue <= missedAgain {
			missed = keepBest(missed, c, n)
		} else {
			waiting = keepBest(waiting, c, n)
		}
	}
	needed := 0 // how many places the due and the new pairs take
	for needed < min(len(waiting), n/2) && waiting[needed].queue < resting {
		needed++
	}
	missed = shareOut(missed, n-needed)
	s.dealt = slices.Concat(missed, waiting[:n-len(missed)])
	picks := make([]int, n)
	for i, c := range s.dealt {
		picks[i] = c.pair
	}
	return picks
}

// TeachesOneGame tells package match that a schedule follows the answers to a single game.
func (*schedule) TeachesOneGame() {}

// shareOut cuts missed down to the given number of places. If the pairs do not all fit, the pair
// that has waited longest keeps a place. Otherwise new misses could shut it out for ever.
func shareOut(missed []claim, places int) []claim {
	if len(missed) <= places {
		return missed
	}
	if i := slices.IndexFunc(missed, func(c claim) bool { return c.queue == missedAgain }); i >= places {
		missed[places-1] = missed[i]
	}
	return missed[:places]
}

// keepBest adds c to the sorted claims in best, and keeps the n smallest.
func keepBest(best []claim, c claim, n int) []claim {
	if len(best) == n && c.compare(best[n-1]) > 0 {
		return best
	}
	at, _ := slices.BinarySearchFunc(best, c, claim.compare)
	best = slices.Insert(best, at, c)
	return best[:min(len(best), n)]
}

func (s *schedule) claim(i int, today moment) claim {
	// A miss is recent for this many answers, which is more than a deal of ten can have.
	const recent = 40
	c := &s.cards[i]
	switch {
	case c.isNew():
		return claim{fresh, 0, i}
	case c.box == 0 && !c.missedBefore && s.answers-c.lastAnswer < recent:
		return claim{justMissed, -int(c.lastAnswer), i}
	case c.box == 0:
		return claim{missedAgain, int(c.lastAnswer), i} // so that hard pairs take turns
	case c.daysToRest(today) <= 0:
		return claim{overdue, c.daysToRest(today), i}
	default:
		return claim{resting, int(c.lastAnswer), i} // so that playing on goes round the list
	}
}

// NotLast implements [match.NotLastDealer]. It returns the pair of the last deal that has gone
// longest without a test, if that pair has gone untested for two deals or more.
func (s *schedule) NotLast() (pair int, ok bool) {
	longest := int32(2*len(s.dealt) - 1)
	for _, c := range s.dealt {
		if wait := s.untestedFor(c.pair); c.queue != resting && wait > longest {
			pair, ok = c.pair, true
			longest = wait
		}
	}
	return pair, ok
}

// untestedFor counts the answers since a pair was last answered. New pairs are dealt in
// order, so a new pair has been passed over since the first answer to its neighbours.
func (s *schedule) untestedFor(pair int) int32 {
	if !s.cards[pair].isNew() {
		return s.answers - s.cards[pair].lastAnswer
	}
	var wait int32
	for _, near := range s.cards[max(0, pair-1):min(len(s.cards), pair+len(s.dealt))] {
		if !near.isNew() {
			wait = max(wait, s.answers-near.firstAnswer)
		}
	}
	return wait
}
