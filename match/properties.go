package match

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// A Side is where a front end with two columns puts the questions.
type Side int

// The two sides of the table.
const (
	Left Side = iota
	Right
)

// Title returns the game's title, which is "Match Game" at first.
func (g *Game) Title() string { return g.title }

// SetTitle changes the title to any text.
func (g *Game) SetTitle(title string) { g.title = title }

// QuestionSide returns the side of the questions, which is [Left] at first.
func (g *Game) QuestionSide() Side { return g.side }

// SetQuestionSide moves the questions to side, and changes nothing else. It returns
// [ErrMidQuestion] if the side would change between Select and Answer, and an error if side is not
// [Left] or [Right].
func (g *Game) SetQuestionSide(side Side) error {
	switch {
	case side != Left && side != Right:
		return fmt.Errorf("side %d is not Left or Right", side)
	case side != g.side && g.selected != nil:
		return ErrMidQuestion
	}
	g.side = side
	return nil
}

// ResetTitle returns the label for restarting, which is "Restart Game" at first.
func (g *Game) ResetTitle() string { return g.resetTitle }

// SetResetTitle changes the label for restarting. It first calls the vetoes of
// [Game.VetoResetTitle], and afterwards the listeners of [Game.OnResetTitle]. If the label is the
// same as before, it calls neither.
//
// It returns the error of the first veto that refuses, or an error if the label is blank. The label
// then stays as it was.
func (g *Game) SetResetTitle(to string) error {
	if err := g.allowResetTitle(to); err != nil {
		return err
	}
	g.changeResetTitle(to)
	return nil
}

func (g *Game) allowResetTitle(to string) error {
	switch {
	case to == g.resetTitle:
		return nil
	case blank(to):
		return errors.New("the restart label must not be blank")
	}
	for veto := range g.vetoes.all {
		if err := veto(g.resetTitle, to); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) changeResetTitle(to string) {
	if to != g.resetTitle {
		announce(&g.hooks, g.onResetTitle, change{from: g.resetTitle, to: to})
		g.resetTitle = to
		g.deliver()
	}
}

// MaxLength returns a veto for [Game.VetoResetTitle], which refuses a label of more than n
// characters (Unicode code points).
func MaxLength(n int) func(from, to string) error {
	return func(_, to string) error {
		if length := utf8.RuneCountInString(to); length > n {
			return fmt.Errorf("the restart label has %d characters, and may have %d at most", length, n)
		}
		return nil
	}
}
