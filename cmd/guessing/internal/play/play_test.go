package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
	"github.com/guessing/guessing/match/learn"
)

// A diary is a Follower that writes down what it is told.
type diary struct{ entries []string }

func (d *diary) Meet(word deck.Pair, rightAtOnce bool) {
	d.entries = append(d.entries, fmt.Sprint("met ", word.Question, " ", rightAtOnce))
}

func (d *diary) Play(r play.Result) {
	d.entries = append(d.entries, fmt.Sprint(r.Outcome, " ", r.Guesses, " ", r.Right, r.Missed))
}

func (d *diary) GiveUp() { d.entries = append(d.entries, "new round") }

// wants checks what the diary has been told since it was last asked.
func (d *diary) wants(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(d.entries, want) {
		t.Errorf("the follower was told %q, want %q", d.entries, want)
	}
	d.entries = nil
}

// open opens a game on a list of two pairs, and returns its player and its follower.
func open(t *testing.T, game setup.Game) (viewtest.User, *diary) {
	list := setup.Read("list", strings.NewReader("cat\tKatze\noil\tÖl\n"), deckfile.Options{})
	p := setup.Plan{Game: game, List: list, Seed: new(uint64(77))} // the seed gives the secret 3 of 10
	stage, d := new(view.Stage), new(diary)
	openLesson := func(p setup.Plan) (*learn.Lesson, error) { return p.Lesson(nil) }
	if err := play.Open(stage, p, play.Options{Follower: d, OpenLesson: openLesson}); err != nil {
		t.Fatal(err)
	}
	d.entries = nil
	return viewtest.New(t, stage), d
}

func TestEachOfferOpensWithNoneOfTheOwnersActions(t *testing.T) {
	for _, offer := range play.Offers {
		u, _ := open(t, offer.Game)
		u.Sees(offer.Name)
		for _, label := range []string{"Menu", "Exit", "Settings", "Change numbers…"} {
			if slices.Contains(u.Labels(), label) {
				t.Errorf("%s offers %s", offer.Name, label)
			}
		}
	}
}

func TestAnUnknownGameIsNotTakenForAnother(t *testing.T) {
	p := setup.Plan{Game: "chess"}
	_, err := p.Numbers()
	if err == nil || play.Open(new(view.Stage), p, play.Options{}) == nil {
		t.Error("it can be played")
	}
}

func TestARestartedDealIsGivenUp(t *testing.T) {
	u, d := open(t, setup.Match)
	u.Does("cat", "Öl", "oil", "Öl")
	d.wants(t, "met cat false", "unfinished 1 0 [cat]", "met oil true", "unfinished 2 1 [cat]")
	u.Does("Restart Game", "Restart anyway", "cat", "Katze")
	d.wants(t, "new round", "met cat true", "unfinished 1 1 []")
}

func TestANewNumberGivesUpTheLastOne(t *testing.T) {
	u, d := open(t, setup.Classic)
	u.Does("5", "3")
	d.wants(t, "unfinished 1 0 []", "won 2 0 []")
	u.Does("Play again")
	d.wants(t, "new round")
}

func TestASecondTryIsToldAsAMiss(t *testing.T) {
	u, d := open(t, setup.Test)
	tries := map[string][]string{"cat": {"Katze"}, "oil": {"Ol", "Öl"}}
	for range tries {
		w := viewtest.Body[*view.Writing](u)
		for _, typed := range tries[w.Question] {
			w.Answer.Text = typed
			u.Does("Check")
		}
	}
	if !slices.Contains(d.entries, "met oil false") || d.entries[len(d.entries)-1] != "finished 2 1 [oil]" {
		t.Errorf("the follower was told %q", d.entries)
	}
}
