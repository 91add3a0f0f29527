package learn

import (
	"testing"
	"time"
)

func queueAfter(answers ...pastAnswer) int {
	s := schedule{cards: make([]card, 2)}
	for _, a := range answers {
		s.add(a)
	}
	return s.claim(0, momentOf(time.Time{})).queue
}

func TestOnlyAFreshFirstMissGoesAheadOfOtherMisses(t *testing.T) {
	miss := pastAnswer{outcome: int8(Wrong)}
	mended := pastAnswer{outcome: int8(Corrected)}
	missAndOthers := func(others int) []pastAnswer {
		answers := []pastAnswer{miss}
		for range others {
			answers = append(answers, pastAnswer{pair: 1, outcome: int8(Right)})
		}
		return answers
	}
	for name, c := range map[string]struct {
		answers []pastAnswer
		want    int
	}{
		"a miss 39 answers ago":     {missAndOthers(39), justMissed},
		"a miss 40 answers ago":     {missAndOthers(40), missedAgain},
		"two misses in a row":       {[]pastAnswer{miss, miss}, justMissed},
		"a miss after a correction": {[]pastAnswer{miss, mended, miss}, missedAgain},
	} {
		if got := queueAfter(c.answers...); got != c.want {
			t.Errorf("%s: the pair is in queue %d, and not in %d", name, got, c.want)
		}
	}
}
