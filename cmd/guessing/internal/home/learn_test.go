package home_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck/deckfile"
)

var german = map[string]string{"strawberry": "Erdbeere", "street": "Straße", "oil": "Öl"}

func germanList() *setup.List {
	return setup.Read("food", strings.NewReader("strawberry\tErdbeere\nstreet\tStraße\noil\tÖl\n"), deckfile.Options{})
}

// writes types an answer to each question that is asked, until the round is over.
func (u user) writes(answer func(question string) string) {
	for w := body[*view.Writing](u); w.Answer != nil; w = body[*view.Writing](u) {
		w.Answer.Text = answer(w.Question)
		u.Does("Check")
	}
}

func rightly(question string) string { return german[question] }

func TestAMissIsShownWithItsLettersMarked(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: germanList(), Seed: seed}, home.Host{})
	u.Sees("Writing: 0 of 3 learned, 0 begun", "[{ß ß} {ö ö}]")
	u.Does("Check")
	w := body[*view.Writing](u)
	if w.Hint.Text == "" {
		t.Error("an empty answer gets no word")
	}
	for ; w.Question != "strawberry"; w = body[*view.Writing](u) {
		u.Does("Show me")
		u.Sees("The answer to “" + w.Question + "” is:")
	}
	w.Answer.Text = "erdbere " // a tablet's keyboard adds the space
	u.Does("Check", "Check")   // the second is a doubled Enter
	u.Sees("Nearly!  You wrote “erdbere”.", "That is the same answer.")
	if w.Answer.Text != "erdbere " {
		t.Errorf("after Nearly the field has %q", w.Answer.Text)
	}
	w.Answer.Text = "Erdbere"
	u.Does("Check")
	u.Sees("Wrong!", "[{Erdbe false} {e true} {re false}]")
	u.writes(rightly)
	u.Sees("The pairs you missed:", "strawberry — Erdbeere", "Writing: 0 of 3 learned, 3 begun")
}

func TestATestEndsWithAMarkAndOffersItsMisses(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: germanList()}, home.Host{})
	u.Does("Show me", "Menu")
	u.Sees("The test will have no mark.")
	u.Does("Keep playing")
	u.writes(rightly)
	u.Sees("You wrote 2 of 3 right at the first try: 67%.")
	u.Does("Practise those")
	u.Sees("Practice {", "{Asked 0 of 1}")
	u.writes(rightly)
	u.Sees("You have practised 1 pair.")
	u.Lacks("%")
	u.Does("Test me again")
	u.Sees("Test me {", "{Asked 0 of 3}")
}

func TestThePracticeAfterATestIsLeftWithNoWarning(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: germanList()}, home.Host{})
	u.Does("Show me", "Show me", "Show me", "Show result", "Practise those", "Show me", "Menu")
	u.Sees("What would you like to play?")
}

// answers types one answer.
func (u user) answers(text string) {
	body[*view.Writing](u).Answer.Text = text
	u.Does("Check")
}

// sameAnswer is a list of three pairs that all have this answer.
func sameAnswer(answer string) *setup.List {
	return setup.Read("list", strings.NewReader(fmt.Sprintf("one\t%s\ntwo\t%[1]s\nthree\t%[1]s\n", answer)), deckfile.Options{})
}

func TestSecondTriesGetNoConfetti(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Erdbeere")}, home.Host{})
	for _, typed := range []string{"Erdbere", "Erdbeere", "Erdbeere", "Erdbere"} {
		u.answers(typed)
	}
	u.Sees("{Right at once 1}")
	u.answers("Erdbeere")
	u.Sees("You wrote 1 of 3 right at the first try: 33%. 2 more took a second try.", "The pairs that took a second try:")
	if box := u.View().Box; box.Cheer || len(box.Reviews[0].Pairs) != 2 {
		t.Errorf("got %+v", box)
	}
}

func TestAnEmptyAnswerIsNotPraised(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Öl")}, home.Host{})
	u.answers("Öl")
	u.answers(" ")
	u.Sees("Type your answer first")
	u.Lacks("Correct!")
}

func TestALastMissIsNotAskedBeneathItsAnswer(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Öl")}, home.Host{})
	for _, typed := range []string{"Öl", "Öl", "Essig"} {
		u.answers(typed)
	}
	if w := body[*view.Writing](u); w.Answer != nil || w.Marked == nil {
		t.Errorf("got %+v", w)
	}
}

func TestALearnerHasTheLastWord(t *testing.T) {
	p := setup.Plan{Game: setup.Test, List: sameAnswer("Öl")}
	u := start(t, p, home.Host{})
	u.answers("das Öl")
	u.Sees("Nearly!")
	u.Does("I was right")
	u.Sees("“das Öl” counts as right", "{Right at once 1}")
	u.Does("No, I was wrong")
	u.Sees("Wrong!", "{Right at once 0}")
	u.answers("Öl")
	u.Lacks("I was right")
	u.answers("Schmiere")
	u.Does("I was right", "Show result")
	u.Sees("You wrote 2 of 3 right")
}

func TestEveryPartIsASettingOfTheList(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "gehen\tgo, went, gone\nfahren\tgo, went, gone\n")))
	u.Does("Open my list…")
	u.sets("Answers with several parts", "Every part is needed")
	u.Does("Menu", "list.txt", "Write")
	u.answers("gone")
	u.Sees("Wrong!")
}

func TestAccentsAreASettingOfAListThatHasThem(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "friend\tamīcus\nally\tamīcus\n")))
	u.Does("Open my list…", "Write")
	u.answers("amicus")
	u.Sees("Nearly!")
	u.Does("Menu", "list.txt")
	u.sets("Accents", "Not needed")
	u.Does("Menu", "list.txt", "Write")
	u.Sees("You may leave out accents.")
	u.answers("amicus")
	u.Sees("Correct!")

	u = start(t, atTheMenu, choosing(listFile(t, "my\tмой\nstreet\tStraße\n")))
	u.Does("Open my list…")
	u.Lacks("Accents")
}

func TestARulingKeepsWhatIsTypedForTheNextWord(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Test, List: sameAnswer("Öl")}, home.Host{})
	field := body[*view.Writing](u).Answer
	u.answers("Ol")
	if u.Does("I was right"); field.Text != "" {
		t.Errorf("the answer that was nearly right stays for the next word: %q", field.Text)
	}
	u.answers("Schmiere")
	field.Text = "Ö"
	if u.Does("I was right", "No, I was wrong"); field.Text != "Ö" {
		t.Errorf("the field has %q", field.Text)
	}
}

func TestAWordThatAlwaysTakesASecondTryIsAmongTheHardest(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "oil\tÖl\nstreet\tStraße\nstrawberry\tErdbeere\n")))
	first := map[string]string{"oil": "Ol", "street": "Straße", "strawberry": "Erdbeere"}
	u.Does("Open my list…", "Test me")
	for _, then := range []string{"Play again", "Close"} {
		for range 3 {
			question := body[*view.Writing](u).Question
			if u.answers(first[question]); question == "oil" {
				u.answers("Öl")
			}
		}
		u.Does(then)
	}
	u.Does("Menu", "Report", "list.txt")
	u.Sees("The hardest pairs:\n  oil — Öl (0 wrong, 2 right, 2 at the second try)")
	u.Lacks("street — ")
}

func TestLetterButtonsKeepVowelSigns(t *testing.T) {
	many := "" // more syllables than there is room for
	for _, consonant := range "कखगघचछजझटठडढतथदधनप" {
		many += fmt.Sprintf("%cा%[1]cि%[1]cी ", consonant)
	}
	for answer, want := range map[string]string{"किताब": "[{कि कि} {ता ता} {ब ब}]", many: "{प प} {ा ◌ा} {ि ◌ि} {ी ◌ी}]", "Tür, ¨-en": "[{ü ü}]", "Tür [tyːɐ̯]": "[{ü ü}]"} {
		start(t, setup.Plan{Game: setup.Write, List: sameAnswer(answer)}, home.Host{}).Sees(want)
	}
	start(t, setup.Plan{Game: setup.Write, List: sameAnswer("Haus, ¨-er"), Judging: typed.Rules{Whole: true}}, home.Host{}).Sees("[{¨ ◌\u0308}]")
}

func TestTheReportHasBothStandingsAndTheHardestPairs(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\n")))
	u.Does("Open my list…", "Learn", "cat", "Hund", "Menu", "Report", "list.txt")
	u.Sees("Report: list.txt", "Matching: 0 of 3 learned, 1 begun, 1 due today", "Writing: 0 of 3 learned, 0 begun", "as in the file, with questions such as “cat”")
	u.Does("Close", "Learn", "dog", "Katze", "dog", "Ochse", "dog", "Hund", "Menu", "Leave anyway", "Report", "list.txt")
	u.Sees("The hardest pairs:\n  dog — Hund (2 wrong, 1 right)\n  cat — Katze (1 wrong, 0 right)")
	u.Does("Close", "Swap questions and answers", "Report")
	u.Sees("0 begun", "Direction: swapped, with questions such as “Katze”. Each direction has its own progress.")
}

func TestAWordOfAnotherUnitIsNotTakenForAMendedOne(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "Week 1\nyou - Sie\ncat - Katze\n\nWeek 2\nyou - sie\ndog - Hund\n")))
	u.Does("Open my list…", "Week 1", "Learn", "you", "Sie", "Menu", "Leave anyway", "list.txt: Week 1", "Week 2", "Report")
	u.Sees("0 of 2 learned, 0 begun")
}

func TestEachLearnerHasARecordOfTheirOwn(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "AppData", "HOME"} {
		t.Setenv(name, folder)
	}
	u := newUser(t, home.Host{})
	if err := u.Start(atTheMenu); err != nil {
		t.Fatal(err)
	}
	showsMusic := func(title, standing string) {
		t.Helper()
		u.Does("Write the words", "Music")
		u.Sees(title+" {", standing)
		u.Does("Show me", "Menu")
	}
	showsMusic("Write the words", "Writing: 0 of 32 learned, 0 begun")
	u.Does("Learners…", "Add a learner…")
	u.Fills(" ")
	u.Sees("Please type a name.")
	u.Fills(strings.Repeat("é", 31))
	u.Sees("30 letters at most")
	u.Fills(" ../../Zoë ")
	showsMusic("Write the words (../../Zoë)", "Writing: 0 of 32 learned, 0 begun")
	u.Does("../../Zoë", "First learner")
	showsMusic("Write the words (First learner)", "Writing: 0 of 32 learned, 1 begun")
	u.Does("First learner", "Add a learner…")
	u.Fills("../../ZOË")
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
	u := newUser(t, host)
	if err := u.Start(setup.Plan{Game: setup.Menu, Seed: seed}); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestSiblingsKeepTheirOwnListsAndScores(t *testing.T) {
	u := family(t, listFile(t, weeks))
	u.Sees("Who is learning?", "First learner Learning now")
	u.Does("Ann", "Open my list…", "Week 1", "Menu", "Accurate Guesser")
	body[*view.Numbers](u).Guess.Text = "25"
	u.Does("Guess", "Close", "Menu", "Ann")
	u.Sees("Ann Learning now")
	u.Does("Ben")
	u.Lacks("list.txt")
	u.Does("Open my list…", "Week 2", "Menu", "Accurate Guesser")
	u.Sees("{Best score none yet}")
	u.Does("Menu", "Ben", "Ann", "list.txt: Week 1", "Menu", "Accurate Guesser")
	u.Sees("{Best score 100 out of 100}")
}

func TestALearnerIsRemovedAfterAQuestion(t *testing.T) {
	u := family(t, "")
	u.Does("Ben", "Ben", "Remove a learner…", "Ann", "Cancel", "Ben", "Remove")
	u.Sees("First learner Learning now")
	if got := u.Settings.Learners(); !slices.Equal(got, []string{"Ann"}) {
		t.Errorf("the learners are %q", got)
	}
}

func TestTheBoardDoesNotLetAPairBeLeftForLastForEver(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Learn, List: numbered(3)}, home.Host{})
	for deal := 0; !strings.Contains(u.Shown(), "has waited long"); deal++ {
		if deal > 5 {
			t.Fatal("q2 is never asked for")
		}
		u.Does("q0")
		if !strings.Contains(u.Shown(), "has waited long") {
			u.Does("a0", "q1", "a1", "q2", "a2", "Play again")
		}
	}
	if got := u.cardsThatAre(view.Picked); got != "q2" {
		t.Errorf("%q is picked", got)
	}
}

func TestLinesOfTheRecordThatCannotBeReadAreTold(t *testing.T) {
	record := listFile(t, "guessing learning record, version 1\nwhat\nis this\n")
	start(t, setup.Plan{Game: setup.Learn, List: numbered(3), Record: record}, home.Host{}).Sees("has 2 lines that could not be read")
}

func TestALessonOnTabletsHasALimit(t *testing.T) {
	for want, p := range map[string]setup.Plan{
		"at most 5000 pairs":    {Game: setup.Learn, List: numbered(5001)},
		"at most 500 questions": {Game: setup.Test, List: numbered(501)},
	} {
		if err := home.New(t.Context(), home.Host{}).Serve(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
	}
}

func TestNoOneElseIsCalledFirstLearner(t *testing.T) {
	u := family(t, "")
	u.Does("Ann", "Ann", "Add a learner…")
	u.Fills("first LEARNER")
	if got := u.Settings.Learners(); len(got) != 2 || !slices.Contains(u.Labels(), "First learner") {
		t.Errorf("the learners are %q, and the menu has %q", got, u.Labels())
	}
}
