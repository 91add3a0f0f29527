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

	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/terminal"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// saving tracks the lessons on tablets whose results are still being written.
var saving classroom.Saving

// outliveReader keeps a closed pipe on standard output from killing the program, and a lesson with it.
func outliveReader() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// serveTablets runs --listen until the teacher stops it, or the program is interrupted.
func serveTablets(ctx context.Context, c config) error {
	outliveReader()
	host := ownersHost()
	host.Address = c.listen
	host.Results = c.results
	host.ResultsOnlyIfNamed = true
	a := home.New(ctx, host)
	err := a.Serve(c.plan)
	hasControls := c.results != "" || c.plan.Game == setup.Test // to sign a pupil out, or show the answers
	switch {
	case err != nil:
	case hasControls && isTerminal(os.Stdin) && isTerminal(os.Stdout):
		err = terminalScreen(os.Stdin).Run(ctx, a)
	default:
		screen := terminalScreen(os.Stdin)
		// The QR code is worth showing even if there is no input.
		screen.Pictures = terminal.TurnOnEscapes(os.Stdout)
		err = screen.Watch(ctx, a)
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
	var (
		a   *home.App
		err error
	)
	pages := browser.NewForOwner(func(later view.Later) view.App {
		host.Later = later
		a = home.New(ctx, host)
		err = a.Start(p)
		return a
	})
	if err == nil {
		err = serveOwner(ctx, pages)
	}
	pages.Close()
	return cmp.Or(a.Close(), err)
}

// serveOwner opens the pages in a browser, and serves them until the player quits or ctx is done.
func serveOwner(ctx context.Context, pages *browser.OwnerPages) error {
	playing, quit := context.WithCancel(ctx)
	defer quit()
	pages.Ended = quit
	r, err := room.Open(ctx, room.Private, pages, func() {})
	if err != nil {
		return err
	}
	defer r.Close()
	links, reach := r.Links()
	directions := append(classroom.Directions(links, 0, reach), words.PressCtrlC)
	if _, err := fmt.Println(words.Lines(directions...)); err != nil {
		return err
	}
	go openBrowser(links[0].Address) // some browsers return only once they are closed
	<-playing.Done()
	return nil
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
