package classroom_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// seed gives the secrets 3 and then 2 of 10.
var seed = new(uint64(77))

// A lesson is a teacher whose pupils work their tablets with no browser.
type lesson struct {
	viewtest.User
	*classroom.Lesson
	t         *testing.T
	newTablet func() view.App
	results   string
}

type noPages struct{ http.Handler }

func (noPages) Close() {}

// serve starts a lesson that keeps its results in a CSV file.
func serve(t *testing.T, p setup.Plan) *lesson {
	return serveWith(t, p, filepath.Join(t.TempDir(), "class.csv"))
}

// serveWith starts a lesson that keeps its results in this file, or none for "".
func serveWith(t *testing.T, p setup.Plan, results string) *lesson {
	stage := new(view.Stage)
	l := &lesson{User: viewtest.New(t, stage), t: t, results: results}
	var err error
	l.Lesson, err = classroom.Start(t.Context(), stage, p, classroom.Options{
		Pages: func(_ string, newTablet func() view.App) classroom.Pages {
			l.newTablet = newTablet
			return noPages{http.NotFoundHandler()}
		},
		Address:      "127.0.0.1:0",
		Memory:       new(settings.Store),
		KeepsResults: results != "",
		ResultsFile:  results,
		Stopped:      func(*classroom.Lesson) {},
		Saving:       new(classroom.Saving),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = l.Close() })
	return l
}

func (l *lesson) tablet() viewtest.User { return viewtest.New(l.t, l.newTablet()) }

// numbered returns a list in which "q7" goes with "a7".
func numbered(pairs int) *setup.List {
	var text strings.Builder
	for i := range pairs {
		fmt.Fprintf(&text, "q%d\ta%d\n", i, i)
	}
	return setup.Read("numbered", strings.NewReader(text.String()), deckfile.Options{})
}

func (l *lesson) join(name string) viewtest.User {
	pupil := l.tablet()
	pupil.Fills(name)
	return pupil
}

func (l *lesson) roster() *view.Roster { return viewtest.Body[*view.Tablets](l.User).Roster }

// wantRows stops the lesson, and checks the outcome, guesses, right, questions and missed of each game.
func (l *lesson) wantRows(want ...string) {
	l.t.Helper()
	l.Stop()
	text, err := os.ReadFile(l.results)
	if err != nil {
		l.t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	var got []string
	for _, row := range rows[1:] {
		got = append(got, strings.TrimSpace(strings.Join(row[4:9], " ")))
	}
	if err != nil || !slices.Equal(got, want) {
		l.t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func listOf(text string) *setup.List {
	return setup.Read("list", strings.NewReader(text), deckfile.Options{})
}

// typesFrom types an answer to the open question, from those given for each question.
func typesFrom(u viewtest.User, given map[string]string) {
	w := viewtest.Body[*view.Writing](u)
	w.Answer.Text = given[w.Question]
	w.Actions[0].Do()
}

func TestANumberIsRightAtOnceOnlyAtTheFirstGuess(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Classic, Seed: seed})
	l.join("Ann").Does("5", "3", "Play again", "2")
	l.wantRows("won 2 0 1", "won 1 1 1")
}

func TestTheNextPupilAtATabletDoesNotInheritABestScore(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Classic, Seed: seed})
	tablet := l.join("Ann")
	tablet.Does("3")
	l.pressName("Ann", "Sign out")
	tablet.Fills("Ben")
	tablet.Sees("{Best score none yet}")
}

func TestAMissCountsInItsOwnDealAlone(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Match, List: numbered(2)})
	l.join("Ann").Does("q0", "a1", "q0", "a0", "q1", "a1", "Play again", "q0", "a0", "q1", "a1")
	l.wantRows("won 3 1 2 q0", "won 2 2 2")
	if missed := l.roster().Missed; len(missed) != 1 || missed[0].Name != "q0" {
		t.Errorf("the most missed are %v", missed)
	}
}

func TestOnlyACardThatWasTriedIsMissed(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Match, List: numbered(3)})
	l.join("Ann").Does("q0", "a1")
	l.join("Ben").Does("q0") // which is no game
	cem := l.join("Cem")
	for range 20 {
		cem.Does("q1", "a0")
	}
	l.wantRows("lost 20 0 3 q1", "unfinished 1 0 3 q0")
}

func TestAnotherAnswerOfTheListIsNoPupilsMiss(t *testing.T) {
	p := setup.Plan{Game: setup.Match, List: listOf("bank\tBank\nshore\tUfer\nbank\tUfer\nox\tOchse\n"), Pairs: 3, Seed: new(uint64(6))}
	l := serve(t, p) // the seed leaves bank and Ufer out of the deal
	l.join("Ann").Does("bank", "Ufer", "bank", "Bank", "shore", "Ufer", "ox", "Ochse")
	l.join("Ben").Does("bank", "Ochse", "bank", "Ufer", "bank", "Bank", "shore", "Ufer", "ox", "Ochse")
	l.wantRows("won 4 3 3", "won 5 2 3 bank")
}

func TestASecondTryIsNotRightAtOnce(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Write, List: listOf("cheese\tKäse\nox\tOchse\n")})
	ann := l.join("Ann")
	right := map[string]string{"cheese": "Käse", "ox": "Ochse"}
	for range 2 {
		typesFrom(ann, map[string]string{"cheese": "Kase", "ox": "Ochse"})
		if w := viewtest.Body[*view.Writing](ann); w.Question == "cheese" && strings.Contains(w.News.Text, "Nearly") {
			typesFrom(ann, right)
		}
	}
	ann.Does("Play again")
	typesFrom(ann, right)
	typesFrom(ann, right)
	l.wantRows("finished 2 1 2 cheese", "finished 2 2 2")
}

func TestATabletIsOfferedOnlyWhatIsServed(t *testing.T) {
	u := serveWith(t, setup.Plan{Game: setup.Menu}, "").tablet()
	if want := []string{"Guessing Game", "Accurate Guesser", "Match Game"}; !slices.Equal(u.Labels(), want) {
		t.Errorf("the menu has %q", u.Labels())
	}
	u.Does("Match Game")
	if !slices.Equal(u.Labels(), []string{"Menu", "Music", "Movies"}) {
		t.Errorf("the subjects are %q", u.Labels())
	}
	u = serveWith(t, setup.Plan{Game: setup.Match, List: numbered(2)}, "").tablet()
	u.Does("Menu")
	if !slices.Equal(u.Labels(), []string{"Match Game"}) {
		t.Errorf("the menu has %q", u.Labels())
	}
	u.Does("Match Game", "q0")
}

func TestATabletHasNoneOfTheOwnersActions(t *testing.T) {
	ann := serve(t, setup.Plan{Game: setup.Write, List: listOf("oil\tÖl\nfat\tÖl\n")}).join("Ann")
	typesFrom(ann, map[string]string{"oil": "Essig", "fat": "Essig"})
	ann.Sees("Wrong!")
	ann.Lacks("I was right")
	ann.Lacks("Menu")
	ben := serve(t, setup.Plan{Game: setup.Menu}).join("Ben")
	ben.Does("Guessing Game")
	ben.Lacks("Exit")
	ben.Lacks("Change numbers…")
	ben.Does("Menu", "Match Game", "Music")
	ben.Lacks("Settings")
}
