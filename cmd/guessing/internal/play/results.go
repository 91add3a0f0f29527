package app

// A pupil's games tell the class of every move.

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// play tells the class how a game stands.
func (p *pupil) play(g class.Game) {
	p.seat.Play(g)
	if g.Outcome != class.Unfinished {
		p.awaitRows()
	}
}

// giveUpGame tells the class, if any, that a game in progress is being left for another.
func (a *App) giveUpGame() {
	if a.pupil != nil && a.pupil.seat != nil {
		a.pupil.seat.GiveUp()
	}
}

// newResult returns the result of an unfinished game of p.
func newResult(p setup.Plan, guesses int) class.Game {
	g := class.Game{Kind: string(p.Game), Outcome: class.Unfinished, Guesses: guesses}
	if p.List != nil {
		g.List = p.List.Title()
	}
	return g
}

func outcomeOf(state guessing.State, won bool) class.Outcome {
	switch {
	case won:
		return class.Won
	case state == guessing.Finished:
		return class.Lost
	}
	return class.Unfinished
}

// reportNumbers tells the class, if any, of a guess.
func (a *App) reportNumbers(p setup.Plan, g *guessing.Game) {
	if a.pupil == nil {
		return
	}
	result := newResult(p, len(g.Turns()))
	result.Questions = 1
	result.Outcome = outcomeOf(g.State(), g.Won())
	if g.Won() && result.Guesses == 1 {
		result.Right = 1
	}
	a.pupil.play(result)
}

// followMatch tells the class, if any, of each move of g.
func (a *App) followMatch(p setup.Plan, g *match.Game) {
	if a.pupil == nil {
		return
	}
	var missed []deck.Pair // the pairs that were missed in this deal
	g.OnGuess(func(e match.GuessEvent) {
		if e.Count == 1 {
			missed = nil
		}
		a.pupil.play(matchResult(p, g, missed))
	})
	g.OnAnswer(func(t match.Turn) {
		if t.Correct {
			a.pupil.seat.Meet(deck.Pair{Question: t.Question, Answer: t.Answer}, true)
		}
		missed = withMissed(missed, g, t)
		for _, pair := range missed {
			a.pupil.seat.Meet(pair, false)
		}
		a.pupil.play(matchResult(p, g, missed))
	})
}

// withMissed adds the pairs that a turn has missed. Where two cards have the same
// question, a wrong answer is a mistake at only one of them. At the end of a lost
// deal, every pair that is left is missed.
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
func matchResult(p setup.Plan, g *match.Game, missed []deck.Pair) class.Game {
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

// followWriting tells the class, if any, of each answer in w.
func (a *App) followWriting(p setup.Plan, w *learn.Writing) {
	if a.pupil == nil {
		return
	}
	answers := 0 // how many answers this round has had
	w.OnAnswer = func(t learn.Try) {
		answers++
		result := newResult(p, answers)
		right, _, pairs := w.Score()
		result.Right = right - len(w.SecondTries())
		result.Questions = pairs
		for _, pair := range append(w.Missed(), w.SecondTries()...) {
			result.Missed = append(result.Missed, pair.Question)
		}
		if _, asking := w.Question(); !asking {
			result.Outcome = class.Finished
			answers = 0
		}
		a.pupil.seat.Meet(t.Pair, t.Verdict == learn.Accepted && !slices.Contains(w.SecondTries(), t.Pair))
		a.pupil.play(result)
	}
}
