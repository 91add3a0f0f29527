package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	opener "github.com/pkg/browser"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// serving counts the program's live lessons.
var serving app.Serving

// outliveReader keeps a closed pipe on standard output from killing the program, and a lesson with it.
func outliveReader() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// serveTablets runs --listen until the teacher stops it, or the program is interrupted.
func serveTablets(ctx context.Context, c config) error {
	outliveReader()
	host := ownersHost()
	host.Address = c.listen
	host.Results = c.results
	host.ResultsOnlyIfNamed = true
	a := app.New(ctx, host)
	err := a.Serve(c.plan)
	hasControls := c.results != "" || c.plan.Game == setup.Test // to remove a pupil, or show the answers
	switch {
	case err != nil:
	case hasControls && isTerminal(os.Stdin) && isTerminal(os.Stdout):
		err = terminalScreen().Run(ctx, a)
	default:
		err = terminalScreen().Watch(ctx, a)
	}
	err = cmp.Or(a.Close(), err)
	for _, line := range a.MovedResults() {
		report(line)
	}
	return err
}

// playInBrowser runs --ui web until the player quits, or the program is interrupted.
func playInBrowser(ctx context.Context, p setup.Plan) error {
	outliveReader()
	host := ownersHost()
	host.TypedPaths = false // whoever reaches the pages must not be able to name a file
	trial := app.New(ctx, host)
	if err := cmp.Or(trial.Start(p), trial.Close()); err != nil {
		return err
	}

	playing, quit := context.WithCancel(ctx)
	defer quit()
	pages := browser.NewForOwner(func(later app.Later) *app.App {
		own := host
		own.Later = later
		a := app.New(playing, own)
		_ = a.Start(p) // the page shows why not
		return a
	})
	pages.Ended = quit
	r, err := room.Open(ctx, room.Private, pages, func() {})
	if err != nil {
		return err
	}
	links, reach := r.Links()
	_, err = fmt.Println(words.Lines(append(app.Directions(links, 0, reach), words.PressCtrlC)...))
	if err == nil {
		go openBrowser(links[0].Address) // some browsers return only once they are closed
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
