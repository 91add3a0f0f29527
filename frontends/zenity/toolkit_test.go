package zenity

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// qarma is not packaged for Debian, so a script stands in and logs its arguments.
// The library looks for the program only once, so this takes a process of its own.
func TestWhatQarmaIsGiven(t *testing.T) {
	const text = "Tom & <b>Jerry</b>\nC:\\R_D"
	if os.Getenv("QARMA_LOG") != "" {
		d := Dialog{Yes: "A_&"}
		_, inputErr := d.Input(t.Context(), text)
		_, confirmErr := d.Confirm(t.Context(), text)
		_, chooseErr := d.Choose(t.Context(), text, []string{"x"})
		if err := errors.Join(inputErr, confirmErr, chooseErr); err != nil {
			t.Fatal(err)
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("this test runs on Linux only")
	}
	dir := t.TempDir()
	script := "#!/bin/sh\nprintf '%s|' \"$@\" >>\"$QARMA_LOG\"\ncase $1 in --entry|--list) echo '1) x';; esac\n"
	if err := os.WriteFile(filepath.Join(dir, "qarma"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestWhatQarmaIsGiven$")
	child.Env = []string{"PATH=" + dir, "QARMA_LOG=" + filepath.Join(dir, "log")}
	if out, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	log, _ := os.ReadFile(filepath.Join(dir, "log"))
	for _, want := range []string{
		`--entry|--text|<p style="white-space:pre">Tom &amp; &lt;b&gt;Jerry&lt;/b&gt;<br>C:\R&#95;D</p>|`,
		"--text|" + text + "|--no-markup|", "--ok-label|A_&&|",
		"--list|--hide-header|--text|" + text + "|",
	} {
		if !strings.Contains(string(log), want) || strings.Contains(string(log), "--no-wrap") {
			t.Errorf("want %q, and no --no-wrap, in %q", want, log)
		}
	}
}

func TestMacOSOverSSHHasNoPopUps(t *testing.T) {
	t.Setenv("SSH_TTY", "")
	t.Setenv("SSH_CONNECTION", "")
	atTheMac := checkSession("darwin")
	t.Setenv("SSH_CONNECTION", "::1 50000 ::1 22")
	if overSSH, onWindows := checkSession("darwin"), checkSession("windows"); atTheMac != nil || overSSH == nil || onWindows != nil {
		t.Errorf("got %v at the Mac, %v over ssh and %v on Windows", atTheMac, overSSH, onWindows)
	}
}
