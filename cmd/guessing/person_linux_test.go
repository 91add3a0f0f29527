package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

// A person plays a command in a terminal.
type person struct {
	t        *testing.T
	terminal *os.File

	mu     sync.Mutex
	unread string
}

func sitAt(t *testing.T, cmd *exec.Cmd) *person {
	cmd.Env = append(cmd.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
	terminal, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	p := &person{t: t, terminal: terminal}
	go func() { _, _ = terminal.WriteTo(p) }() // a closed terminal ends with an error
	t.Cleanup(func() {
		_ = terminal.Close()
		if t.Failed() {
			t.Logf("the terminal ends in:\n%s", p.reads(""))
		}
	})
	return p
}

func (p *person) Write(shown []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unread = strings.ReplaceAll(p.unread+string(shown), "\r\n", "\n")
	return len(shown), nil
}

// reads waits for text, and returns what has been shown up to it, or all for "".
func (p *person) reads(text string) (shown string) {
	p.t.Helper()
	xtest.Eventually(p.t, text, func() (found bool) {
		p.mu.Lock()
		defer p.mu.Unlock()
		before, after, found := strings.Cut(p.unread, text)
		if text == "" {
			shown = p.unread
		} else if found {
			shown, p.unread = before, after
		}
		return found
	})
	return shown
}

// answers waits for a prompt before each answer, and returns the last prompt.
func (p *person) answers(answers ...string) (prompt string) {
	p.t.Helper()
	for _, answer := range answers {
		prompt = p.reads(")? ")
		p.types(answer + "\r")
		p.reads(answer + "\n")
	}
	return prompt
}

func (p *person) types(keys string) {
	if _, err := p.terminal.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
}

func pets(t *testing.T) string {
	return deckgen.File(t, "pets.csv", []byte("cat,Katze\ndog,Hund\nox,Ochse\n"))
}

func TestMatchSpeaksToAPerson(t *testing.T) {
	cmd := command(t, pets(t))
	p := sitAt(t, cmd)
	leads := func(prompt, want string) {
		t.Helper()
		if !strings.HasPrefix(prompt, want) || strings.Contains(prompt[len(want):], "Match Game") {
			t.Errorf("the prompt is %q, want it to begin %q and have no more title", prompt, want)
		}
	}
	leads(p.answers("cat"), "\nMatch Game\n")
	leads(p.answers("Hund"), "\nGuesses: 1")
	leads(p.answers("cat"), "\n✘✘✘ WRONG ✘✘✘  “cat” does not go with “Hund”.\n")
	leads(p.answers("Katze", "Restart Game"), "\n✔ Correct!  “cat” goes with “Katze”.\n")
	p.reads("You would lose 1 match.\nRestart anyway (y/n)? ")
	p.types("n\r")
	p.answers("dog", "Hund", "ox", "Ochse")
	p.reads("The pairs that went wrong at first:\n  cat — Katze\nPlay again (y/n)? ")
	p.types("n\r")
	wantStatus(t, cmd, 0)
}

func TestDeckLinesUpOnATerminal(t *testing.T) {
	cmd := command(t, "deck", deckgen.File(t, "list", []byte("ox\tOchse\n日本語\tJapanese\nq̈uid\tPfund\n")))
	if got, want := sitAt(t, cmd).reads("3 pairs"), "ox      → Ochse\n日本語  → Japanese\nq̈uid    → Pfund\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	wantStatus(t, cmd, 0)
}

func TestALongReadShowsProgress(t *testing.T) {
	read, write, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer read.Close()
	cmd := command(t, "deck", "/dev/fd/3")
	cmd.ExtraFiles = []*os.File{read}
	p := sitAt(t, cmd)
	p.reads("Reading the list")
	_, _ = write.WriteString("cat,Katze\ndog,Hund\n")
	write.Close()
	p.reads("  \rcat  → Katze") // over the line that it has wiped
	wantStatus(t, cmd, 0)
}

func TestAPersonRepeatsAGuessForFreeAndKeepsTheBestScore(t *testing.T) {
	cmd := command(t, "accurate", "--seed", "77")
	p := sitAt(t, cmd)
	p.answers("50", "50")
	if got := p.reads("What is your guess? "); got != "You have tried 50 already. It was too high.  " {
		t.Errorf("the complaint is %q", got)
	}
	p.types("25\r")
	p.reads("Score: 100 out of 100    Best score: 100 out of 100")
	p.answers("n")
	wantStatus(t, cmd, 0)
}

func TestUnitsAreChosenInTheTerminal(t *testing.T) {
	cmd := command(t, deckgen.File(t, "weeks.csv", []byte("Week,Q,A\n1,cat,Katze\n1,dog,Hund\n2,ox,Ochse\n2,bee,Biene\n")))
	p := sitAt(t, cmd)
	p.answers("Choose units…", "Week 2 (2 pairs)", "Play")
	p.reads("Correct: 0 of 2")
	p.types("\x04")
	wantStatus(t, cmd, 0)
}

func TestAListIsMendedInTheTerminal(t *testing.T) {
	cmd := command(t, "menu")
	p := sitAt(t, cmd)
	p.answers("Open my list…")
	p.reads("here: ")
	p.types(deckgen.File(t, "lines.txt", []byte("dog\nHund\ncat\nKatze\n")) + "\r")
	p.answers("Change how it is read…", "Between question and answer: Automatic", "A new line")
	p.reads("lines.txt: 2 pairs\n  dog — Hund")
	p.answers("Back")
	p.reads(") lines.txt (in ")
	p.answers("Quit")
	wantStatus(t, cmd, 0)
}

func TestQuitLeavesAGameUnlessItIsAnAnswer(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record")
	for _, args := range [][]string{{"accurate"}, {pets(t)}, {"learn", pets(t), "--type", "--progress", record}} {
		cmd := command(t, args...)
		p := sitAt(t, cmd)
		p.reads("To leave, type quit.")
		p.types("Quit\r")
		wantStatus(t, cmd, 0)
	}
	if _, err := os.Stat(record); err == nil {
		t.Error("quit was marked as a word")
	}
	p := sitAt(t, command(t, "learn", deckgen.File(t, "verbs.csv", []byte("aufhören,to quit\nkündigen,to quit\n")), "--type"))
	p.reads("To leave, press Ctrl-D.")
	p.types("quit\r")
	p.reads("Correct!")
}
