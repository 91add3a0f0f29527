package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// standardInput is the FILE argument that stands for standard input.
const standardInput = "-"

// loadList returns the list that c names, if any, and prints the list's notes. If the list cannot
// be read, the error says why, in words for the command line.
func loadList(c config) (*setup.List, error) {
	list := setup.Subject(c.deck)
	if list != nil || c.deck == "" {
		return list, nil
	}
	name, done := c.deck, func() {}
	if isTerminal(os.Stderr) && (c.deck != standardInput || !isTerminal(os.Stdin)) {
		c.reading.Progress, done = showProgress(os.Stderr)
	}
	if c.deck == standardInput {
		name = "standard input"
		list = setup.Read(name, os.Stdin, c.reading)
	} else {
		list = setup.Open(c.deck, c.reading)
	}
	done()

	for _, note := range list.Notes {
		report(name + ": " + note.String())
	}
	switch {
	case errors.Is(list.Err, setup.ErrNoFile):
		return list, fmt.Errorf("%s: %w (the built-in decks are music and movies)", name, list.Err)
	case list.Err != nil:
		return list, fmt.Errorf("%s: %w", name, list.Err)
	}
	return list, nil
}

// showProgress keeps a line on a terminal up to date while a read takes long.
// done wipes it.
func showProgress(terminal io.Writer) (progress func(rows int), done func()) {
	var (
		rows    atomic.Int64
		showing sync.WaitGroup
	)
	stop, start := make(chan struct{}), time.Now()
	showing.Go(func() {
		for line := ""; ; {
			select {
			case <-time.After(500 * time.Millisecond):
				line = words.ReadSoFar(time.Since(start).Seconds(), int(rows.Load()))
				_, _ = fmt.Fprintf(terminal, "\r%-*s", progressWidth, line) // nothing depends on it
			case <-stop:
				if line != "" {
					_, _ = fmt.Fprint(terminal, "\r"+strings.Repeat(" ", progressWidth)+"\r")
				}
				return
			}
		}
	})
	return func(n int) { rows.Store(int64(n)) }, func() {
		close(stop)
		showing.Wait()
	}
}

const progressWidth = 45
