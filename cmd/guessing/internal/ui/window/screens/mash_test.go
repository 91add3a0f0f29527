package screens

import (
	"math/rand/v2"
	"testing"
	"time"

	"gioui.org/io/key"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
)

// A child at the keyboard cannot crash the window, set it drawing for ever, or
// take the keyboard away from a question.
func TestMashing(t *testing.T) {
	keys := []key.Name{
		player.Enter, player.Enter, player.Enter, player.Space, player.Esc, player.Tab, player.Tab, player.BackTab,
		player.Up, player.Down, player.Left, player.Right, player.Home, player.End, key.NamePageDown,
	}
	texts := []string{"1", "2", "3", "-", "0", "9999999999999999999", "שלום\x00", " ", "1e"}
	steps := 1000
	if testing.Short() {
		steps = 100
	}
	for seed, plan := range []setup.Plan{
		atTheMenu, {Game: setup.Classic}, {Game: setup.Test, List: setup.Subject("music")}, {Game: setup.Learn, List: setup.Subject("music"), Pairs: 3}, {Game: setup.Match, List: setup.Subject("movies"), Pairs: 14},
	} {
		p, _ := start(t, plan, animals(t))
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		for step := range steps {
			p.Pause = time.Duration(r.IntN(1000)) * time.Millisecond
			switch r.IntN(6) {
			case 0:
				p.ClickOn(p.Seen[r.IntN(len(p.Seen))].Bounds)
			case 1:
				p.Type(texts[r.IntN(len(texts))])
			default:
				p.Press(keys[r.IntN(len(keys))])
			}
			if (p.Has("Keep playing") || p.Has("Play again")) && len(p.Focused()) == 0 {
				t.Fatalf("%s, step %d: nothing has the keyboard among %v", plan.Game, step, p.Seen)
			}
		}
	}
}
