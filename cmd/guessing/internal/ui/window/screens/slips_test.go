package screens

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// slipsOfEnter returns the ways in which a player who means one press of Enter sends several.
func slipsOfEnter() map[string]func(*player.Player) {
	return map[string]func(*player.Player){
		"held":        func(p *player.Player) { p.Hold(player.Enter, false) },
		"held on X11": func(p *player.Player) { p.Hold(player.Enter, true) },
		"doubled": func(p *player.Player) {
			p.Press(player.Enter)
			p.Pause = 150 * time.Millisecond
			p.Press(player.Enter)
		},
	}
}

func TestOnePressIsOneAct(t *testing.T) {
	slips := slipsOfEnter()
	slips["held Space"] = func(p *player.Player) { p.Hold(player.Space, true) }
	for name, slip := range slips {
		p, g := playMatch(t, 5)
		slip(p)
		if _, picked := g.Selected(); !picked || g.Guesses() != 1 {
			t.Errorf("%s: %d guesses were begun, and these made: %v", name, g.Guesses(), g.Turns())
		}
	}
}

// everyScreen has a way to each screen and box of the window: a plan, and what to click then.
func everyScreen(t *testing.T) map[string]func() *player.Player {
	reach := func(plan setup.Plan, clicks ...string) func() *player.Player {
		return func() *player.Player {
			plan.Seed = new(uint64(77)) // whose first number is 3
			p, _ := start(t, plan, "")
			p.Click(clicks...)
			return p
		}
	}
	list := func(game setup.Game, text string) setup.Plan {
		return setup.Plan{Game: game, List: setup.Read("words", strings.NewReader(text), deckfile.Options{})}
	}
	const pairs = "q0\ta0\nq1\ta1\n"
	classic := setup.Plan{Game: setup.Classic}
	return map[string]func() *player.Player{
		"the menu":           reach(atTheMenu),
		"the subjects":       reach(atTheMenu, "Match Game"),
		"a list":             reach(list(setup.Match, "cat,Katze\ndog,Hund\nox,\n")),
		"the keys":           reach(classic),
		"the last try":       reach(classic, "10", "9", "8"),
		"a result":           reach(classic, "3"),
		"a finished round":   reach(classic, "3", words.Close),
		"a question":         reach(classic, "9", words.NewGame),
		"the rules":          reach(classic, words.ChangeRange),
		"the number line":    reach(setup.Plan{Game: setup.Accurate}),
		"the board":          reach(list(setup.Match, pairs)),
		"the last pair":      reach(list(setup.Match, pairs), "q0", "a0", "q1"),
		"the settings":       reach(list(setup.Match, pairs), words.Settings),
		"writing":            reach(list(setup.Write, pairs)),
		"a correction":       reach(list(setup.Test, pairs), words.ShowMe),
		"games for tablets":  reach(atTheMenu, words.Tablets),
		"a lesson's address": reach(atTheMenu, words.Tablets, "Guessing Game"),
	}
}

var port = regexp.MustCompile(`:\d+`)

// state returns what p sees, and then what comes of typing, which shows where the keyboard is.
func state(p *player.Player) string {
	p.Pause = player.Thinking
	seen := p.Names()
	p.Submit("7")
	return port.ReplaceAllString(fmt.Sprint(seen, p.Names(), p.UI.Exit), "")
}

func TestADoubleClickOnAnyButtonIsOneClick(t *testing.T) {
	const ms = time.Millisecond
	for name, reach := range everyScreen(t) {
		clicked := 0
		for _, thing := range reach().Seen {
			if !thing.Pressable || thing.Name == "previous" || thing.Name == "next" { // a stepper is made to be clicked again
				continue
			}
			clicked++
			once := reach()
			once.ClickOn(thing.Bounds)
			twice := reach()
			twice.ClickOn(thing.Bounds)
			for _, pause := range []time.Duration{100 * ms, 400 * ms, 400 * ms} { // at 0.1, 0.5 and 0.9 s
				twice.Pause = pause
				twice.ClickOn(thing.Bounds.Add(image.Pt(4, 4)))
			}
			if got, want := state(twice), state(once); got != want {
				t.Errorf("%s: a double click on %q leaves\n%s\nwant\n%s", name, thing.Name, got, want)
			}
		}
		if clicked == 0 {
			t.Errorf("%s has no button", name)
		}
	}
}

func TestAQuickClickElsewhereCounts(t *testing.T) {
	p, _ := playMatch(t, 2)
	p.Pause = 100 * time.Millisecond
	p.Click("q0", "a0", "q1", "a1", words.PlayAgain, "q0")
	p.Sees("Guesses", "1 of 20")
}

func TestNoButtonMovesWithinARound(t *testing.T) {
	long := strings.Repeat("long ", 30)
	for _, size := range []image.Point{UsualSize, kit.LeastRoom} {
		for _, round := range []struct {
			game  setup.Game
			list  string
			moves []string // each is clicked, or else typed
		}{
			{setup.Classic, "", []string{"10", "x", "10", "9", "8"}},
			{setup.Match, "q0\ta0\nq1\ta1\nq2 " + long[:60] + "\ta2\n", []string{"q0", "a1", "q0", "a0", "q1", "a1"}},
			{setup.Test, "a\tKäse\nb " + long + "\tKäse\nc\tKäse\nd\tKäse\ne\tKäse\n", []string{"x", "", long, "Käse", "Kase"}},
		} {
			plan := setup.Plan{Game: round.game, Seed: new(uint64(77))}
			if round.list != "" {
				plan.List = setup.Read("words", strings.NewReader(round.list), deckfile.Options{})
			}
			p, _ := start(t, plan, "")
			p.Size = size
			p.Settle()
			first := p.Seen
			for _, move := range round.moves {
				if p.Has(move) && p.Find(move).Pressable {
					p.Click(move)
				} else {
					p.Submit(move)
				}
				for _, thing := range p.Seen {
					i := slices.IndexFunc(first, func(was player.Thing) bool { return was.Pressable && was.Name == thing.Name })
					if thing.Pressable && i >= 0 && first[i].Bounds != thing.Bounds {
						t.Errorf("%s at %v: after %q, %q has moved from %v to %v", round.game, size, move, thing.Name, first[i].Bounds, thing.Bounds)
					}
				}
			}
		}
	}
}
