package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"

	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/frontends/zenity"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/ui/dialog"
)

// play uses the front end that --ui names or, for auto, the first that can run.
// A window or a pop-up shows a list's refusal too, as there may be no terminal.
func play(ctx context.Context, c config) error {
	var refused error
	c.plan.List, refused = loadList(c)

	desktop := prefersDesktop(c)
	if desktop && runtime.GOOS == "darwin" {
		desktop = zenity.Check(ctx) == nil // over ssh, a window would not be seen either
	}
	if c.ui == "window" || desktop && c.plan.Game != setup.Classic {
		if opened, err := runWindow(ctx, c.plan, openSettings()); opened || c.ui == "window" || ctx.Err() != nil {
			return cmp.Or(refused, err)
		}
	}
	switch {
	case c.ui == "zenity" || desktop && zenity.Check(ctx) == nil:
		return cmp.Or(refused, playInPopUps(ctx, c.plan, refused))
	case refused != nil:
		return refused
	case c.ui == "web":
		return playInBrowsers(ctx, c)
	case c.deck == standardInput:
		return errors.New("the deck has used up standard input, so no answers can come from there: give the deck as a file")
	}
	return playInTerminal(ctx, c.plan)
}

// prefersDesktop reports whether --ui is auto and no answers are piped in. The
// null device, which a desktop launcher gives its programs, is no pipe.
func prefersDesktop(c config) bool {
	info, err := os.Stdin.Stat()
	piped := err == nil && info.Mode()&os.ModeCharDevice == 0 && c.deck != standardInput
	return c.ui == "auto" && !piped
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func openSettings() *settings.Store {
	path, _ := settings.Path("settings.json") // with no place for them, they last as long as the program
	return settings.Open(path)
}

func playInPopUps(ctx context.Context, p setup.Plan, failure error) error {
	host := dialogs.Host{
		Dialog:   func(title string) guessing.Dialog { return zenity.Dialog{Title: title} },
		PickFile: dialogs.ChooseFile,
		Settings: openSettings(),
		Tablets:  serveFromPopUps,
	}
	if failure == nil {
		accepted, err := host.Accept(ctx, p)
		if !accepted {
			return err
		}
		failure = host.Run(ctx, p)
	}
	if failure != nil && p.Game.NeedsList() {
		_ = host.Refuse(ctx, p, failure) // the first failure is the one to report
	}
	return failure
}

func playInTerminal(ctx context.Context, p setup.Plan) error {
	terminal := stdio.New(os.Stdin, os.Stdout)
	terminal.Echo = !isTerminal(os.Stdin)
	return dialogs.Host{
		Dialog:   func(string) guessing.Dialog { return terminal },
		Terminal: true,
		Piped:    terminal.Echo,
		PickFile: func(ctx context.Context) (string, error) { return dialogs.AskForPath(ctx, terminal) },
		Settings: openSettings(),
		Tablets:  func(ctx context.Context, p setup.Plan) error { return serveFromTerminal(ctx, p, terminal) },
	}.Run(ctx, p)
}
