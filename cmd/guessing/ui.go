package main

import (
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/frontends/zenity"
)

// dialog returns the front end that --ui asks for.
func dialog(ctx context.Context, c config, title string) (guessing.Dialog, error) {
	if c.ui == "zenity" || prefersDesktop(c) && zenity.Check(ctx) == nil {
		return zenity.Dialog{Title: title}, nil
	}
	if c.deck == standardInput {
		return nil, errors.New("the deck has used up standard input, so no answers can come from there: give the deck as a file")
	}
	terminal := stdio.New(os.Stdin, os.Stdout)
	terminal.Echo = !term.IsTerminal(int(os.Stdin.Fd()))
	return terminal, nil
}

// prefersDesktop reports whether --ui is auto and no answers are piped in. The
// null device, which a desktop launcher gives its programs, is no pipe.
func prefersDesktop(c config) bool {
	info, err := os.Stdin.Stat()
	piped := err == nil && info.Mode()&os.ModeCharDevice == 0 && c.deck != standardInput
	return c.ui == "auto" && !piped
}
