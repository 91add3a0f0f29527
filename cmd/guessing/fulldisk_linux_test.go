package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

// withFullTemp prepares a run of guessing whose temporary folder is a disk of 64 KiB.
func withFullTemp(t *testing.T, args ...string) *exec.Cmd {
	xtest.Need(t, "unshare", "mount")
	script := []string{"-rm", "sh", "-c", `mount -t tmpfs -o size=64k tmpfs "$TMPDIR" && exec "$@"`, "sh"}
	cmd := exec.CommandContext(t.Context(), "unshare", append(script, args...)...)
	cmd.Env = append(cmd.Environ(), "TMPDIR="+t.TempDir())
	return cmd
}

// largeZip is too large to be kept in memory when it comes through a pipe.
func largeZip(t *testing.T) []byte {
	noise := make([]byte, 20<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	return deckgen.Zip(t, map[string]string{"noise": string(noise)})
}

func TestAFullTemporaryFolderLosesNoRow(t *testing.T) {
	if out, err := withFullTemp(t, "true").CombinedOutput(); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("this test needs to mount a small disk: %s", out)
	}
	var rows [][]string
	for _, pair := range deckgen.Words(2000) {
		rows = append(rows, []string{pair[0], strings.Repeat(pair[1], 500)}) // 20 MiB of strings in all
	}
	book := deckgen.File(t, "big.xlsx", deckgen.XLSX(t, deckgen.Sheet{Name: "Words", Rows: rows}))
	if out, err := withFullTemp(t, "guessing", "deck", book).Output(); err != nil || !bytes.HasSuffix(out, []byte("\n2000 pairs\n")) {
		t.Errorf("it ends in %q, %v", out[max(0, len(out)-40):], err)
	}

	piped := withFullTemp(t, "guessing", "deck", "-")
	piped.Stdin = bytes.NewReader(largeZip(t))
	if out, err := piped.CombinedOutput(); status(err) != exitFailure || !bytes.Contains(out, []byte("temporary folder")) || !bytes.Contains(out, []byte("no space left")) {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestAnInterruptLeavesNothingInTheTemporaryFolder(t *testing.T) {
	cmd, temp := command(t, "deck", "-"), t.TempDir()
	cmd.Env = append(cmd.Env, "TMPDIR="+temp)
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = stdin.Write(largeZip(t))
	}
	if err == nil {
		err = cmd.Process.Signal(syscall.SIGINT)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantStatus(t, cmd, exitInterrupted)
	if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
		t.Errorf("it left %v behind: %v", left, err)
	}
}
