package main

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

var signals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

func TestNoPopUpOutlivesTheProgram(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	for _, signal := range signals {
		cmd := launch(t, "classic")
		if got := popUps.Next().Prompt; got != "(4 Guesses left) What is your guess (1-10)?" {
			t.Errorf("auto shows %q", got)
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		wantStatus(t, cmd, exitInterrupted)
		xtest.Eventually(t, "the pop-up to close", func() bool { return popUps.Window() == "" })
	}
}

func TestPipedAnswersWinOverADisplay(t *testing.T) {
	xtest.NewPopUps(t)
	cmd := command(t, "--seed", "77")
	cmd.Stdin = strings.NewReader("3\nn\n")
	if out, err := cmd.Output(); err != nil || !strings.Contains(string(out), "Well done!") {
		t.Errorf("got %q, %v; want a game on standard output", out, err)
	}
}

// unwrapped undoes the line breaks that a pop-up adds.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestMatchInPopUps(t *testing.T) {
	const file = "testdata/hard.tsv"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	cards := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\t' || r == '\n' })
	popUps := xtest.NewPopUps(t)
	cmd := launch(t, "match", "--ui", "zenity", "--deck", file, "--title", "A & B")

	expect := func(texts ...string) xtest.PopUp {
		t.Helper()
		popUp := popUps.Next()
		for _, text := range texts {
			if !strings.Contains(unwrapped(popUp.Prompt), text) || popUp.Title != "A & B" {
				t.Errorf("%+v does not say %q", popUp, text)
			}
		}
		return popUp
	}
	pick := func(card string, prompt ...string) {
		t.Helper()
		rows := expect(prompt...).Rows
		i := slices.IndexFunc(rows, func(row string) bool { return unwrapped(row)[len("1) "):] == card })
		if i < 0 {
			t.Fatalf("%q is not among %q", card, rows)
		}
		popUps.Give(dialogtest.Reply{Act: dialogtest.Pick, Index: i})
	}

	for pair := range slices.Chunk(cards, 2) {
		pick(pair[0], "Pick a question:")
		pick(pair[1], "Pick the answer to: "+pair[0])
	}
	expect("You matched 4 of 4 pairs", "You win!")
	popUps.Give(dialogtest.Reply{Act: dialogtest.Yes})

	for guess := 1; guess <= 20; guess++ {
		pick("--help")
		if guess < 15 {
			pick("end")
		} else {
			pick("end", "Warning")
		}
	}
	expect("Sorry, you lose!", `a < b & c — C:\new`, "R_D — 日本語", cards[6]+" — end")
	popUps.Give(dialogtest.Reply{Act: dialogtest.No})
	wantStatus(t, cmd, 0)
}

func TestAListsRefusalAndNotesShowInPopUps(t *testing.T) {
	popUps := xtest.NewPopUps(t)
	answer := func(want string, reply dialogtest.Reply) {
		t.Helper()
		if popUp := popUps.Next(); !strings.Contains(unwrapped(popUp.Prompt), want) {
			t.Errorf("%+v does not say %q", popUp, want)
		}
		popUps.Give(reply)
	}
	cmd := launch(t, "missing.xlsx", "--ui", "zenity")
	answer("missing.xlsx cannot be played. No such file", dialogtest.Reply{Act: dialogtest.Yes})
	answer("What would you like to play?", dialogtest.Reply{Act: dialogtest.Pick, Index: 3})
	answer("Pick a subject:", dialogtest.Reply{Act: dialogtest.Pick})
	answer("Matching: 0 of 32 learned", dialogtest.Reply{Act: dialogtest.Leave})
	answer("What would you like to play?", dialogtest.Reply{Act: dialogtest.Leave})
	wantStatus(t, cmd, exitFailure)

	cmd = launch(t, deckgen.File(t, "pets.csv", []byte("cat,Katze\ndog,Hund\nox,\n")), "--ui", "zenity")
	answer("Line 3: left out", dialogtest.Reply{Act: dialogtest.Pick, Index: 4})
	answer("Katze — cat", dialogtest.Reply{Act: dialogtest.Leave})
	wantStatus(t, cmd, 0)
}
