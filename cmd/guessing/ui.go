package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"runtime"

	opener "github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/piped"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/dialog"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/terminal"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/frontends/zenity"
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
		if opened, err := runWindow(ctx, c.plan, ownersHost()); opened || c.ui == "window" || ctx.Err() != nil {
			return mostPressing(refused, err)
		}
	}
	switch {
	case c.ui == "zenity" || desktop && zenity.Check(ctx) == nil:
		return mostPressing(refused, playInPopUps(ctx, c.plan))
	case refused != nil:
		return refused
	case c.listen != "":
		return serveTablets(ctx, c)
	case c.ui == "web":
		return playInBrowser(ctx, c.plan)
	case c.deck == standardInput:
		return errors.New("the deck has used up standard input, so no answers can come from there: give the deck as a file")
	case !isTerminal(os.Stdin):
		return playPiped(ctx, c.plan)
	}
	return playInTerminal(ctx, c.plan)
}

// mostPressing returns the error to report, of a list's refusal and what came after it. Lost work comes first.
func mostPressing(refused, later error) error {
	if errors.Is(later, setup.ErrUnsaved) {
		return later
	}
	return cmp.Or(refused, later)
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
	path, _ := settings.Path("settings.json") // with no place for the settings, they last as long as the program
	return settings.Open(path)
}

// ownersHost is for the person at this computer, on any screen.
func ownersHost() app.Host {
	opener.Stdout, opener.Stderr = io.Discard, io.Discard
	return app.Host{
		ResultsFolders: results.Folders(),
		Serving:        &serving,
		OpenFile:       openFile,
		Settings:       openSettings(),
		ChooseFile:     zenity.Dialog{Title: words.OpenListHeading}.ChooseFile,
		TypedPaths:     true,
		Pages:          func(host string, newApp func(app.Later) *app.App) app.Pages { return browser.New(host, newApp) },
	}
}

func playInPopUps(ctx context.Context, p setup.Plan) error {
	a := app.New(ctx, ownersHost())
	refused := a.Start(p)
	err := dialog.Screen{Dialog: func(title string) guessing.Dialog { return zenity.Dialog{Title: title} }}.Run(ctx, a)
	return cmp.Or(a.Close(), refused, err)
}

func playPiped(ctx context.Context, p setup.Plan) error {
	screen := terminalScreen()
	serve := func(p setup.Plan) (stop func(), err error) {
		host := ownersHost()
		host.ResultsOnlyIfNamed = true
		a := app.New(ctx, host)
		stop = func() { _ = a.Close() } // it has neither answers nor results to lose
		err = a.Serve(p)
		if err == nil {
			err = screen.PrintDirections(a.View().Body.(*app.Tablets))
		}
		if err != nil {
			stop()
		}
		return stop, err
	}
	script := piped.Script{Dialog: screen.Dialog(""), Settings: openSettings(), Serve: serve}
	return script.Run(ctx, p)
}

func playInTerminal(ctx context.Context, p setup.Plan) error {
	host := ownersHost()
	host.ChooseFile = nil
	if p.List != nil {
		p.List.Seen = true // its notes are on standard error
	}
	a := app.New(ctx, host)
	err := a.Start(p)
	if err == nil {
		screen := terminalScreen()
		if screen.Pictures {
			editor := terminal.NewEditor(os.Stdin, os.Stdout)
			defer editor.Restore()
			screen.Typing = stdio.New(editor, os.Stdout)
		}
		err = screen.Run(ctx, a)
	}
	return cmp.Or(a.Close(), err)
}

func terminalScreen() dialog.Screen {
	d := stdio.New(os.Stdin, os.Stdout)
	d.Echo = !isTerminal(os.Stdin)
	return dialog.Screen{Dialog: func(string) guessing.Dialog { return d }, Terminal: os.Stdout, Pictures: terminal.TurnOnEscapes(os.Stdout)}
}
