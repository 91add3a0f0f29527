// Guessing plays guessing games in windows, pop-ups, the terminal or a browser.
// Run it with --help for the games and flags.
package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/terminal"
	"github.com/guessing/guessing/internal/plain"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// A usageError is a fault in the command line.
type usageError struct{ error }

//go:embed usage.txt
var usage string

func main() {
	runMain(func() { os.Exit(exitStatus()) })
}

func exitStatus() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// After a signal the program gets a moment to end by itself, as a pop-up needs time to close.
	// It is then ended by force, in case a read or write is stuck on a pipe. Only the writing of a
	// class's results may delay the end, by up to a minute.
	defer context.AfterFunc(ctx, func() {
		time.Sleep(time.Second)
		time.AfterFunc(time.Minute, func() { os.Exit(exitFailure) })
		lost := saving.Wait()
		time.Sleep(time.Second / 2) // time for the program to print its last lines, and end by itself
		if lost != nil {
			report("some results were not saved: " + lost.Error())
			os.Exit(exitFailure)
		}
		os.Exit(exitInterrupted)
	})()
	err := run(ctx, os.Args[1:])
	switch {
	case (ctx.Err() != nil || errors.Is(err, terminal.ErrInterrupted)) && !errors.Is(err, home.ErrUnsaved):
		return exitInterrupted
	case errors.As(err, new(usageError)):
		report(err.Error() + " (see guessing --help)")
		return exitUsage
	case err != nil:
		report(err.Error())
		return exitFailure
	}
	return 0
}

func run(ctx context.Context, args []string) error {
	c, err := parse(args)
	switch {
	case err != nil:
		return usageError{err}
	case c.help:
		_, err = os.Stdout.WriteString(usage)
	case c.version:
		_, err = fmt.Println("guessing", version())
	case c.command == "deck":
		err = showDeck(c)
	case c.report:
		err = showReport(c)
	default:
		err = playGame(ctx, c)
	}
	return err
}

// report writes a line to standard error. It cleans the message, which may have file names and
// cards in it.
func report(message string) {
	fmt.Fprintln(os.Stderr, "guessing:", strings.ReplaceAll(plain.Text(message), "\n", " "))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
