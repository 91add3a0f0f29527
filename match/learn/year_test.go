package learn_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/learn"
)

// A pupil plays one deal through match.Play. It misses each hard question once,
// and leaves one question for last if it may.
type pupil struct {
	guessing.Dialog
	game    *match.Game
	isHard  func(question string) bool
	dreaded string
	slipped map[string]bool
}

func (p pupil) Confirm(context.Context, string) (bool, error) { return false, nil }

func (p pupil) Choose(_ context.Context, _ string, options []string) (int, error) {
	picked, midQuestion := p.game.Selected()
	if !midQuestion {
		return max(0, slices.IndexFunc(options[:len(options)-1], func(q string) bool { return q != p.dreaded })), nil
	}
	question := p.game.Questions()[picked].Text
	right := slices.Index(options, "a"+question[1:])
	if p.isHard(question) && !p.slipped[question] {
		p.slipped[question] = true
		return (right + 1) % len(options), nil
	}
	return right, nil
}

// playYear plays five deals a day of 200 pairs. It returns how many pairs were
// tested, and the most deals that a pair waited for a test while it was due.
func playYear(t *testing.T, isHard func(string) bool, dreaded string) (tested, longestWait int) {
	record := new(memory)
	l := newLearner(t, numbered(200), record)
	type state struct{ box, dueDay, dueDeal int }
	pairs, seen := map[string]*state{}, 0
	for deal := range 365 * 5 {
		day := deal / 5
		if deal > 0 && deal%5 == 0 {
			l.now = l.now.AddDate(0, 0, 1)
		}
		if deal%100 == 0 {
			l.reopen() // nothing may depend on the program staying open
		}
		if _, err := match.Play(t.Context(), pupil{game: l.Game(), isHard: isHard, dreaded: dreaded, slipped: map[string]bool{}}, l.Game()); err != nil {
			t.Fatal(err)
		}
		for _, a := range record.answers[seen:] {
			s := pairs[a.Pair.Question]
			if s == nil {
				s = new(state)
				pairs[a.Pair.Question] = s
			}
			if a.Outcome != learn.Right {
				*s = state{0, day, deal + 1}
			} else if day >= s.dueDay {
				*s = state{s.box + 1, day + 1<<s.box, 5 * (day + 1<<s.box)}
			}
		}
		seen = len(record.answers)
		for _, s := range pairs {
			longestWait = max(longestWait, deal+1-s.dueDeal)
		}
	}
	return len(pairs), longestWait
}

// The manual states these waits.
func TestAYearIsFairToEveryPair(t *testing.T) {
	for hard, mostDeals := range map[int]int{0: 15, 5: 15, 20: 25, 40: 25} {
		for _, dreaded := range []string{"", "q0", "q57", "q199"} {
			chosen := match.Seeded(uint64(hard)).Perm(200)[:hard]
			isHard := func(q string) bool {
				return slices.ContainsFunc(chosen, func(i int) bool { return q == fmt.Sprint("q", i) })
			}
			if tested, wait := playYear(t, isHard, dreaded); tested != 200 || wait > mostDeals {
				t.Errorf("with %d hard pairs, and %q left for last: %d were tested, and one waited %d deals", hard, dreaded, tested, wait)
			}
		}
	}
}

func TestThePairThatIsLeftForLastInAShortListComesToBeTested(t *testing.T) {
	for dreaded := range 3 {
		l := newLearner(t, numbered(3), new(memory))
		for range 5 {
			l.reopen()
			_, err := match.Play(t.Context(), pupil{game: l.Game(), isHard: func(string) bool { return false }, dreaded: pair(dreaded).Question}, l.Game())
			l.must(err)
		}
		if got := l.Standing(); got.New > 0 {
			t.Errorf("with pair %d left for last: %+v", dreaded, got)
		}
	}
}
