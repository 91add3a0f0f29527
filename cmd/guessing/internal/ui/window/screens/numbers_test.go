package screens

import (
	"image"
	"strconv"
	"testing"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// playNumbers plays by these rules, with one secret for every round.
func playNumbers(t *testing.T, rules guessing.Rules, secret int) (*player.Player, *guessing.Game) {
	g := &guessing.Game{Rules: rules, Secret: guessing.Fixed(secret)}
	open := func(stage *view.Stage, o play.Options) { play.Numbers(stage, setup.Plan{Game: setup.Accurate}, g, o) }
	return showGame(t, NumbersSize, open), g
}

func TestAccurateFromStartToWin(t *testing.T) {
	p, _ := playNumbers(t, guessing.Accurate(), 30)
	p.Sees("target", "Accurate Guesser")
	p.Submit("50")
	p.Sees("down", "50 is too high. Go lower.")
	p.Type("20")
	p.Click("Guess")
	p.Sees("up", "20 is too low. Go higher.")
	p.Submit("60", "30") // the field has the keyboard again
	p.Sees("You win!", "confetti", "star", "You found 30 in 4 guesses. Well done!")
	p.Sees("Score", "75 out of 100")

	p.HasFocusOn("Play again")
	p.Press(player.Esc)
	p.HasFocusOn("Show result")
	p.Press(player.Enter, player.Enter)
	p.Sees("Guesses used", "0", "Best score", "75 out of 100")
	p.Submit("30")
	p.Reads("A perfect score!")
}

func TestASmallRangeNeedsNoTyping(t *testing.T) {
	p, _ := playNumbers(t, guessing.Classic(), 3)
	p.Click("8", "1")
	p.Sees("7", "8", "down", "9", "struck", "10", "struck")
	if p.Find("9").Pressable || !p.Find("7").Pressable {
		t.Error("the wrong keys can be pressed")
	}
	p.Click("3")
	p.Sees("You win!")
}

func TestTheFieldNeverMakesAnotherNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"2.5": "It cannot be “2.5”. Try a number from 1 to 100.",
		"-7":  "It cannot be -7. Try a number from 1 to 100.",
		"1e1": "It cannot be “1e1”. Try a number from 1 to 100.",
		"1O":  "It cannot be “1O”. Try a number from 1 to 100.",
		"2 5": "It cannot be “2 5”. Try a number from 1 to 100.",
	} {
		for _, put := range []func(*player.Player, string){(*player.Player).Type, (*player.Player).Paste} {
			p, g := playNumbers(t, guessing.Accurate(), 3)
			put(p, typed)
			p.Press(player.Enter)
			p.Sees(want)
			if len(g.Turns()) > 0 {
				t.Errorf("%q played %v", typed, g.Turns())
			}
			p.Submit("4")
			p.Sees("4 is too high. Go lower.")
		}
	}
}

func TestTheFieldKeepsLettersOutAndSaysSo(t *testing.T) {
	p, _ := playNumbers(t, guessing.Accurate(), 30)
	p.Type("abc")
	p.Sees("Numbers only, please.")
	p.Submit("4２")
	p.Sees("42 is too high. Go lower.")
}

func TestAClumsyHandDoesNotSkipTheResult(t *testing.T) {
	for name, slip := range slipsOfEnter() {
		t.Run(name, func(t *testing.T) {
			p, _ := playNumbers(t, guessing.Accurate(), 30)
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
	p, _ := playNumbers(t, guessing.Accurate(), 30)
	p.Pause = 20 * time.Millisecond
	p.Submit("1", "2", "3")
	p.Sees("Guesses used", "3")
}

func TestABadGuessSaysWhyAndCostsNothing(t *testing.T) {
	p, _ := playNumbers(t, guessing.Accurate(), 30)
	p.Press(player.Enter)
	p.Sees("Type a number from 1 to 100.")
	p.Submit("101")
	p.Sees("It cannot be 101. Try a number from 1 to 100.")
	p.Sees("Guesses used", "0")
	p.Type("7") // over the bad guess
	p.Lacks("It cannot be 101. Try a number from 1 to 100.")
	p.Press(player.Enter)
	p.Sees("7 is too low. Go higher.")
}

func TestTheNumberLineNarrows(t *testing.T) {
	p, _ := playNumbers(t, guessing.Accurate(), 30)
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

func TestAQuestionKeepsInputFromWhatIsBehindIt(t *testing.T) {
	p, g := playNumbers(t, guessing.Accurate(), 30)
	p.Submit("50")
	p.Click("Exit")
	p.Click("New Game")
	p.Submit("30") // no field takes this, and Enter keeps playing
	if p.Has("Give up this round?") || p.UI.Exit || len(g.Turns()) != 1 {
		t.Error("the round did not survive")
	}
	p.Click("Exit", "Exit anyway")
	if !p.UI.Exit {
		t.Error("the window stays open")
	}
}

func TestSettingTheRangeByKeyboard(t *testing.T) {
	p, _ := playNumbers(t, guessing.Classic(), 3)
	p.TabTo("Change numbers…")
	p.Press(player.Space)
	p.Type("0")
	p.Press(player.Tab)
	p.Submit("0")
	p.Sees("This must be higher than 0.")
	p.Submit("500")
	p.Sees("Find my number from 0 to 500")
	p.Submit("3")
	p.Sees("You win!")
}

func TestAccurateFitsAnySize(t *testing.T) {
	for _, size := range []image.Point{kit.LeastRoom, {675, 340}, {620, 620}, {1920, 1080}} {
		p, _ := playNumbers(t, guessing.Accurate(), 30)
		p.Size = size
		p.Submit("50")
		p.InSight(image.Rectangle{Max: size}, "Menu", "Guess", "New Game", "Exit")
		p.InSight(image.Rect(0, 0, size.X, p.Find("New Game").Bounds.Min.Y-24), "50 is too high. Go lower.", "whole range")
		p.Submit("30")
		p.InSight(image.Rectangle{Max: size}, "You win!", "100 out of 100", "Play again")
	}
}
