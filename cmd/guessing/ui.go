package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	opener "github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/dialog"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/frontends/zenity"
)

// playGame plays on the front end that --ui names. For auto it takes the first front end that can
// run. If the list was refused, a window or a pop-up shows the reason too, because there may be no
// terminal.
func playGame(ctx context.Context, c config) error {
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
	case c.ui != "auto" && c.ui != "stdio":
		return fmt.Errorf("--ui %s names no screen", c.ui)
	case c.deck == standardInput:
		return errors.New("the deck has used up standard input, so no answers can come from there: " +
			"give the deck as a file")
	case !isTerminal(os.Stdin) && (c.plan.Game.IsNumbers() || c.plan.Game == setup.Match):
		return playPiped(ctx, c.plan)
	}
	return playInTerminal(ctx, c.plan)
}

// mostPressing picks the error to report, given a list's refusal and any later error. A later error
// wins only if it tells of lost work.
func mostPressing(refused, later error) error {
	if errors.Is(later, home.ErrUnsaved) {
		return later
	}
	return cmp.Or(refused, later)
}

// prefersDesktop reports whether --ui is auto and no answers are piped in. A desktop launcher gives
// its programs the null device as input, which does not count as a pipe.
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

// ownersHost returns the Host for the person at this computer, on any screen.
func ownersHost() home.Host {
	opener.Stdout, opener.Stderr = io.Discard, io.Discard
	return home.Host{
		ResultsFolders: home.ResultsFolders(),
		Saving:         &saving,
		OpenFile:       openFile,
		Settings:       openSettings(),
		ChooseFile:     zenity.Dialog{Title: words.OpenListHeading}.ChooseFile,
		TypedPaths:     true,
		Pages: func(host string, newTablet func() view.App) classroom.Pages {
			return browser.New(host, newTablet)
		},
	}
}

func playInPopUps(ctx context.Context, p setup.Plan) error {
	a := home.New(ctx, ownersHost())
	refused := a.Start(p)
	err := dialog.Screen{Dialog: func(title string) guessing.Dialog { return zenity.Dialog{Title: title} }}.Run(ctx, a)
	return cmp.Or(a.Close(), refused, err)
}
