package zenity

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/ncruces/zenity"
)

var (
	errNoDisplay = errors.New("pop-ups need a display, and none can be opened: " +
		"run this on a desktop, check DISPLAY, or connect with ssh -X")
	errNoProgram = fmt.Errorf("pop-ups need the zenity program: "+
		"install it, as with `sudo apt install zenity` (%w)", exec.ErrNotFound)
	errOverSSH = errors.New("macOS shows no pop-ups over ssh: play in the terminal, or at the Mac itself")
)

// Check returns nil if pop-ups can be shown. Otherwise it returns ctx.Err(), or an error that says
// what to do. If zenity is not installed, the error matches [exec.ErrNotFound].
//
// You need not call Check before using a Dialog, which reports the same errors. Call it to fall
// back on another front end before the first prompt. It shows nothing, but may run zenity once. It
// is safe for concurrent use.
func Check(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case inUse() == native:
		return checkSession(runtime.GOOS)
	case !zenity.IsAvailable():
		return errNoProgram
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return errNoDisplay
	}
	// When run with no arguments, these programs exit with 1 if they cannot open the display. If
	// they can, they complain of the missing arguments and exit with 255.
	for _, program := range []string{"zenity", "matedialog"} {
		err := exec.CommandContext(ctx, program).Run()
		if exit, ran := errors.AsType[*exec.ExitError](err); ran {
			if exit.ExitCode() == 1 {
				return errNoDisplay
			}
			break
		}
	}
	return ctx.Err()
}

func checkSession(system string) error {
	if system == "darwin" && (os.Getenv("SSH_CONNECTION") != "" || os.Getenv("SSH_TTY") != "") {
		return errOverSSH
	}
	return nil
}
