package screens

import (
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
)

func TestOnePressIsOneAct(t *testing.T) {
	for name, slip := range map[string]func(*player.Player){
		"held":        func(p *player.Player) { p.Hold(player.Enter, false) },
		"held on X11": func(p *player.Player) { p.Hold(player.Enter, true) },
		"held Space":  func(p *player.Player) { p.Hold(player.Space, true) },
		"doubled": func(p *player.Player) {
			p.Press(player.Enter)
			p.Pause = 150 * time.Millisecond
			p.Press(player.Enter)
		},
	} {
		p, g := playMatch(t, 5)
		slip(p)
		if _, picked := g.Selected(); !picked || g.Guesses() != 1 {
			t.Errorf("%s: %d guesses were begun, and these made: %v", name, g.Guesses(), g.Turns())
		}
	}
}

func TestADoubleClickDoesNotPickTheCardBeneath(t *testing.T) {
	p, _ := playMatch(t, 2)
	p.Click("q0", "a0", "q1", "a1", "Play again")
	p.Pause = 150 * time.Millisecond
	p.Click("q0")
	p.Sees("Guesses", "0 of 20")

	p.Pause = player.Thinking
	p.Click("q0")
	p.Pause = 150 * time.Millisecond // a quick player is no clumsy one
	p.Click("a0", "q1", "a1")
	p.Click("Play again")
	p.Sees("You win!")
}
