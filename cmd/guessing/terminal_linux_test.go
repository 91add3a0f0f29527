package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

// command prepares a run of guessing, which is killed if it hangs.
func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "guessing", args...)
	cmd.Env = append(cmd.Environ(), "XDG_CONFIG_HOME="+t.TempDir())
	return cmd
}

// launch starts guessing as a desktop would, with nothing on standard input.
func launch(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := command(t, args...)
	cmd.Stderr = t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd
}

func wantStatus(t *testing.T, cmd *exec.Cmd, want int) {
	t.Helper()
	if got := status(cmd.Wait()); got != want {
		t.Errorf("%q: the exit status is %d, want %d", cmd.Args, got, want)
	}
}

func TestInATerminal(t *testing.T) {
	for key, want := range map[string]int{"\x04": 0, "\x03": exitInterrupted} { // Ctrl-D, Ctrl-C
		cmd := command(t, "--seed", "77")
		cmd.Env = append(cmd.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
		terminal, err := pty.Start(cmd)
		if err != nil {
			t.Fatal(err)
		}
		screen, shown := bufio.NewReader(terminal), ""
		for _, keys := range []string{"5\r", key} {
			prompt, _ := screen.ReadString('?')
			space, _ := screen.ReadString(' ')
			shown += prompt + space
			_, _ = terminal.WriteString(keys)
		}
		rest, _ := io.ReadAll(screen) // a closed terminal ends with an error
		shown = strings.ReplaceAll(shown+string(rest), "^C", "")
		if shown != "To leave, type quit.\r\n(4 Guesses left) What is your guess (1-10)? 5\r\n(3 Guesses left) Too high!  What is your guess (1-10)? \r\n" {
			t.Errorf("after %q the terminal shows %q", key, shown)
		}
		wantStatus(t, cmd, want)
		_ = terminal.Close()
	}
}

func TestFailuresSayWhy(t *testing.T) {
	endless, err := os.Open("/dev/zero")
	if err != nil {
		t.Fatal(err)
	}
	defer endless.Close()
	for args, want := range map[string]string{
		"--ui zenity": "apt install zenity",
		"--ui stdio":  "64 KiB",
		"deck -":      "over 64 MiB",
	} {
		cmd, stderr := command(t, strings.Fields(args)...), new(strings.Builder)
		cmd.Env, cmd.Stdin, cmd.Stderr = []string{"PATH=" + t.TempDir()}, endless, stderr
		if got := status(cmd.Run()); got != exitFailure || !strings.Contains(stderr.String(), want) || strings.Count(stderr.String(), "\n") != 1 {
			t.Errorf("%s: got status %d and %q, want one line with %q", args, got, stderr, want)
		}
	}
}

func TestASignalEndsAStuckRead(t *testing.T) {
	cmd := command(t, "deck", "-")
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = stdin.Write(make([]byte, 1<<20)) // more than a pipe holds, so it has begun to read
	}
	if err == nil {
		err = cmd.Process.Signal(syscall.SIGTERM)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantStatus(t, cmd, exitInterrupted)
}
