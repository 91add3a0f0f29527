package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/match/deck/deckfile"
)

var german = map[string]string{"strawberry": "Erdbeere", "street": "Straße", "oil": "Öl"}

func germanList() *setup.List {
	return setup.Read("food", strings.NewReader("strawberry\tErdbeere\nstreet\tStraße\noil\tÖl\n"), deckfile.Options{})
}

// writes types an answer to each question that is asked, until the round is over.
func (u user) writes(answer func(question string) string) {
	for w := body[*app.Writing](u); w.Answer != nil; w = body[*app.Writing](u) {
		w.Answer.Text = answer(w.Question)
		u.does("Check")
	}
}

func rightly(question string) string { return german[question] }

func TestAMissIsShownWithItsLettersMarked(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: germanList()}, app.Host{})
	u.sees("Known in writing: 0", "Never written: 3", "[ß ö]")
	u.does("Check")
	w := body[*app.Writing](u)
	if w.Answer.Problem == "" {
		t.Error("an empty answer gets no word")
	}
	for ; w.Question != "strawberry"; w = body[*app.Writing](u) {
		u.does("Show me")
		u.sees("The answer to “" + w.Question + "” is:")
	}
	w.Answer.Text, w.Answer.Problem = "erdbere", ""
	u.does("Check", "Check") // the second is a doubled Enter
	u.sees("Nearly!  You wrote “erdbere”.")
	w.Answer.Text = "erdbere"
	u.does("Check")
	u.sees("Wrong!", "[{Erdbe false} {e true} {re false}]")
	u.writes(rightly)
	u.sees("The pairs you missed:", "strawberry — Erdbeere", "Practising: 3")
}

func TestATestEndsWithAMarkAndOffersItsMisses(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: germanList()}, app.Host{})
	u.does("Show me", "Menu")
	u.sees("The test will have no mark.")
	u.does("Keep playing")
	u.writes(rightly)
	u.sees("You wrote 2 of 3 right at the first try: 66%.")
	u.does("Practise those")
	u.sees("{Asked 0 of 1}")
	u.writes(rightly)
	u.sees("All right!")
}

func TestTheReportHasBothStandingsAndTheHardestPairs(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\n")))
	u.does("Open my list…", "Learn", "cat", "Hund", "Menu", "Report", "list.txt")
	u.sees("Report: list.txt", "Learning: 1", "Known in writing: 0", "The hardest pairs:\n  cat — Katze")
}

func TestAWordOfAnotherUnitIsNotTakenForAMendedOne(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "Week 1\nyou - Sie\ncat - Katze\n\nWeek 2\nyou - sie\ndog - Hund\n")))
	u.does("Open my list…", "Week 1", "Learn", "you", "Sie", "Menu", "Leave anyway", "list.txt: Week 1", "Week 2", "Week 1", "Report")
	u.sees("New: 2")
}

func TestEachLearnerHasARecordOfTheirOwn(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "AppData", "HOME"} {
		t.Setenv(name, folder)
	}
	u := user{app.New(t.Context(), app.Host{}), t}
	if err := u.Start(atTheMenu); err != nil {
		t.Fatal(err)
	}
	showsMusic := func(title, standing string) {
		t.Helper()
		u.does("Write the words", "Music")
		u.sees(title+" {", standing)
		u.does("Show me", "Menu")
	}
	showsMusic("Write the words", "Never written: 32")
	u.does("Learners…", "Add a learner…")
	u.fills(" ")
	u.sees("Please type a name.")
	u.fills(strings.Repeat("é", 31))
	u.sees("30 letters at most")
	u.fills(" ../../Zoë ")
	showsMusic("Write the words (../../Zoë)", "Never written: 32")
	u.does("../../Zoë", "First learner")
	showsMusic("Write the words (First learner)", "Never written: 31")
	u.does("First learner", "Add a learner…")
	u.fills("../../ZOË")
	showsMusic("Write the words (../../Zoë)", "Never written: 31")

	config, _ := os.UserConfigDir() // it has been set
	if records, _ := filepath.Glob(filepath.Join(config, "guessing", "learning*.txt")); len(records) != 2 || !slices.Equal(u.Settings.Learners(), []string{"../../Zoë"}) {
		t.Errorf("the records are %q, of %q", records, u.Settings.Learners())
	}
}

func TestTheBoardDoesNotLetAPairBeLeftForLastForEver(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Learn, List: numbered(3)}, app.Host{})
	for deal := 0; !strings.Contains(u.shown(), "has waited long"); deal++ {
		if deal > 5 {
			t.Fatal("q2 is never asked for")
		}
		if u.does("q0"); !strings.Contains(u.shown(), "has waited long") {
			u.does("a0", "q1", "a1", "q2", "a2", "Play again")
		}
	}
	if got := u.cardsThatAre(app.Picked); got != "q2" {
		t.Errorf("%q is picked", got)
	}
}

func TestLinesOfTheRecordThatCannotBeReadAreTold(t *testing.T) {
	record := listFile(t, "guessing learning record, version 1\nwhat\nis this\n")
	start(t, setup.Plan{Game: setup.Learn, List: numbered(3), Record: record}, app.Host{}).sees("has 2 lines that could not be read")
}

func TestALessonOnTabletsHasALimit(t *testing.T) {
	err := app.New(t.Context(), app.Host{}).Serve(setup.Plan{Game: setup.Learn, List: numbered(5001)})
	if err == nil || !strings.Contains(err.Error(), "at most 5000 pairs") {
		t.Errorf("got %v", err)
	}
}
