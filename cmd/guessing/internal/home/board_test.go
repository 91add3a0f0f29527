package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func playMatch(t *testing.T, pairs int) user {
	return start(t, setup.Plan{Game: setup.Match, List: numbered(pairs), Seed: seed}, home.Host{})
}

// cardsThatAre returns the texts of the cards in that state, row by row.
func (u user) cardsThatAre(state view.CardState) string {
	var texts []string
	for _, row := range body[*view.Board](u).Rows {
		for _, card := range row {
			if card.State == state {
				texts = append(texts, card.Text)
			}
		}
	}
	return strings.Join(texts, " ")
}

func TestAPickCanBeMovedWithinItsGuess(t *testing.T) {
	u := playMatch(t, 3)
	u.Does("a0")
	u.Sees("Pick a question first.")
	u.Does("q0", "q0", "q1")
	u.Sees("{Guesses 1 of 20}", "Pick the answer to: q1")
	if u.cardsThatAre(view.Picked) != "q1" {
		t.Errorf("%q is picked", u.cardsThatAre(view.Picked))
	}
	u.Does("a2", "a2") // the second click leaves the news alone
	u.Sees("Wrong!  “q1” does not go with “a2”.")
	if len(u.cardsThatAre(view.Mistaken)) != len("q1 a2") {
		t.Errorf("%q are marked as wrong", u.cardsThatAre(view.Mistaken))
	}
	u.Does("q1", "a1")
	u.Sees("Correct!", "{Guesses 2 of 20} {Correct 1 of 3}")
	if u.cardsThatAre(view.Mistaken) != "" {
		t.Error("the marks of a mistake have stayed")
	}
	u.Does("q0", "a0", "q2", "a2")
	u.Sees("You win!\nYou matched 3 of 3 pairs in 4 guesses.\nThe pairs that went wrong at first:\n  q1 — a1")
	u.Does("Play again")
	u.Sees("{Guesses 0 of 20}")
}

func TestNoCardChangesItsRow(t *testing.T) {
	u := playMatch(t, 6)
	before := body[*view.Board](u).Rows
	u.Does("q0", "a0", "q3", "a3", "q5", "a5")
	for i, row := range body[*view.Board](u).Rows {
		if row[0].Text != before[i][0].Text || row[1].Text != before[i][1].Text {
			t.Errorf("row %d was %v, and is %v", i, before[i], row)
		}
	}
}

func TestTheWarningAndTheLoss(t *testing.T) {
	u := playMatch(t, 3)
	u.Does("q0", "a0")
	for guess := 2; guess <= 20; guess++ {
		u.Does("q1")
		want := map[int]string{14: "", 15: "Warning: only 5 more after this guess.", 20: "Warning: this is your last guess!"}
		if text, checked := want[guess]; checked && body[*view.Board](u).Warning.Text != text {
			t.Errorf("guess %d has the warning %v", guess, body[*view.Board](u).Warning)
		}
		u.Does("a2")
	}
	u.Sees("Sorry, you lose!\nYou matched 1 of 3 pairs in 20 guesses.\nThe pairs you missed:", "q1 — a1", "q2 — a2")
	u.Lacks("at first")
	u.Does("Close")
	if !slices.Equal(u.Labels(), []string{"Restart Game", "Settings", "Menu", "Show result"}) {
		t.Errorf("these can be pressed: %q", u.Labels())
	}
}

func TestRestartAndMenuAskWhenThereAreMatchesToLose(t *testing.T) {
	u := playMatch(t, 3)
	u.Does("q0", "a1", "Restart Game")
	u.Sees("{Guesses 0 of 20}", "dealt afresh")
	u.Does("q0", "a0", "q1", "Restart Game")
	u.Sees("Answer the picked question first.")
	u.Does("a2", "Restart Game")
	u.Sees("You would lose 1 match.")
	u.Does("Keep playing", "Menu", "Keep playing")
	u.Sees("{Correct 1 of 3}")
	u.Does("Restart Game", "Restart anyway", "q0", "a0", "Menu", "Leave anyway")
	u.Sees("What would you like to play?")
}

func TestSettingsApplyAllOrNothing(t *testing.T) {
	u := playMatch(t, 3)
	flip := func() { u.View().Box.Settings[0].Choose(1) }
	unchanged := func() {
		t.Helper()
		if v := u.View(); v.Title != "Match Game" || v.Tools[0].Label != "Restart Game" || body[*view.Board](u).QuestionColumn != 0 {
			t.Errorf("got %+v", v)
		}
	}
	u.Does("q0", "Settings")
	flip()
	u.Fills("Week 3", "Again")
	u.Sees("Answer the picked question first.")
	unchanged()
	u.Does("Cancel", "a0", "Settings")
	flip()
	u.Fills("Week 3", "Sixteen letters!")
	u.Sees("may have 15 at most")
	unchanged()
	u.Fills("Week 3", "Again")
	u.Sees("Week 3", "[Answers Questions]", "[{a0 3 <nil>}", "{q0 3 <nil>}]")
	u.Does("Again")
}

func TestAnotherAnswerOfTheListIsNotCalledWrong(t *testing.T) {
	list := setup.Read("", strings.NewReader("bank\tBank\nshore\tUfer\nbank\tUfer\n"), deckfile.Options{})
	u := start(t, setup.Plan{Game: setup.Learn, List: list, Pairs: 2}, home.Host{})
	u.Does("bank", "Ufer")
	u.Sees("That is right too!")
	if u.cardsThatAre(view.Mistaken) != "" {
		t.Error("its cards are marked as wrong")
	}
}

func TestACardThatRunsFromTheRightIsIsolatedInASentence(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Match, List: setup.Read("", strings.NewReader("שלום!\thello\nox\tOchse\n"), deckfile.Options{})}, home.Host{})
	u.Does("שלום!", "hello")
	u.Sees("“\u2068שלום!\u2069” goes with “hello”.")
}

func TestALessonSaysWhereThePlayerStands(t *testing.T) {
	u := start(t, setup.Plan{Game: setup.Learn, List: numbered(2)}, home.Host{})
	u.Sees("Learn a list", "Matching: 0 of 2 learned, 0 begun, 0 due today")
	u.Does("q0", "a0", "q1", "a1")
	u.Sees("[▒▒▒▒▒▒▒▒▒▒··········] Matching: 0 of 2 learned, 1 begun")
	u.Does("Play again", "q1", "a1", "q0", "a0")
	u.Sees("Nothing is due. Come back tomorrow")
}

func TestAnswersThatCannotBeSavedAreToldOnEveryScreenUntilTheyAre(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record")
	u := start(t, setup.Plan{Game: setup.Learn, List: numbered(3), Record: record}, home.Host{})
	if err := os.Mkdir(record, 0o700); err != nil {
		t.Fatal(err)
	}
	u.Does("q0", "a1")
	u.Sees("Your progress is not being saved!")
	u.Does("Menu")
	u.Sees("Your progress is not being saved!")
	if err := u.Close(); !errors.Is(err, home.ErrUnsaved) {
		t.Errorf("got %v", err)
	}
	if err := errors.Join(os.Remove(record), u.Close()); err != nil {
		t.Errorf("once the record can be written, got %v", err)
	}
}
