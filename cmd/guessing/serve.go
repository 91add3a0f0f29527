package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	opener "github.com/pkg/browser"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/browser"
)

// serveTablets runs --listen until the teacher stops it, or the program is interrupted.
func serveTablets(ctx context.Context, c config) error {
	host := ownersHost()
	host.Address, host.Results, host.ResultsFolder = c.listen, c.results, ""
	a := app.New(ctx, host)
	err := a.Serve(c.plan)
	switch {
	case err != nil:
	case c.results != "" && isTerminal(os.Stdin) && isTerminal(os.Stdout): // the teacher can hide names, and remove a pupil
		err = terminalScreen().Run(ctx, a)
	default:
		err = terminalScreen().Watch(ctx, a)
	}
	return cmp.Or(a.Close(), err)
}

// playInBrowser runs --ui web until the player quits, or the program is interrupted.
func playInBrowser(ctx context.Context, p setup.Plan) error {
	host := ownersHost()
	host.Pages, host.TypedPaths = nil, false // whoever reaches the pages must not be able to name a file
	trial := app.New(ctx, host)
	if err := cmp.Or(trial.Start(p), trial.Close()); err != nil {
		return err
	}

	playing, quit := context.WithCancel(ctx)
	defer quit()
	pages := browser.New("", func(later app.Later) *app.App {
		own := host
		own.Later = later
		a := app.New(playing, own)
		_ = a.Start(p) // the page shows why not
		return a
	})
	pages.Ended = quit
	r, err := room.Open(ctx, room.Private, pages)
	if err != nil {
		return err
	}
	if _, err = fmt.Println(words.Lines(append(app.Directions(r, 0), words.PressCtrlC)...)); err == nil {
		go openBrowser(r.Links[0].Address) // some return only once they are closed
		<-playing.Done()
	}
	r.Close()
	return cmp.Or(pages.Close(), err)
}

func openBrowser(link string) {
	if err := opener.OpenURL(link); err != nil {
		report(words.OpenYourself)
	}
}

// openFile waits only a moment for a failure, as some programs return only once they are closed.
func openFile(path string) error {
	failed := make(chan error, 1)
	go func() { failed <- opener.OpenFile(path) }()
	select {
	case err := <-failed:
		return err
	case <-time.After(time.Second):
		return nil
	}
}
