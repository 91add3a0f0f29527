package main

import (
	"context"
	"errors"
	"os"
	"runtime"

	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/frontends/zenity"
)

// frontEnds are the ways in which one game can be played.
type frontEnds struct {
	title  string // of its pop-ups
	window func() error
	dialog func(guessing.Dialog) error
}

// play uses the front end that --ui names or, for auto, the first that can run.
func play(ctx context.Context, c config, game frontEnds) error {
	desktop := prefersDesktop(c)
	if desktop && runtime.GOOS == "darwin" {
		desktop = zenity.Check(ctx) == nil // over ssh, a window would not be seen either
	}
	if c.ui == "window" || desktop && c.command != "classic" {
		if err := game.window(); err == nil || c.ui == "window" || ctx.Err() != nil {
			return err
		}
	}
	if c.ui == "zenity" || desktop && zenity.Check(ctx) == nil {
		return game.dialog(zenity.Dialog{Title: game.title})
	}
	if c.deck == standardInput {
		return errors.New("the deck has used up standard input, so no answers can come from there: give the deck as a file")
	}
	terminal := stdio.New(os.Stdin, os.Stdout)
	terminal.Echo = !term.IsTerminal(int(os.Stdin.Fd()))
	return game.dialog(terminal)
}

// prefersDesktop reports whether --ui is auto and no answers are piped in. The
// null device, which a desktop launcher gives its programs, is no pipe.
func prefersDesktop(c config) bool {
	info, err := os.Stdin.Stat()
	piped := err == nil && info.Mode()&os.ModeCharDevice == 0 && c.deck != standardInput
	return c.ui == "auto" && !piped
}
