package guessing

import (
	"fmt"
	"strings"
)

// Messages replace the wording of [PlayGame] and [Play]. A nil field is
// English. The functions should read the Game and not change it.
type Messages struct {
	// Ask words the prompt for a guess. If the last answer was no valid guess,
	// rejected matches [ErrNotNumber] or [ErrOutOfRange]; otherwise it is nil.
	Ask func(g *Game, rejected error) string
	// Again words the result of a finished round and the offer of another.
	Again func(g *Game) string
}

func (m Messages) ask(g *Game, rejected error) string {
	if m.Ask != nil {
		return m.Ask(g, rejected)
	}
	prompt := fmt.Sprintf("(Guess %d) ", len(g.turns)+1)
	if left, limited := g.Left(); limited {
		prompt = fmt.Sprintf("(%d Guesses left) ", left)
	}
	if hint, ok := g.lastHint(); ok {
		prompt += hint.String() + "!  "
	}
	if rejected != nil {
		cause := rejected.Error() // starts with an ASCII character
		prompt += strings.ToUpper(cause[:1]) + cause[1:] + ".  "
	}
	return prompt + "What is your guess (" + span(g.Range()) + ")?"
}

func (m Messages) again(g *Game) string {
	if m.Again != nil {
		return m.Again(g)
	}
	result := "Correct!  Well done!"
	switch _, limited := g.Left(); {
	case !g.Won():
		result = fmt.Sprintf("Sorry, you lose!  (number was %d)", g.secret)
	case !limited && len(g.turns) == 1:
		result += fmt.Sprintf("  (1 guess, score %d)", g.Score())
	case !limited:
		result += fmt.Sprintf("  (%d guesses, score %d)", len(g.turns), g.Score())
	}
	return "(Game Over) " + result + "  Play again?"
}

// span words a range. A dash would be hard to tell from a minus sign.
func span(lo, hi int) string {
	if lo < 0 {
		return fmt.Sprintf("%d to %d", lo, hi)
	}
	return fmt.Sprintf("%d-%d", lo, hi)
}
