package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/guessing/guessing"
)

// The number games.
const (
	YourGuess    = "Your guess"
	Guess        = "Guess"
	FirstGuess   = "Make your first guess."
	NumbersOnly  = "Numbers only, please."
	Earlier      = "Your guesses so far"
	RuledOut     = "ruled out"
	GuessesUsed  = "Guesses used"
	LastTry      = "This is your last guess!"
	WasTheNumber = "the number"
	Score        = "Score"
	BestScore    = "Best score"
	NoScore      = "none yet"
	NewGame      = "New Game"
	GiveUp       = "Give up this round?"
	StartOver    = "Start over"
	ExitAnyway   = "Exit anyway"
	HowToScore   = "For 100, guess near the middle of what is still possible."

	ChangeRange  = "Change numbers…"
	AskRange     = "Which numbers shall I choose from?"
	AboutRange   = "This is not a guess. It starts a new game, with other numbers."
	Lowest       = "Lowest number"
	Highest      = "Highest number"
	TriesAllowed = "Guesses (0: no limit)"
	NeedTries    = "Type a number, such as 5."
	UseRange     = "Start with these"
	NeedNumber   = "Type a number here, such as 20."
)

// RangeBackwards refuses a range whose highest number is not above lowest.
func RangeBackwards(lowest int) string { return fmt.Sprintf("This must be higher than %d.", lowest) }

// AboutRules describes a number game on the menu, once its rules have been changed.
func AboutRules(r guessing.Rules) string {
	if r.Tries == 0 {
		return FindNumber(r.Min, r.Max) + ", for a score"
	}
	return FindNumber(r.Min, r.Max) + ", in " + guesses(r.Tries)
}

// FindNumber sets the task.
func FindNumber(lo, hi int) string { return fmt.Sprintf("Find my number from %d to %d", lo, hi) }

// StillPossible says what the hints leave open.
func StillPossible(lo, hi int) string {
	if lo == hi {
		return fmt.Sprintf("Still possible: only %d", lo)
	}
	return fmt.Sprintf("Still possible: %d to %d", lo, hi)
}

// Hint says how a guess went, and what to do next.
func Hint(t guessing.Turn) string {
	return fmt.Sprintf([...]string{
		guessing.TooLow:  "%d is too low. Go higher.",
		guessing.Correct: "%d is correct!",
		guessing.TooHigh: "%d is too high. Go lower.",
	}[t.Hint], t.Guess)
}

// ShortHint stands beside a guess.
func ShortHint(h guessing.Hint) string {
	return [...]string{guessing.TooLow: "too low", guessing.Correct: "correct", guessing.TooHigh: "too high"}[h]
}

// Complaint says why an answer to g was no guess.
func Complaint(g *guessing.Game, rejected error) string {
	lo, hi := g.Range()
	var typed string
	if bad, ok := errors.AsType[*guessing.GuessError](rejected); ok {
		typed = strings.TrimSpace(bad.Input)
	}
	n, notNumber := guessing.ParseNumber(typed)
	turns := g.Turns()
	switch {
	case errors.Is(rejected, guessing.ErrRepeated):
		earlier := turns[slices.IndexFunc(turns, func(t guessing.Turn) bool { return t.Guess == n })]
		return fmt.Sprintf("You have tried %d already. It was %s.", n, ShortHint(earlier.Hint))
	case typed == "":
		return fmt.Sprintf("Type a number from %d to %d.", lo, hi)
	case notNumber == nil:
		return fmt.Sprintf("It cannot be %d. Try a number from %d to %d.", n, lo, hi)
	}
	return fmt.Sprintf("It cannot be “%.24s”. Try a number from %d to %d.", Isolated(typed), lo, hi)
}

// Tip says how to play well. It promises a win only if the tries allow one.
func Tip(enough int, triesSuffice bool) string {
	if triesSuffice {
		return "Tip: always guess the middle of what is left. Then you need " + guesses(enough) + " at most."
	}
	return "Tip: always guess the middle of what is left. With so few guesses, you need luck too."
}

// GuessesAtStake says what giving up would throw away.
func GuessesAtStake(made int) string { return "You have made " + guesses(made) + " so far." }

// NumberWas tells the secret of a lost round.
func NumberWas(secret int) string { return fmt.Sprintf("The number was %d.", secret) }

// Found praises a win.
func Found(secret, made, score, formerBest int) string {
	praise := "Well done!"
	switch {
	case score == 100:
		praise = "Well done! A perfect score!"
	case formerBest > 0 && score > formerBest:
		praise = "Well done! Your best score yet!"
	}
	return fmt.Sprintf("You found %d in %s. %s", secret, guesses(made), praise)
}

// Points words a score.
func Points(score int) string { return fmt.Sprint(score, " out of 100") }

// AskGuess is the prompt of a screen that has only text. It is the library's prompt,
// except that a complaint about the last answer stands alone.
func AskGuess(g *guessing.Game, complaint string) string {
	if complaint != "" {
		return complaint + "  What is your guess?"
	}
	return guessing.English().Ask(g, nil)
}
