package window

import (
	"fmt"

	"gioui.org/layout"

	"github.com/guessing/guessing"
)

// hints differ in colour, in icon and in words.
var hints = map[guessing.Hint]message{
	guessing.TooLow:  {cold, upIcon, "%d is too low. Go higher."},
	guessing.TooHigh: {hot, downIcon, "%d is too high. Go lower."},
	guessing.Correct: {good, tickIcon, "%d is correct!"},
}

func (a *accurate) guessPanel() layout.Widget {
	submit := control
	if a.game.State() == guessing.Playing {
		submit = primary
	}
	entry := column(8,
		rigid(row(gap,
			fill(a.field(&a.guess, "Your guess", a.submitGuess)),
			rigid(a.button(&a.submit, submit, nil, "Guess", a.submitGuess)),
		)),
		rigid(a.problem(a.guess.problem)),
	)
	if a.game.State() == guessing.Initial {
		return entry
	}
	return column(gap,
		rigid(a.label(large, ink, "Find my number from "+span(a.game.Range())).bold().layout),
		rigid(column(4, rigid(entry), rigid(a.banner(a.hint(), large)))),
	)
}

func (a *accurate) hint() message {
	turns := a.game.Turns()
	if len(turns) == 0 {
		return message{calm, infoIcon, "Make your first guess."}
	}
	if secret, over := a.game.Answer(); over && !a.game.Won() {
		return message{bad, crossIcon, fmt.Sprintf("The number was %d.", secret)}
	}
	last := turns[len(turns)-1]
	m := hints[last.Hint]
	m.text = fmt.Sprintf(m.text, last.Guess)
	return m
}

func (a *accurate) submitGuess() {
	if a.game.State() != guessing.Playing {
		a.reject(&a.guess, sentence(guessing.ErrNotPlaying))
		return
	}
	lo, hi := a.game.Range()
	n, err := guessing.Rules{Min: lo, Max: hi}.Parse(a.guess.editor.Text())
	if err == nil {
		_, err = a.game.Guess(n)
	}
	if err != nil {
		a.reject(&a.guess, sentence(err)+" Try "+span(lo, hi)+".")
		return
	}
	a.guess.set("")
	if a.focus = a.home(); a.game.State() == guessing.Finished {
		a.showResult()
	}
}

func span(lo, hi int) string { return fmt.Sprintf("%d to %d", lo, hi) }
