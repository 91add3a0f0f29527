package numbers

import (
	"image"
	"strconv"
	"testing"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/dev/player"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

var usualSize = image.Pt(620, 620)

// playAccurate stands in for the menu by leaving the window.
func playAccurate(t *testing.T, rules guessing.Rules, secret int) (*player.Player, *guessing.Game) {
	g := &guessing.Game{Rules: rules, Secret: guessing.Fixed(secret)}
	return player.New(t, usualSize, func(ui *kit.UI) {
		Show(ui, "Accurate Guesser", g, new(settings.Store), func() { ui.Exit = true })
	}), g
}

func TestAccurateFromStartToWin(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.Sees("target", "Accurate Guesser", "Your turn")
	p.Sees("Guesses", "0", "Par", "7", "Best score", "none yet",
		"Par: guess the middle of what is left each time, and 7 guesses will always do.")

	p.Submit("50")
	p.Sees("down", "50 is too high. Go lower.")
	p.Type("20")
	p.Click("Guess")
	p.Sees("up", "20 is too low. Go higher.")
	p.Sees("Guesses", "2")
	p.Submit("60", "30") // the field has the keyboard again
	p.Sees("tick", "30 is correct!")
	p.Sees("You found it")
	p.Sees("You win!", "confetti", "30", "You found 30 in 4 guesses.", "Score", "75 out of 100", "Best, 1 to 100", "75 out of 100", "Par", "7 guesses")

	p.HasFocusOn("Play again")
	p.Press(player.Enter)
	p.Lacks("You win!")
	p.Sees("Guesses", "0", "Par", "7", "Best score", "75 out of 100")
	p.Submit("50", "60", "30")
	p.Sees("You found 30 in 3 guesses.", "Score", "66 out of 100", "Best, 1 to 100", "75 out of 100")
	p.Press(player.Enter)
	p.Submit("50", "60", "20", "25", "30")
	p.Sees("You found 30 in 5 guesses. Your best score yet!", "Score", "80 out of 100")
	p.Press(player.Enter)
	p.Submit("30")
	p.Sees("You found 30 in 1 guess. A perfect score!")
}

func TestALossCanBeLookedAtAgain(t *testing.T) {
	p, _ := playAccurate(t, guessing.Classic(), 9)
	p.Submit("1", "2", "3")
	p.Sees("Guesses", "3 of 4")
	p.Submit("4")
	p.Sees("Out of guesses", "The number was 9.")
	p.Press(player.Esc)
	p.Lacks("Out of guesses")
	p.Sees("No guesses left")
	p.HasFocusOn("Show result")
	p.Press(player.Enter)
	p.Sees("Out of guesses")
	p.Click("Close", "Guess")
	p.Sees("Start a new game first.")
	p.Click("New Game") // with nothing to lose, it does not ask
	p.Sees("Guesses", "0 of 4")
}

func TestHintsDifferInColour(t *testing.T) {
	low, high, correct := hints[guessing.TooLow].Tone, hints[guessing.TooHigh].Tone, hints[guessing.Correct].Tone
	if low == high || high == correct || correct == low {
		t.Errorf("the tones are %v, %v and %v", low, high, correct)
	}
}

func TestTheFieldNeverMakesAnotherNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"2.5": `"2.5" is not a whole number. Try 1 to 100.`,
		"-7":  "-7 is out of range. Try 1 to 100.",
		"1e1": `"1e1" is not a whole number. Try 1 to 100.`,
		"1O":  `"1O" is not a whole number. Try 1 to 100.`,
		"2 5": `"2 5" is not a whole number. Try 1 to 100.`,
	} {
		for _, put := range []func(*player.Player, string){(*player.Player).Type, (*player.Player).Paste} {
			p, g := playAccurate(t, guessing.Accurate(), 3)
			put(p, typed)
			p.Press(player.Enter)
			if p.Sees(want); len(g.Turns()) > 0 {
				t.Errorf("%q played %v", typed, g.Turns())
			}
			p.Submit("4")
			p.Sees("4 is too high. Go lower.")
		}
	}
}

func TestTheFieldKeepsLettersOutAndSaysSo(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.Type("abc")
	p.Sees("Numbers only, please.")
	p.Submit("4２")
	p.Sees("42 is too high. Go lower.")
}

func TestARepeatedGuessIsPointedOutAndCostsNothing(t *testing.T) {
	p, _ := playAccurate(t, guessing.Classic(), 3)
	p.Submit("7", "1", "7")
	p.Sees("You have tried 7 already. It was too high.")
	p.Sees("Guesses", "2 of 4")
}

func TestAClumsyHandDoesNotSkipTheResult(t *testing.T) {
	for name, slip := range map[string]func(*player.Player){
		"held":        func(p *player.Player) { p.Hold(player.Enter, false) },
		"held on X11": func(p *player.Player) { p.Hold(player.Enter, true) },
		"doubled": func(p *player.Player) {
			p.Press(player.Enter)
			p.Pause = 150 * time.Millisecond
			p.Press(player.Enter)
		},
		"clicked twice": func(p *player.Player) {
			p.Click("Guess")
			p.Pause = 150 * time.Millisecond
			p.Click("Play again")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, _ := playAccurate(t, guessing.Accurate(), 30)
			p.Type("30")
			slip(p)
			p.Sees("You win!")
			p.Pause = player.Thinking
			p.Press(player.Enter)
			p.Sees("Make your first guess.")
		})
	}
}

func TestAQuickTypistLosesNoGuess(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.Pause = 20 * time.Millisecond
	p.Submit("1", "2", "3")
	p.Sees("Guesses", "3")
}

func TestABadGuessSaysWhyAndCostsNothing(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.Press(player.Enter)
	p.Sees("An empty answer is not a whole number. Try 1 to 100.")
	p.Submit("101")
	p.Sees("101 is out of range. Try 1 to 100.")
	p.Sees("Guesses", "0")
	p.Type("7") // over the bad guess
	p.Lacks("101 is out of range. Try 1 to 100.")
	p.Press(player.Enter)
	p.Sees("7 is too low. Go higher.")
}

func TestTheNumberLineNarrows(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	whole := p.Find("whole range").Bounds
	near := func(what string, got int, number float64) {
		t.Helper()
		if want := whole.Min.X + int(number*float64(whole.Dx())/100); got < want-1 || got > want+1 {
			t.Errorf("%s is at %d, want %d", what, got, want)
		}
	}
	if open := p.Find("open range").Bounds; open != whole {
		t.Errorf("at first %v is open, of %v", open, whole)
	}
	p.Submit("51", "25")
	p.Sees("Still possible: 26 to 50")
	near("the open range's start", p.Find("open range").Bounds.Min.X, 25)
	near("its end", p.Find("open range").Bounds.Max.X, 50)
	for _, n := range []int{51, 25} {
		mark := p.Find("guess " + strconv.Itoa(n)).Bounds
		near("a mark", (mark.Min.X+mark.Max.X)/2, float64(n)-0.5)
	}
}

func TestGivingUpARoundAsksFirst(t *testing.T) {
	for _, c := range []struct {
		button, goAhead string
		done            func(*player.Player, *guessing.Game) bool
	}{
		{"New Game", "Start over", func(_ *player.Player, g *guessing.Game) bool {
			return g.State() == guessing.Playing && len(g.Turns()) == 0
		}},
		{"Reset", "Reset anyway", func(_ *player.Player, g *guessing.Game) bool { return g.State() == guessing.Initial }},
		{"Menu", "Leave anyway", func(p *player.Player, _ *guessing.Game) bool { return p.UI.Exit }},
		{"Exit", "Exit anyway", func(p *player.Player, _ *guessing.Game) bool { return p.UI.Exit }},
	} {
		p, g := playAccurate(t, guessing.Accurate(), 30)
		p.Submit("50")
		p.Click(c.button)
		p.Sees("Give up this round?", "You have made 1 guess so far.")
		p.Click("Reset") // behind the modal
		p.Submit("30")   // no field takes this, and Enter keeps playing
		if p.Has("Give up this round?") || c.done(p, g) || len(g.Turns()) != 1 {
			t.Errorf("%s: the round did not survive", c.button)
		}
		if p.Click(c.button, c.goAhead); !c.done(p, g) {
			t.Errorf("%s: %s did nothing", c.button, c.goAhead)
		}

		p, g = playAccurate(t, guessing.Accurate(), 30)
		if p.Click(c.button); p.Has("Give up this round?") || !c.done(p, g) {
			t.Errorf("%s: it asked, with no guess made", c.button)
		}
	}
}

func TestSettingTheRangeByKeyboard(t *testing.T) {
	p, g := playAccurate(t, guessing.Classic(), 3)
	p.Press(player.Tab, player.Tab, player.Tab)
	p.HasFocusOn("Reset")
	p.Press(player.Space)
	p.Sees("Getting ready")

	p.Type("0")
	p.Press(player.Tab, player.Tab)
	p.Submit("3")
	p.Sees("Start a new game first.")
	p.Press(player.BackTab)
	p.Submit("0")
	p.Sees("The lowest number (0) must be less than the highest (0).")
	p.Submit("-")
	p.Sees(`"-" is not a whole number.`)
	p.Submit("500")
	p.Sees("Find my number from 0 to 500")
	if want := (guessing.Rules{Max: 500, Tries: 4}); g.Rules != want || g.State() != guessing.Playing {
		t.Errorf("got %+v, %v; want %+v in play", g.Rules, g.State(), want)
	}
}

func TestAccurateFitsAnySize(t *testing.T) {
	for _, size := range []image.Point{kit.LeastRoom, {675, 340}, usualSize, {1920, 1080}} {
		p, _ := playAccurate(t, guessing.Accurate(), 30)
		p.Size = size
		p.Submit("50")
		p.InSight(image.Rectangle{Max: size}, "Your turn", "Menu", "Guess", "New Game", "Exit")
		p.InSight(image.Rect(0, 0, size.X, p.Find("New Game").Bounds.Min.Y-24), "50 is too high. Go lower.", "whole range")
		p.Submit("30")
		p.InSight(image.Rectangle{Max: size}, "You win!", "100 out of 100", "Play again")
	}
}
