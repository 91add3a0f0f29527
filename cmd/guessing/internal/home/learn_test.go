package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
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
	u := start(t, setup.Plan{Game: setup.Write, List: germanList(), Seed: seed}, app.Host{})
	u.sees("Writing: 0 of 3 learned, 0 begun", "[{ß ß} {ö ö}]")
	u.does("Check")
	w := body[*app.Writing](u)
	if w.Hint.Text == "" {
		t.Error("an empty answer gets no word")
	}
	for ; w.Question != "strawberry"; w = body[*app.Writing](u) {
		u.does("Show me")
		u.sees("The answer to “" + w.Question + "” is:")
	}
	w.Answer.Text = "erdbere"
	u.does("Check", "Check") // the second is a doubled Enter
	u.sees("Nearly!  You wrote “erdbere”.")
	w.Answer.Text = "erdbere"
	u.does("Check")
	u.sees("Wrong!", "[{Erdbe false} {e true} {re false}]")
	u.writes(rightly)
	u.sees("The pairs you missed:", "strawberry — Erdbeere", "Writing: 0 of 3 learned, 3 begun")
}

func TestATestEndsWithAMarkAndOffersItsMisses(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: germanList()}, app.Host{})
	u.does("Show me", "Menu")
	u.sees("The test will have no mark.")
	u.does("Keep playing")
	u.writes(rightly)
	u.sees("You wrote 2 of 3 right at the first try: 66%.")
	u.does("Practise those")
	u.sees("Practice {", "{Asked 0 of 1}")
	u.writes(rightly)
	u.sees("You have practised 1 pair.")
	u.lacks("%")
	u.does("Test me again")
	u.sees("Test me {", "{Asked 0 of 3}")
}

func TestThePracticeAfterATestIsLeftWithNoWarning(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: germanList()}, app.Host{})
	u.does("Show me", "Show me", "Show me", "Show result", "Practise those", "Show me", "Menu")
	u.sees("What would you like to play?")
}

// answers types one answer.
func (u user) answers(text string) {
	body[*app.Writing](u).Answer.Text = text
	u.does("Check")
}

// sameAnswer is a list of three pairs that all have this answer.
func sameAnswer(answer string) *setup.List {
	return setup.Read("list", strings.NewReader(fmt.Sprintf("one\t%s\ntwo\t%[1]s\nthree\t%[1]s\n", answer)), deckfile.Options{})
}

func TestSecondTriesGetNoConfetti(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Erdbeere")}, app.Host{})
	for _, typed := range []string{"Erdbere", "Erdbeere", "Erdbeere", "Erdbere"} {
		u.answers(typed)
	}
	u.sees("{Right at once 1}")
	u.answers("Erdbeere")
	u.sees("You wrote 3 of 3 right: 100%. Of those, 2 took a second try.", "The pairs that took a second try:")
	if box := u.View().Box; box.Cheer || len(box.Reviews[0].Pairs) != 2 {
		t.Errorf("got %+v", box)
	}
}

func TestAnEmptyAnswerIsNotPraised(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Öl")}, app.Host{})
	u.answers("Öl")
	u.answers(" ")
	u.sees("Type your answer first")
	u.lacks("Correct!")
}

func TestALastMissIsNotAskedBeneathItsAnswer(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Öl")}, app.Host{})
	for _, typed := range []string{"Öl", "Öl", "Essig"} {
		u.answers(typed)
	}
	if w := body[*app.Writing](u); w.Answer != nil || w.Marked == nil {
		t.Errorf("got %+v", w)
	}
}

func TestALearnerHasTheLastWordAndAPupilDoesNot(t *testing.T) {
	p := setup.Plan{Game: setup.Test, List: sameAnswer("Öl")}
	u := start(t, p, app.Host{})
	u.answers("das Öl")
	u.does("I was right")
	u.sees("“das Öl” counts as right", "{Right at once 1}")
	u.does("No, I was wrong")
	u.sees("Wrong!", "{Right at once 0}")
	u.answers("Öl")
	u.lacks("I was right")
	u.answers("das Öl")
	u.does("I was right", "Show result")
	u.sees("You wrote 2 of 3 right")

	u = start(t, p.With(setup.Write), app.Host{Player: app.Guest})
	u.answers("das Öl")
	u.lacks("I was right")
}

func TestEveryPartIsASettingOfTheList(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "gehen\tgo, went, gone\nfahren\tgo, went, gone\n")))
	u.does("Open my list…")
	u.sets("Answers with several parts", "Every part is needed")
	u.does("Menu", "list.txt", "Write")
	u.answers("gone")
	u.sees("Wrong!")
}

func TestLetterButtonsKeepVowelSigns(t *testing.T) {
	many := "" // more syllables than there is room for
	for _, consonant := range "कखगघचछजझटठडढतथदधनप" {
		many += fmt.Sprintf("%cा%[1]cि%[1]cी ", consonant)
	}
	for answer, want := range map[string]string{"किताब": "[{कि कि} {ता ता} {ब ब}]", many: "{प प} {ा ◌ा} {ि ◌ि} {ी ◌ी}]", "Haus, ¨-er": "[{¨ ¨}]", "Tür [tyːɐ̯]": "[{ü ü}]"} {
		start(t, setup.Plan{Game: setup.Write, List: sameAnswer(answer)}, app.Host{}).sees(want)
	}
}

func TestTheReportHasBothStandingsAndTheHardestPairs(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\n")))
	u.does("Open my list…", "Learn", "cat", "Hund", "Menu", "Report", "list.txt")
	u.sees("Report: list.txt", "Matching: 0 of 3 learned, 1 begun, 1 due today", "Writing: 0 of 3 learned, 0 begun", "as in the file")
	u.does("Close", "Learn", "dog", "Katze", "dog", "Ochse", "dog", "Hund", "Menu", "Leave anyway", "Report", "list.txt")
	u.sees("The hardest pairs:\n  dog — Hund (2 wrong, 1 right)\n  cat — Katze (1 wrong, 0 right)")
	u.does("Close", "Swap questions and answers", "Report")
	u.sees("0 begun", "Direction: swapped. Each direction has its own progress.")
}

func TestAWordOfAnotherUnitIsNotTakenForAMendedOne(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "Week 1\nyou - Sie\ncat - Katze\n\nWeek 2\nyou - sie\ndog - Hund\n")))
	u.does("Open my list…", "Week 1", "Learn", "you", "Sie", "Menu", "Leave anyway", "list.txt: Week 1", "Week 2", "Report")
	u.sees("0 of 2 learned, 0 begun")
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
	showsMusic("Write the words", "Writing: 0 of 32 learned, 0 begun")
	u.does("Learners…", "Add a learner…")
	u.fills(" ")
	u.sees("Please type a name.")
	u.fills(strings.Repeat("é", 31))
	u.sees("30 letters at most")
	u.fills(" ../../Zoë ")
	showsMusic("Write the words (../../Zoë)", "Writing: 0 of 32 learned, 0 begun")
	u.does("../../Zoë", "First learner")
	showsMusic("Write the words (First learner)", "Writing: 0 of 32 learned, 1 begun")
	u.does("First learner", "Add a learner…")
	u.fills("../../ZOË")
	showsMusic("Write the words (../../Zoë)", "Writing: 0 of 32 learned, 1 begun")

	config, _ := os.UserConfigDir() // it has been set
	if records, _ := filepath.Glob(filepath.Join(config, "guessing", "learning*.txt")); len(records) != 2 || !slices.Equal(u.Settings.Learners(), []string{"../../Zoë"}) {
		t.Errorf("the records are %q, of %q", records, u.Settings.Learners())
	}
}

// family starts the menu of a computer that knows Ann and Ben.
func family(t *testing.T, list string) user {
	host := choosing(list)
	host.Settings = new(settings.Store)
	host.Settings.AddLearner("Ann")
	host.Settings.AddLearner("Ben")
	u := user{app.New(t.Context(), host), t}
	if err := u.Start(setup.Plan{Game: setup.Menu, Seed: seed}); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestSiblingsKeepTheirOwnListsAndScores(t *testing.T) {
	u := family(t, listFile(t, weeks))
	u.sees("Who is learning?", "First learner Learning now")
	u.does("Ann", "Open my list…", "Week 1", "Menu", "Accurate Guesser")
	body[*app.Numbers](u).Guess.Text = "25"
	u.does("Guess", "Close", "Menu", "Ann")
	u.sees("Ann Learning now")
	u.does("Ben")
	u.lacks("list.txt")
	u.does("Open my list…", "Week 2", "Menu", "Accurate Guesser")
	u.sees("{Best score none yet}")
	u.does("Menu", "Ben", "Ann", "list.txt: Week 1", "Menu", "Accurate Guesser")
	u.sees("{Best score 100 out of 100}")
}

func TestALearnerIsRemovedAfterAQuestion(t *testing.T) {
	u := family(t, "")
	u.does("Ben", "Ben", "Remove a learner…", "Ann", "Cancel", "Ben", "Remove")
	u.sees("First learner Learning now")
	if got := u.Settings.Learners(); !slices.Equal(got, []string{"Ann"}) {
		t.Errorf("the learners are %q", got)
	}
}

func TestTheBoardDoesNotLetAPairBeLeftForLastForEver(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Learn, List: numbered(3)}, app.Host{})
	for deal := 0; !strings.Contains(u.shown(), "has waited long"); deal++ {
		if deal > 5 {
			t.Fatal("q2 is never asked for")
		}
		u.does("q0")
		if !strings.Contains(u.shown(), "has waited long") {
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
