package window

import (
	"image"
	"strconv"
	"testing"

	"github.com/guessing/guessing"
)

func playAccurate(t *testing.T, rules guessing.Rules, secret int) (*player, *guessing.Game) {
	g := &guessing.Game{Rules: rules, Secret: guessing.Fixed(secret)}
	return newPlayer(t, accurateSize, func(u *ui) {
		if err := u.showAccurate(g); err != nil {
			t.Fatal(err)
		}
	}), g
}

func TestAccurateFromStartToWin(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.sees("target", "Accurate Guesser", "Playing")
	p.sees("Attempts", "0")

	p.enters("50")
	p.sees("down", "50 is too high. Go lower.")
	p.types("20")
	p.click("Guess")
	p.sees("up", "20 is too low. Go higher.")
	p.sees("Attempts", "2")
	p.enters("60", "30") // the field has the keyboard again
	p.sees("tick", "30 is correct!")
	p.sees("Finished")
	p.sees("You win!", "The number was 30.", "Guesses", "4", "Par", "7", "Score", "75", "Close", "Play again")

	p.hasFocusOn("Play again")
	p.press(enter)
	p.lacks("You win!")
	p.sees("Attempts", "0")
	p.enters("30")
	p.sees("Score", "100")
}

func TestClassicLoss(t *testing.T) {
	p, _ := playAccurate(t, guessing.Classic(), 9)
	p.enters("1", "2", "3")
	p.sees("Attempts", "3 of 4")
	p.enters("4")
	p.sees("Out of guesses", "The number was 9.", "Guesses", "4", "Par", "4", "Score", "0")
	p.press(esc)
	p.enters("9")
	p.sees("Start a new game first.")
	p.click("New Game") // with nothing to lose, it does not ask
	p.sees("Attempts", "0 of 4")
}

func TestTheFieldTakesDigitsOnly(t *testing.T) {
	for lowest, want := range map[int]string{1: "4２", -5: "-4２"} {
		for _, put := range []func(*player, string){(*player).types, (*player).pastes} {
			p, _ := playAccurate(t, guessing.Rules{Min: lowest, Max: 100}, 3)
			put(p, "-4x ２!")
			if got := p.screen.(*accurate).guess.editor.Text(); got != want {
				t.Errorf("from %d up: got %q, want %q", lowest, got, want)
			}
		}
	}
}

func TestABadGuessSaysWhyAndCostsNothing(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	p.press(enter)
	p.sees("An empty answer is not a whole number. Try 1 to 100.")
	p.enters("101")
	p.sees("101 is out of range. Try 1 to 100.")
	p.sees("Attempts", "0")
	p.types("7") // over the bad guess
	p.lacks("101 is out of range. Try 1 to 100.")
	p.press(enter)
	p.sees("7 is too low. Go higher.")
}

func TestTheNumberLineNarrows(t *testing.T) {
	p, _ := playAccurate(t, guessing.Accurate(), 30)
	whole := p.find("whole range").bounds
	near := func(what string, got int, number float64) {
		t.Helper()
		if want := whole.Min.X + int(number*float64(whole.Dx())/100); got < want-1 || got > want+1 {
			t.Errorf("%s is at %d, want %d", what, got, want)
		}
	}
	if open := p.find("open range").bounds; open != whole {
		t.Errorf("at first %v is open, of %v", open, whole)
	}
	p.enters("51", "25")
	p.sees("Still possible: 26 to 50")
	near("the open range's start", p.find("open range").bounds.Min.X, 25)
	near("its end", p.find("open range").bounds.Max.X, 50)
	for _, n := range []int{51, 25} {
		mark := p.find("guess " + strconv.Itoa(n)).bounds
		near("a mark", (mark.Min.X+mark.Max.X)/2, float64(n)-0.5)
	}
}

func TestGivingUpARoundAsksFirst(t *testing.T) {
	for _, c := range []struct {
		button, goAhead string
		done            func(*player, *guessing.Game) bool
	}{
		{"New Game", "Start over", func(_ *player, g *guessing.Game) bool { return g.State() == guessing.Playing && len(g.Turns()) == 0 }},
		{"Reset", "Reset anyway", func(_ *player, g *guessing.Game) bool { return g.State() == guessing.Initial }},
		{"Exit", "Exit anyway", func(p *player, _ *guessing.Game) bool { return p.exit }},
	} {
		p, g := playAccurate(t, guessing.Accurate(), 30)
		p.enters("50")
		p.click(c.button)
		p.sees("Give up this round?", "You have made 1 guess so far.")
		p.click("Reset") // behind the modal
		p.enters("30")   // no field takes this, and Enter keeps playing
		if p.modal != nil || c.done(p, g) || len(g.Turns()) != 1 {
			t.Errorf("%s: the round did not survive", c.button)
		}
		if p.click(c.button, c.goAhead); !c.done(p, g) {
			t.Errorf("%s: %s did nothing", c.button, c.goAhead)
		}

		p, g = playAccurate(t, guessing.Accurate(), 30)
		if p.click(c.button); p.modal != nil || !c.done(p, g) {
			t.Errorf("%s: it asked, with no guess made", c.button)
		}
	}
}

func TestSettingTheRangeByKeyboard(t *testing.T) {
	p, g := playAccurate(t, guessing.Classic(), 3)
	p.press(tab, tab, tab)
	p.hasFocusOn("Reset")
	p.press(space)
	p.sees("Initial")

	p.types("0")
	p.press(tab, tab)
	p.enters("3")
	p.sees("Start a new game first.")
	p.press(backTab)
	p.enters("0")
	p.sees("The lowest number (0) must be less than the highest (0).")
	p.enters("-")
	p.sees(`"-" is not a whole number.`)
	p.enters("500")
	p.sees("Find my number from 0 to 500")
	if want := (guessing.Rules{Max: 500, Tries: 4}); g.Rules != want || g.State() != guessing.Playing {
		t.Errorf("got %+v, %v; want %+v in play", g.Rules, g.State(), want)
	}
}

func TestAccurateFitsAnySize(t *testing.T) {
	for _, size := range []image.Point{accurateLeast, accurateSize, {1920, 1080}} {
		p, _ := playAccurate(t, guessing.Accurate(), 30)
		p.size = size
		p.enters("50")
		p.inSight(image.Rectangle{Max: size}, "Playing", "Guess", "Attempts", "New Game", "Exit")
		p.inSight(image.Rect(0, 0, size.X, p.find("Attempts").bounds.Min.Y), "whole range", "100")
	}
}
