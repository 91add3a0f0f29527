package numbers

import (
	"fmt"
	"strconv"

	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (s *screen) showResult() {
	heading, body := kit.Message{Tone: kit.Bad, Icon: kit.CrossIcon, Text: "Out of guesses"}, s.loss
	if s.game.Won() {
		heading, body = kit.Message{Tone: kit.Good, Icon: kit.StarIcon, Text: "You win!"}, s.win
	}
	s.ui.Open(&kit.Modal{Heading: heading, Body: body, Choices: []*kit.Choice{s.ui.Closing("Close"), s.ui.Closing("Play again", s.startAnew)}})
}

func (s *screen) loss() []layout.Widget {
	secret, _ := s.game.Answer()
	return []layout.Widget{
		s.ui.Label(kit.Normal, kit.Plain, fmt.Sprintf("The number was %d.", secret)).Layout,
		s.ui.Label(kit.Small, kit.Muted, s.aboutPar()).Layout,
	}
}

func (s *screen) win() []layout.Widget {
	ui, g := s.ui, s.game
	secret, _ := g.Answer()
	praise := fmt.Sprintf("You found %d in %s.", secret, words.Guesses(len(g.Turns())))
	switch {
	case g.Score() == 100:
		praise += " A perfect score!"
	case s.formerBest > 0 && g.Score() > s.formerBest:
		praise += " Your best score yet!"
	}
	return []layout.Widget{
		ui.Cheer(ui.Label(kit.Huge, kit.Good, strconv.Itoa(secret)).Bold().AtMost(1).Layout),
		ui.Label(kit.Normal, kit.Plain, praise).Layout,
		kit.TopRow(kit.Gap,
			kit.Fill(ui.Figure("Score", outOf100(g.Score()))),
			kit.Fill(ui.Figure("Best, "+span(g.Range()), outOf100(s.scores.Best(g.Range())))),
			kit.Fill(ui.Figure("Par", words.Guesses(g.Par()))),
		),
		ui.Label(kit.Small, kit.Muted, "For 100, stay within par, and guess only what is still possible.").Layout,
	}
}

func outOf100(score int) string { return strconv.Itoa(score) + " out of 100" }
