package match

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
)

// Questions returns a copy of the questions. Matched ones keep their places.
func (g *Game) Questions() []Card { return slices.Clone(g.questions) }

// Answers returns a copy of the shuffled answers. Matched ones keep their places.
func (g *Game) Answers() []Card { return slices.Clone(g.answers) }

// Selected returns the question that awaits its answer, or 0 and false.
func (g *Game) Selected() (question int, ok bool) {
	if g.selected == nil {
		return 0, false
	}
	return *g.selected, true
}

// Required returns the question that must be picked next, or 0 and false if any question may be
// picked. A question is required when a [NotLastDealer] does not want it left for last, and at most
// three pairs are unmatched. [Play] then offers only the required question. [Game.Select] still
// accepts any question.
func (g *Game) Required() (question int, ok bool) {
	const leastChoice = 3 // with fewer answers left, a match could be luck
	if g.notLast == 0 || g.state != guessing.Playing {
		return 0, false
	}
	if g.questions[g.notLast-1].Matched || len(g.unmatched) > leastChoice {
		return 0, false
	}
	return g.notLast - 1, true
}

// State returns [guessing.Playing] or [guessing.Finished].
func (g *Game) State() guessing.State { return g.state }

// Won reports whether every pair is matched.
func (g *Game) Won() bool { return g.state == guessing.Finished && len(g.unmatched) == 0 }

// Guesses returns how many questions have been picked in this deal.
func (g *Game) Guesses() int {
	if g.selected != nil {
		return len(g.moves) + 1
	}
	return len(g.moves)
}

// Limit returns how many guesses a deal allows.
func (g *Game) Limit() int { return g.options.Limit }

// Correct returns how many pairs are matched.
func (g *Game) Correct() int { return len(g.questions) - len(g.unmatched) }

// Missed returns the pairs that a finished game left unmatched, and nil while
// it is being played.
func (g *Game) Missed() []deck.Pair {
	if g.state != guessing.Finished {
		return nil
	}
	return slices.Clone(g.unmatched)
}

// Turns returns the completed guesses of this deal, oldest first.
func (g *Game) Turns() []Turn {
	var turns []Turn
	for _, m := range g.moves {
		turns = append(turns, m.Turn)
	}
	return turns
}

// AlsoRight reports whether a turn of this deal matched nothing, although its two texts are a pair
// of the deck. This happens if the deck has several answers for a question, and the question was
// dealt with a different answer. Such a turn uses a guess, but is not a mistake.
func (g *Game) AlsoRight(t Turn) bool {
	return !t.Correct && g.listed[deck.Pair{Question: t.Question, Answer: t.Answer}]
}

// Mistakes returns the dealt pairs whose question was given a wrong answer. Each pair is listed
// once, with its right answer, in the order in which the mistakes were made.
func (g *Game) Mistakes() []deck.Pair {
	var mistakes []deck.Pair
	open := slices.Clone(g.dealt)
	for _, m := range g.moves {
		if i := slices.Index(open, deck.Pair{Question: m.Question, Answer: m.Answer}); i >= 0 {
			open = slices.Delete(open, i, i+1)
			continue
		}
		for _, pair := range open {
			if pair.Question == m.Question && !g.AlsoRight(m.Turn) && !slices.Contains(mistakes, pair) {
				mistakes = append(mistakes, pair)
			}
		}
	}
	return mistakes
}

// WarnAt returns the guess that brings a warning, or 0 if none does.
func (g *Game) WarnAt() int { return g.options.WarnAt }

// A Warning says how near a deal is to its limit on guesses.
type Warning int

// The warnings, from the least to the most urgent.
const (
	NoWarning  Warning = iota
	FewGuesses         // guess [Game.WarnAt] has begun
	LastGuess          // the guess under way, or else the next, is the last
)

// Warning returns what the player should be warned of now.
func (g *Game) Warning() Warning {
	switch {
	case g.state != guessing.Playing:
		return NoWarning
	case len(g.moves) == g.Limit()-1:
		return LastGuess
	case g.WarnAt() <= 0 || g.Guesses() < g.WarnAt():
		return NoWarning
	}
	return FewGuesses
}
