package home_test

import (
	"math"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

var (
	classic  = setup.Plan{Game: setup.Classic, Seed: seed}
	accurate = setup.Plan{Game: setup.Accurate, Seed: seed}
)

// guesses types each text, and returns the complaint about the last.
func (u user) guesses(texts ...string) (problem string) {
	for _, text := range texts {
		n := body[*view.Numbers](u)
		n.Guess.Text, n.Guess.Problem = text, ""
		n.Submit.Do()
		problem = n.Guess.Problem
	}
	return problem
}

func TestARepeatedGuessIsFreeAndTheBestScoreIsKept(t *testing.T) {
	u := start(t, accurate, home.Host{})
	if got := u.guesses("50", "50"); got != "You have tried 50 already. It was too high." {
		t.Errorf("got %q", got)
	}
	u.guesses("60", "25")
	u.Sees("You win!", "You found 25 in 3 guesses. Well done!\n", "Score: 66 out of 100    Best score: 66 out of 100")
	u.Does("Close", "Show result", "Play again")
	u.Sees("{Guesses used 0} {Best score 66 out of 100}")

	again := start(t, accurate, u.Host)
	again.guesses("50", "60", "20", "25")
	again.Sees("Your best score yet!", "Best score: 75")
}

func TestAComplaintIsInAChildsWords(t *testing.T) {
	u := start(t, accurate, home.Host{})
	for _, c := range []struct{ typed, want string }{
		{" ", "Type a number from 1 to 100."},
		{"0", "It cannot be 0. Try a number from 1 to 100."},
		{"2.5", "It cannot be “2.5”. Try a number from 1 to 100."},
		{"", "It cannot be “2.5”. Try a number from 1 to 100."}, // a doubled Enter
	} {
		if got := u.guesses(c.typed); got != c.want {
			t.Errorf("%q: got %q", c.typed, got)
		}
	}
	u.Sees("{Guesses used 0}")
}

func TestASmallRangeIsPlayedByItsKeys(t *testing.T) {
	u := start(t, classic, home.Host{})
	u.Does("7", "1")
	u.Sees("1 is too low. Go higher.", "Still possible: 2 to 6", "{Guesses used 2 of 4}")
	if labels := strings.Join(u.Labels(), " "); !strings.HasSuffix(labels, "Guess 2 3 4 5 6") {
		t.Errorf("these can be pressed: %s", labels)
	}
	if tries := body[*view.Numbers](u).Tries; len(tries) != 2 || tries[0].Number != "7" || tries[0].Hint != (view.Message{Mood: view.TooHigh, Text: "too high"}) {
		t.Errorf("the tries are %v", tries)
	}
	u.Lacks("last guess")
	u.Does("6")
	u.Sees("This is your last guess!")
	u.Does("5")
	u.Sees("Out of guesses", "The number was 3.", "Score: 0 out of 100")
	if secret := body[*view.Numbers](u).Keys[2]; secret.Hint.Text != "the number" {
		t.Errorf("the secret's key is %+v", secret)
	}

	for bounds, keys := range map[[2]int]int{{0, 20}: 21, {0, 21}: 0, {math.MinInt, math.MaxInt}: 0, {math.MaxInt - 1, math.MaxInt}: 2} {
		u := start(t, setup.Plan{Game: setup.Classic, Min: &bounds[0], Max: &bounds[1]}, home.Host{})
		if got := len(body[*view.Numbers](u).Keys); got != keys {
			t.Errorf("%v has %d keys", bounds, got)
		}
	}
}

func TestChangingTheRangeIsNoGuess(t *testing.T) {
	u := start(t, classic, home.Host{})
	u.Sees("you need 4 guesses at most")
	u.Does("5", "Change numbers…")
	u.Sees("Which numbers shall I choose from?", "This is not a guess.")
	u.Fills("x", "10")
	u.Sees("Type a number here")
	u.Fills("0", "0")
	u.Sees("This must be higher than 0.")
	u.Does("Cancel")
	u.Sees("{Guesses used 1 of 4}")
	u.Does("Change numbers…")
	u.Fills("1", "100")
	u.Sees("Find my number from 1 to 100", "{Guesses used 0 of 4}", "you need luck too")
	u.Does("Change numbers…")
	u.Fills("1", "20", "-1")
	u.Sees("Type a number, such as 5.")
	u.Fills("1", "20", "5")
	u.Does("Menu")
	u.Sees("Find my number from 1 to 20, in 5 guesses", "from 1 to 100, for a score")
	u.Does("Guessing Game")
	u.Sees("Find my number from 1 to 20", "{Guesses used 0 of 5}")
}

func TestEachGameHasABestScoreOfItsOwn(t *testing.T) {
	host := home.Host{Settings: new(settings.Store)}
	start(t, classic, host).Does("3")
	start(t, classic, host).Sees("{Best score 100 out of 100}")
	start(t, setup.Plan{Game: setup.Accurate, Max: new(10)}, host).Sees("{Best score none yet}")
}

func TestGivingUpARoundAsksFirst(t *testing.T) {
	for _, c := range []struct{ button, goAhead, then string }{
		{"New Game", "Start over", "{Guesses used 0}"}, {"Menu", "Leave anyway", "What would you like"}, {"Exit", "Exit anyway", ""},
	} {
		u := start(t, accurate, home.Host{})
		u.guesses("50")
		u.Does(c.button)
		u.Sees("Give up this round?", "You have made 1 guess so far.")
		u.Does("Keep playing")
		u.Sees("{Guesses used 1}")
		u.Does(c.button, c.goAhead)
		u.Sees(c.then)
		if u.Ended() != (c.button == "Exit") {
			t.Errorf("%s: ended is %v", c.button, u.Ended())
		}

		u = start(t, accurate, home.Host{})
		u.Does(c.button)
		u.Lacks("Give up")
	}
}

func TestADoubledEnterLeavesTheHint(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Classic, Seed: new(uint64(77))}, home.Host{})
	for typed, want := range map[string]string{"9": "9 is too high.", "99": "It cannot be 99."} {
		for _, text := range []string{typed, ""} {
			n := body[*view.Numbers](u)
			n.Guess.Text, n.Guess.Problem = text, "" // as a screen does before an action
			n.Submit.Do()
		}
		if n := body[*view.Numbers](u); !strings.HasPrefix(n.NewsOr(n.Guess.Problem).Text, want) {
			t.Errorf("after %s, the news is %v", typed, n.NewsOr(n.Guess.Problem))
		}
	}
}

func TestNothingIsStillPossibleOnceTheSecretIsOut(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Classic, Seed: new(uint64(77)), Tries: new(1)}, home.Host{})
	u.Sees("Still possible")
	u.Does("9", words.Close)
	u.Lacks("Still possible")
}

func TestTheRulesOutlastAVisitToTheMenu(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Classic, Max: new(20), Tries: new(6)}, home.Host{})
	u.Does(words.Menu, "Guessing Game")
	u.Sees("from 1 to 20", "0 of 6")
	u.Does(words.ChangeRange)
	u.Fills("2", "30", "7")
	u.Does(words.Menu, "Guessing Game")
	u.Sees("from 2 to 30", "0 of 7")
}
