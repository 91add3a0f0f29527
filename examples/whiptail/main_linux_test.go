package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/xtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inTmux returns a Dialog whose boxes appear in tmux and get these replies, and what they showed.
func inTmux(t *testing.T, replies []dialogtest.Reply) (guessing.Dialog, func() string) {
	dir := t.TempDir()
	tmux := func(args ...string) string {
		args = append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(dir, "s")}, args...)
		return string(must(exec.CommandContext(context.Background(), "tmux", args...).Output()))
	}
	t.Setenv("LC_ALL", "C.UTF-8")
	t.Setenv("TERM", "screen")
	device := strings.TrimSpace(tmux("new-session", "-d", "-x", "80", "-y", "24", "-PF", "#{pane_tty}", "sleep 600"))
	terminal, stdin, stdout := must(os.OpenFile(device, os.O_RDWR|syscall.O_NOCTTY, 0)), os.Stdin, os.Stdout
	os.Stdin, os.Stdout = terminal, terminal

	// The wrapper counts the boxes. It keeps them from the terminal that runs the test.
	count := filepath.Join(dir, "count")
	script := "#!/bin/sh\nprintf x >>'" + count + "'\nexec setsid " + must(exec.LookPath("whiptail")) + ` "$@"`
	if err := os.WriteFile(filepath.Join(dir, "whiptail"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))

	var (
		playing sync.WaitGroup
		shown   string
	)
	playing.Go(func() {
		for i, reply := range replies {
			xtest.Eventually(t, "a box", func() bool {
				boxes, _ := os.ReadFile(count) // there is none before the first box
				screen := tmux("capture-pane", "-p")
				shown = strings.ReplaceAll(screen, "\u200b", "") // which has no width
				return len(boxes) > i && (strings.Contains(screen, "<Cancel>") || strings.Contains(screen, "<No>"))
			})
			switch reply.Act {
			case dialogtest.Leave:
				tmux("send-keys", "Tab", "Tab", "Escape")
			case dialogtest.No:
				tmux("send-keys", "Tab", "Enter")
			case dialogtest.Yes:
				tmux("send-keys", "Enter")
			default:
				tmux("send-keys", "-l", "--", reply.Text+"\r")
			}
		}
	})
	t.Cleanup(func() {
		playing.Wait()
		os.Stdin, os.Stdout = stdin, stdout
		terminal.Close()
		tmux("kill-server")
	})
	return whiptail{}, func() string {
		playing.Wait()
		return shown
	}
}

func TestContract(t *testing.T) {
	xtest.Need(t, "whiptail", "tmux", "setsid")
	dialogtest.TestDialog(t, func(t *testing.T, replies []dialogtest.Reply) guessing.Dialog {
		d, _ := inTmux(t, replies)
		return d
	})
	dialogtest.TestPrompts(t, inTmux)
	dialogtest.TestFailure(t, func(t *testing.T) guessing.Dialog {
		t.Setenv("PATH", "")
		return whiptail{}
	})
}
