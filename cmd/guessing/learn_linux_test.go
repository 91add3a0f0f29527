package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

func wantReport(t *testing.T, list, record, want string) {
	t.Helper()
	if out, err := command(t, "learn", list, "--progress", record, "--report").Output(); err != nil || !strings.Contains(string(out), want) {
		t.Errorf("the report is %q, %v; want %q in it", out, err, want)
	}
}

func TestAKillKeepsEveryAcknowledgedAnswer(t *testing.T) {
	list, record := pets(t), filepath.Join(t.TempDir(), "record")
	for _, want := range []string{" 1      0  cat", " 2      0  cat", " 3      0  cat"} {
		cmd := command(t, "learn", list, "--progress", record)
		p := sitAt(t, cmd)
		p.answers("cat", "Hund")
		p.reads("WRONG")
		if err := cmd.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		wantStatus(t, cmd, -1)
		wantReport(t, list, record, want)
	}
}

// A limit on the size of files stands in for a full disk, and tears a line as one would.
func TestAFullDiskIsToldAtOnceAndLosesNothingOnceItIsCleared(t *testing.T) {
	list, record := pets(t), filepath.Join(t.TempDir(), "record")
	cmd := command(t, "learn", list, "--progress", record)
	p := sitAt(t, cmd)
	limit := func(bytes uint64) {
		if err := unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	limit(50)
	if prompt := p.answers("cat", "Hund", "cat"); !strings.Contains(prompt, "Your progress is not being saved!") {
		t.Errorf("the prompt is %q", prompt)
	}
	limit(unix.RLIM_INFINITY)
	if prompt := p.answers("Katze", "dog"); strings.Contains(prompt, "saved") {
		t.Errorf("the prompt is still %q", prompt)
	}
	p.types("\x04")
	wantStatus(t, cmd, 0)
	wantReport(t, list, record, " 1      1  cat")
}

func TestAReadOnlyFolderIsToldAtOnce(t *testing.T) {
	folder := t.TempDir()
	if err := os.Chmod(folder, 0o555); err != nil {
		t.Fatal(err)
	}
	cmd := command(t, "learn", "music", "--progress", filepath.Join(folder, "record"))
	if os.Geteuid() == 0 { // who may write anywhere
		asNobody(t, cmd, filepath.Dir(folder))
	}
	p := sitAt(t, cmd)
	p.answers("1", "1")
	if !strings.Contains(p.reads("permission denied"), "Your progress is not being saved!") {
		t.Error("the cause comes with no warning")
	}
	p.types("\x04")
	p.reads("some answers were not saved")
	wantStatus(t, cmd, exitFailure)
}

// asNobody runs cmd as another user, from a copy in a folder that it opens to them.
func asNobody(t *testing.T, cmd *exec.Cmd, folder string) {
	program, err := os.ReadFile(cmd.Path)
	cmd.Path, cmd.Dir = filepath.Join(folder, "guessing"), folder
	err = errors.Join(err, os.Chmod(folder, 0o755), os.WriteFile(cmd.Path, program, 0o755))
	if err != nil {
		t.Fatal(err)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
}

func TestTheArrowKeysEditAnAnswerWhichAKillDoesNotLose(t *testing.T) {
	list, record := deckgen.File(t, "words.csv", []byte("a,Käse\nb,Käse\nc,Käse\n")), filepath.Join(t.TempDir(), "record")
	for ending, want := range map[string]int{"kill": -1, "\x03": exitInterrupted, "\x04": 0} {
		cmd := command(t, "learn", list, "--type", "--progress", record)
		p := sitAt(t, cmd)
		awaitEditor := func() {
			p.reads("> ")
			xtest.Eventually(t, "the terminal to be raw", func() bool {
				state, err := unix.IoctlGetTermios(int(p.terminal.Fd()), unix.TCGETS)
				return err == nil && state.Lflag&unix.ICANON == 0
			})
		}
		awaitEditor()
		p.types("Kse\x1b[D\x1b[Dä\r")
		p.reads("Correct!")
		awaitEditor()
		if ending == "kill" {
			_ = cmd.Process.Kill() // the status tells
		} else {
			p.types(ending)
		}
		wantStatus(t, cmd, want)
	}
	if text, err := os.ReadFile(record); strings.Count(string(text), "written-right") != 3 {
		t.Errorf("the record is %q, %v", text, err)
	}
}

func TestAMissIsOverruledInTheTerminal(t *testing.T) {
	list, record := deckgen.File(t, "words.csv", []byte("a,Käse\nb,Käse\n")), filepath.Join(t.TempDir(), "record")
	cmd := command(t, "learn", list, "--all", "--progress", record)
	p := sitAt(t, cmd)
	for _, step := range [][2]string{{"der Käse", "Type ! for “I was right”."}, {"!", "counts as right"}, {"Käse", "2 of 2 right at the first try"}} {
		p.reads("> ")
		p.types(step[0] + "\r")
		p.reads(step[1])
	}
	p.answers("n")
	wantStatus(t, cmd, 0)
	wantReport(t, list, record, "Writing: 0 of 2 learned, 2 begun, 0 due today")
}

func TestAYesThatIsTypedAheadIsNoAnswer(t *testing.T) {
	list, record := deckgen.File(t, "words.csv", []byte("a,Käse\nb,Käse\n")), filepath.Join(t.TempDir(), "record")
	cmd := command(t, "learn", list, "--all", "--progress", record)
	p := sitAt(t, cmd)
	p.reads("> ")
	p.types("Käse\rKäse\ry\rKäse\rKäse\rn\r")
	wantStatus(t, cmd, 0)
	if text, err := os.ReadFile(record); strings.Count(string(text), "written-right") != 4 || strings.Contains(string(text), "wrong") {
		t.Errorf("the record is %q, %v", text, err)
	}
}
