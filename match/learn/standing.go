package learn

import (
	"github.com/guessing/guessing/match/deck"
)

// A Standing says where the player is with a list today.
type Standing struct {
	// Learned, Learning and New add up to the number of pairs in the list. A pair is learned once
	// it has been right at the first try on three separate days since its last miss.
	Learned, Learning, New int
	// Due counts the pairs that were missed, and the pairs whose rest is over.
	Due int
	// NextIn is the number of days until a resting pair falls due, or 0 if none rests.
	NextIn int
}

// Standing returns where the player is now, by matched and written answers alike.
func (l *Lesson) Standing() Standing { return l.overall.standing() }

// WrittenStanding returns where the player is by written answers alone.
func (l *Lesson) WrittenStanding() Standing {
	if l.written.cards == nil {
		return Standing{New: len(l.pairs)}
	}
	return l.written.standing()
}

func (s *schedule) standing() (total Standing) {
	if len(s.cards) == 0 {
		return Standing{}
	}
	today := momentOf(s.now())
	for i := range s.cards {
		c := &s.cards[i]
		switch {
		case c.isNew():
			total.New++
			continue
		case c.goodDays == daysToLearn:
			total.Learned++
		default:
			total.Learning++
		}
		if wait := c.daysToRest(today); wait <= 0 {
			total.Due++
		} else if total.NextIn == 0 || wait < total.NextIn {
			total.NextIn = wait
		}
	}
	return total
}

// A Tally counts the recorded tries at a pair.
type Tally struct {
	Pair         deck.Pair
	Right, Wrong int
}

// Tallies returns a Tally for each pair, in the order of the list.
func (l *Lesson) Tallies() []Tally {
	tallies := make([]Tally, len(l.pairs))
	for i, c := range l.overall.cards {
		tallies[i] = Tally{Pair: l.pairs[i], Right: int(c.right), Wrong: int(c.wrong)}
	}
	return tallies
}
