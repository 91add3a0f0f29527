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
	Missed           []string // the questions that had a wrong answer or none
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

// followMatch tells the follower of each move of g.
func followMatch(follower Follower, p setup.Plan, g *match.Game) {
	var missed []deck.Pair // the pairs that were missed in this deal
	g.OnGuess(func(e match.GuessEvent) {
		if e.Count == 1 {
			missed = nil
		}
		follower.Play(matchResult(p, g, missed))
	})
	g.OnAnswer(func(t match.Turn) {
		if t.Correct {
			follower.Meet(deck.Pair{Question: t.Question, Answer: t.Answer}, true)
		}
		missed = withMissed(missed, g, t)
		for _, pair := range missed {
			follower.Meet(pair, false)
		}
		follower.Play(matchResult(p, g, missed))
	})
}

// withMissed adds to missed the pairs that the turn t has missed. If two cards have the same
// question, a wrong answer counts against only one of them. At the end of a lost deal, every pair
// that is left is missed.
func withMissed(missed []deck.Pair, g *match.Game, t match.Turn) []deck.Pair {
	isOpen := func(pair deck.Pair) bool {
		matched := match.Turn{Question: pair.Question, Answer: pair.Answer, Correct: true}
		return pair.Question == t.Question && !slices.Contains(g.Turns(), matched)
	}
	candidates := g.Missed()
	if i := slices.IndexFunc(g.Mistakes(), isOpen); i >= 0 && !t.Correct && !g.AlsoRight(t) {
		candidates = append(candidates, g.Mistakes()[i])
	}
	for _, pair := range candidates {
		if !slices.Contains(missed, pair) {
			missed = append(missed, pair)
		}
	}
	return missed
}

// matchResult counts a pair as right if it is matched, and was never missed.
func matchResult(p setup.Plan, g *match.Game, missed []deck.Pair) Result {
	right := map[string]int{} // by question, as several cards may have the same
	for _, t := range g.Turns() {
		if t.Correct && !slices.Contains(missed, deck.Pair{Question: t.Question, Answer: t.Answer}) {
			right[t.Question]++
		}
	}
	result := newResult(p, g.Guesses())
	result.Outcome = outcomeOf(g.State(), g.Won())
	for _, card := range g.Questions() {
		result.Questions++
		if right[card.Text] > 0 {
			right[card.Text]--
			result.Right++
		} else {
			result.Missed = append(result.Missed, card.Text)
		}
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
