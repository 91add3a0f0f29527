package play

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Follower is told how a player is getting on.
type Follower interface {
	// Meet tells of an answer to a word, and whether the word was right at once.
	Meet(word deck.Pair, rightAtOnce bool)
	// Play tells how the game stands after a move.
	Play(Result)
	// GiveUp tells that a new round begins. Any round in progress stays unfinished.
	GiveUp()
}

type noFollower struct{}

func (noFollower) Meet(deck.Pair, bool) {}
func (noFollower) Play(Result)          {}
func (noFollower) GiveUp()              {}

// An Outcome is how a game ended.
type Outcome string

// The ways that a game can end.
const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Finished   Outcome = "finished"   // for writing, which has no winner
	Unfinished Outcome = "unfinished" // the game was given up, or the lesson ended first
)

// A Result is a deal, a round or a test, as far as it has got.
type Result struct {
	Kind, List string
	Outcome    Outcome
	Guesses    int
	// Right is how many of the Questions were right at the first try.
	Right, Questions int
	Missed           []string // the questions that had a wrong answer or, in a class's test, no point
}

// newResult returns the result of an unfinished game of p.
func newResult(p setup.Plan, guesses int) Result {
	result := Result{Kind: string(p.Game), Outcome: Unfinished, Guesses: guesses}
	if p.List != nil {
		result.List = p.List.Title()
	}
	return result
}

func outcomeOf(state guessing.State, won bool) Outcome {
	switch {
	case won:
		return Won
	case state == guessing.Finished:
		return Lost
	}
	return Unfinished
}

func numbersResult(p setup.Plan, g *guessing.Game) Result {
	result := newResult(p, len(g.Turns()))
	result.Questions = 1
	result.Outcome = outcomeOf(g.State(), g.Won())
	if g.Won() && result.Guesses == 1 {
		result.Right = 1
	}
	return result
}

// followMatch tells the follower of each answer in g. A question that is only picked is no move.
func followMatch(follower Follower, p setup.Plan, g *match.Game) {
	var missed []deck.Pair // the pairs that have had a wrong answer in this deal
	g.OnAnswer(func(t match.Turn) {
		if len(g.Turns()) == 1 {
			missed = nil
		}
		if t.Correct {
			follower.Meet(deck.Pair{Question: t.Question, Answer: t.Answer}, true)
		}
		if pair, ok := missedBy(t, g); ok && !slices.Contains(missed, pair) {
			missed = append(missed, pair)
			follower.Meet(pair, false)
		}
		follower.Play(matchResult(p, g, missed))
	})
}

// missedBy returns the pair that a turn has missed, if it has. If two cards have the same question,
// a wrong answer counts against only one of them.
func missedBy(t match.Turn, g *match.Game) (deck.Pair, bool) {
	if t.Correct || g.AlsoRight(t) {
		return deck.Pair{}, false
	}
	for _, pair := range g.Mistakes() {
		matched := match.Turn{Question: pair.Question, Answer: pair.Answer, Correct: true}
		if pair.Question == t.Question && !slices.Contains(g.Turns(), matched) {
			return pair, true
		}
	}
	return deck.Pair{}, false
}

// matchResult counts a pair as right if it is matched, and was never missed.
func matchResult(p setup.Plan, g *match.Game, missed []deck.Pair) Result {
	result := newResult(p, g.Guesses())
	result.Outcome = outcomeOf(g.State(), g.Won())
	result.Questions = len(g.Questions())
	for _, t := range g.Turns() {
		if t.Correct && !slices.Contains(missed, deck.Pair{Question: t.Question, Answer: t.Answer}) {
			result.Right++
		}
	}
	for _, pair := range missed {
		result.Missed = append(result.Missed, pair.Question)
	}
	return result
}

// rightAtOnce returns how many pairs of a round were right at the very first try.
// The figures, the mark and a follower's results all take their count from here.
func rightAtOnce(w *learn.Writing) int {
	right, _, _ := w.Score()
	return right - len(w.SecondTries())
}

// followWriting tells the follower of each answer in w.
func followWriting(follower Follower, p setup.Plan, w *learn.Writing) {
	answers := 0 // how many answers this round has had
	w.OnAnswer = func(t learn.Try) {
		answers++
		missed := append(w.Missed(), w.SecondTries()...)
		result := newResult(p, answers)
		result.Right = rightAtOnce(w)
		_, _, result.Questions = w.Score()
		for _, pair := range missed {
			result.Missed = append(result.Missed, pair.Question)
		}
		if _, asking := w.Question(); !asking {
			result.Outcome = Finished
			answers = 0
		}
		follower.Meet(t.Pair, !slices.Contains(missed, t.Pair))
		follower.Play(result)
	}
}
