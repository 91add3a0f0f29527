package app_test

import (
	"encoding/csv"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A lesson is a teacher whose pupils work their Apps with no browser.
type lesson struct {
	user
	newGuest func(app.Later) *app.App
	results  string
}

type noPages struct{ http.Handler }

func (noPages) Close() error { return nil }

func serve(t *testing.T, p setup.Plan) *lesson {
	l := &lesson{results: filepath.Join(t.TempDir(), "class.csv")}
	pages := func(_ string, newApp func(app.Later) *app.App) app.Pages {
		l.newGuest = newApp
		return noPages{http.NotFoundHandler()}
	}
	l.user = user{app.New(t.Context(), app.Host{Address: "127.0.0.1:0", Results: l.results, Pages: pages}), t}
	t.Cleanup(func() { _ = l.Close() })
	if err := l.Serve(p); err != nil {
		t.Fatal(err)
	}
	return l
}

func (l *lesson) join(name string) user {
	pupil := user{l.newGuest(nil), l.t}
	pupil.fills(name)
	return pupil
}

func (l *lesson) roster() *app.Roster { return body[*app.Tablets](l.user).Roster }

// wantRows checks the outcome, guesses, right, questions and missed of each game.
func (l *lesson) wantRows(want ...string) {
	l.t.Helper()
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
func (u user) typesFrom(given map[string]string) {
	w := body[*app.Writing](u)
	w.Answer.Text = given[w.Question]
	w.Actions[0].Do()
}

func TestANumberIsRightAtOnceOnlyAtTheFirstGuess(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Classic, Seed: seed})
	l.join("Ann").does("5", "3", "Play again", "2")
	l.wantRows("won 2 0 1", "won 1 1 1")
}

func TestAMissCountsInItsOwnDealAlone(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Match, List: numbered(2)})
	l.join("Ann").does("q0", "a1", "q0", "a0", "q1", "a1", "Play again", "q0", "a0", "q1", "a1")
	l.wantRows("won 3 1 2 q0", "won 2 2 2")
	if missed := l.roster().Missed; len(missed) != 1 || missed[0].Name != "q0" {
		t.Errorf("the most missed are %v", missed)
	}
}

func TestAnotherAnswerOfTheListIsNoPupilsMiss(t *testing.T) {
	p := setup.Plan{Game: setup.Match, List: listOf("bank\tBank\nshore\tUfer\nbank\tUfer\nox\tOchse\n"), Pairs: 3, Seed: new(uint64(6))}
	l := serve(t, p) // the seed leaves bank and Ufer out of the deal
	l.join("Ann").does("bank", "Ufer", "bank", "Bank", "shore", "Ufer", "ox", "Ochse")
	l.join("Ben").does("bank", "Ochse", "bank", "Ufer", "bank", "Bank", "shore", "Ufer", "ox", "Ochse")
	l.wantRows("won 4 3 3", "won 5 2 3 bank")
}

func TestASecondTryIsNotRightAtOnce(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Write, List: listOf("cheese\tKäse\nox\tOchse\n")})
	ann := l.join("Ann")
	right := map[string]string{"cheese": "Käse", "ox": "Ochse"}
	for range 2 {
		ann.typesFrom(map[string]string{"cheese": "Kase", "ox": "Ochse"})
		if w := body[*app.Writing](ann); w.Question == "cheese" && strings.Contains(w.News.Text, "Nearly") {
			ann.typesFrom(right)
		}
	}
	ann.does("Play again")
	ann.typesFrom(right)
	ann.typesFrom(right)
	l.wantRows("finished 2 1 2 cheese", "finished 2 2 2")
}

func TestAnOpenTestTellsNoOneWhatIsRight(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	ann := l.join("Ann")
	ann.typesFrom(nil)
	ann.sees("Word 1 of 3", "Type your answer first")
	ann.typesFrom(map[string]string{"q0": "a0", "q1": "a1", "q2": "a2"})
	ann.does("Skip")
	if r := l.roster(); r.Missed != nil || r.Pupils[0].Done != 0 || r.Pupils[0].Text != "2 of 3 answered" {
		t.Errorf("the teacher sees %+v", r)
	}
	l.does("Show answers", "Show answers")
	if r := l.roster(); len(r.Missed) != 1 || r.Pupils[0].Text != "1 of 3 right, unfinished" {
		t.Errorf("then the teacher sees %+v", r)
	}
}

func TestQuittingAsksWhileALessonIsLive(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	l.Quit()
	l.does("Keep going")
	if l.Ended() {
		t.Fatal("the lesson has ended")
	}
	l.Quit()
	l.does("Stop anyway")
	if !l.Ended() {
		t.Error("the program goes on")
	}
}
