// Guessing plays guessing games in windows, pop-ups or the terminal.
// Run it with --help for the games and flags.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/guessing/guessing/internal/plain"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// A usageError is a fault in the command line.
type usageError struct{ error }

func main() { os.Exit(exitStatus()) }

func exitStatus() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	switch err := run(ctx, os.Args[1:]); {
	case ctx.Err() != nil:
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
	default:
		err = playNumbers(ctx, c)
	}
	return err
}

// report writes a line to standard error. File names and cards end up in it.
func report(message string) {
	fmt.Fprintln(os.Stderr, "guessing:", plain.Text(message))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
