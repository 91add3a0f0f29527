package app_test

import (
	"math"
	"strings"
	"testing"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
)

var (
	classic  = setup.Plan{Game: setup.Classic, Seed: seed}
	accurate = setup.Plan{Game: setup.Accurate, Seed: seed}
)

// guesses types each text, and returns the complaint about the last.
func (u user) guesses(texts ...string) (problem string) {
	for _, text := range texts {
		n := body[*app.Numbers](u)
		n.Guess.Text, n.Guess.Problem = text, ""
		n.Submit.Do()
		problem = n.Guess.Problem
	}
	return problem
}

func TestARepeatedGuessIsFreeAndTheBestScoreIsKept(t *testing.T) {
	u := start(t, accurate, app.Host{})
	if got := u.guesses("50", "50"); got != "You have tried 50 already. It was too high." {
		t.Errorf("got %q", got)
	}
	u.guesses("60", "25")
	u.sees("You win!", "You found 25 in 3 guesses. Well done!\n", "Score: 66 out of 100    Best score: 66 out of 100")
	u.does("Close", "Show result", "Play again")
	u.sees("{Guesses used 0} {Best score 66 out of 100}")

	again := start(t, accurate, u.Host)
	again.guesses("50", "60", "20", "25")
	again.sees("Your best score yet!", "Best score: 75")
}

func TestAComplaintIsInAChildsWords(t *testing.T) {
	u := start(t, accurate, app.Host{})
	for typed, want := range map[string]string{
		" ":   "Type a number from 1 to 100.",
		"0":   "It cannot be 0. Try a number from 1 to 100.",
		"2.5": "It cannot be “2.5”. Try a number from 1 to 100.",
	} {
		if got := u.guesses(typed); got != want {
			t.Errorf("%q: got %q", typed, got)
		}
	}
	u.sees("{Guesses used 0}")
}

func TestASmallRangeIsPlayedByItsKeys(t *testing.T) {
	u := start(t, classic, app.Host{})
	u.does("7", "1")
	u.sees("1 is too low. Go higher.", "Still possible: 2 to 6", "{Guesses used 2 of 4}")
	if labels := strings.Join(u.labels(), " "); !strings.HasSuffix(labels, "Guess 2 3 4 5 6") {
		t.Errorf("these can be pressed: %s", labels)
	}
	if tries := body[*app.Numbers](u).Tries; len(tries) != 2 || tries[0].Number != "7" || tries[0].Hint != (app.Message{Mood: app.TooHigh, Text: "too high"}) {
		t.Errorf("the tries are %v", tries)
	}
	u.lacks("last guess")
	u.does("6")
	u.sees("This is your last guess!")
	u.does("5")
	u.sees("Out of guesses", "The number was 3.", "Score: 0 out of 100")
	if secret := body[*app.Numbers](u).Keys[2]; secret.Hint.Text != "the number" {
		t.Errorf("the secret's key is %+v", secret)
	}

	for bounds, keys := range map[[2]int]int{{0, 20}: 21, {0, 21}: 0, {math.MinInt, math.MaxInt}: 0, {math.MaxInt - 1, math.MaxInt}: 2} {
		u := start(t, setup.Plan{Game: setup.Classic, Min: &bounds[0], Max: &bounds[1]}, app.Host{})
		if got := len(body[*app.Numbers](u).Keys); got != keys {
			t.Errorf("%v has %d keys", bounds, got)
		}
	}
}

func TestChangingTheRangeIsNoGuess(t *testing.T) {
	u := start(t, classic, app.Host{})
	u.sees("you need 4 guesses at most")
	u.does("5", "Change numbers…")
	u.sees("Which numbers shall I choose from?", "This is not a guess.")
	u.fills("x", "10")
	u.sees("Type a number here")
	u.fills("0", "0")
	u.sees("This must be higher than 0.")
	u.does("Cancel")
	u.sees("{Guesses used 1 of 4}")
	u.does("Change numbers…")
	u.fills("1", "100")
	u.sees("Find my number from 1 to 100", "{Guesses used 0 of 4}", "you need luck too")
	u.does("Change numbers…")
	u.fills("1", "20", "-1")
	u.sees("Type a number, such as 5.")
	u.fills("1", "20", "5")
	u.does("Menu")
	u.sees("Find my number from 1 to 20, in 5 guesses", "from 1 to 100, for a score")
	u.does("Guessing Game")
	u.sees("Find my number from 1 to 20", "{Guesses used 0 of 5}")
}

func TestEachGameHasABestScoreOfItsOwn(t *testing.T) {
	host := app.Host{Settings: new(settings.Store)}
	start(t, classic, host).does("3")
	start(t, classic, host).sees("{Best score 100 out of 100}")
	start(t, setup.Plan{Game: setup.Accurate, Max: new(10)}, host).sees("{Best score none yet}")
}

func TestGivingUpARoundAsksFirst(t *testing.T) {
	for _, c := range []struct{ button, goAhead, then string }{
		{"New Game", "Start over", "{Guesses used 0}"}, {"Menu", "Leave anyway", "What would you like"}, {"Exit", "Exit anyway", ""},
	} {
		u := start(t, accurate, app.Host{})
		u.guesses("50")
		u.does(c.button)
		u.sees("Give up this round?", "You have made 1 guess so far.")
		u.does("Keep playing")
		u.sees("{Guesses used 1}")
		u.does(c.button, c.goAhead)
		u.sees(c.then)
		if u.Ended() != (c.button == "Exit") {
			t.Errorf("%s: ended is %v", c.button, u.Ended())
		}

		u = start(t, accurate, app.Host{})
		u.does(c.button)
		u.lacks("Give up")
	}
}
