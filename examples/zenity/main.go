// Zenity plays the classic game in native pop-ups.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/zenity"
)

func main() {
	// A signal ends the context, which closes the pop-up.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	tally, err := guessing.Play(ctx, zenity.Dialog{Title: "Guess the Number"}, nil)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Printf("Won %d, lost %d.\n", tally.Won, tally.Lost)
}
