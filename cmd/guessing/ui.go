package main

import (
	"context"
	"os"

	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/frontends/zenity"
)

// dialog returns the front end that --ui asks for.
func dialog(ctx context.Context, c config, title string) guessing.Dialog {
	if c.ui == "zenity" || c.ui == "auto" && !answersArePiped() && zenity.Check(ctx) == nil {
		return zenity.Dialog{Title: title}
	}
	terminal := stdio.New(os.Stdin, os.Stdout)
	terminal.Echo = !term.IsTerminal(int(os.Stdin.Fd()))
	return terminal
}

// answersArePiped reports whether standard input is a pipe or a file. The null
// device, which a desktop launcher gives its programs, is neither.
func answersArePiped() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
