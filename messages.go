package guessing

import (
	"fmt"

	"github.com/guessing/guessing/internal/plain"
)

// Messages replace the wording of [PlayGame] and [Play]. For a field that is nil, the function from
// [English] is used. The functions should read the Game and not change it.
type Messages struct {
	// Ask returns the prompt for a guess. If the last answer was not a valid guess, rejected is a
	// [*GuessError]; otherwise it is nil.
	Ask func(g *Game, rejected error) string
	// Again returns the prompt that tells the result of a finished round and offers another round.
	Again func(g *Game) string
}

// English returns the default wording. Your own Messages can call its functions, and add to their
// text.
func English() Messages { return Messages{Ask: askInEnglish, Again: againInEnglish} }

func (m Messages) orEnglish() Messages {
	if m.Ask == nil {
		m.Ask = askInEnglish
	}
	if m.Again == nil {
		m.Again = againInEnglish
	}
	return m
}

func askInEnglish(g *Game, rejected error) string {
	prompt := fmt.Sprintf("(Guess %d) ", len(g.turns)+1)
	if left, limited := g.Left(); limited {
		prompt = fmt.Sprintf("(%d Guesses left) ", left)
	}
	if hint, ok := g.lastHint(); ok {
		prompt += hint.String() + "!  "
	}
	if rejected != nil {
		prompt += plain.Sentence(rejected.Error()) + "  "
	}
	return prompt + "What is your guess (" + span(g.Range()) + ")?"
}

func againInEnglish(g *Game) string {
	result := "Correct!  Well done!"
	_, limited := g.Left()
	switch {
	case !g.Won():
		result = fmt.Sprintf("Sorry, you lose!  (number was %d)", g.secret)
	case !limited && len(g.turns) == 1:
		result += fmt.Sprintf("  (1 guess, score %d)", g.Score())
	case !limited:
		result += fmt.Sprintf("  (%d guesses, score %d)", len(g.turns), g.Score())
	}
	return "(Game Over) " + result + "  Play again?"
}

// span returns a range as text. After a negative number it writes "to", because a dash would look
// like a minus sign.
func span(lo, hi int) string {
	if lo < 0 {
		return fmt.Sprintf("%d to %d", lo, hi)
	}
	return fmt.Sprintf("%d-%d", lo, hi)
}
