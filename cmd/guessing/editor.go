package main

import (
	"bytes"
	"errors"
	"os"
	"sync"

	"golang.org/x/term"
)

var errInterrupted = errors.New("interrupted")

// A lineEditor reads lines from the terminal, in which the arrow keys move about.
// The terminal is raw only while a line is being typed.
type lineEditor struct {
	terminal *term.Terminal
	line     bytes.Buffer // what is left of the last one

	mu     sync.Mutex
	cooked *term.State // while the terminal is raw
}

func newLineEditor() *lineEditor { return &lineEditor{terminal: term.NewTerminal(keyboard{}, "")} }

func (e *lineEditor) Read(p []byte) (int, error) {
	if e.line.Len() == 0 {
		if err := e.makeRaw(); err != nil {
			return 0, err
		}
		defer e.restore()
		line, err := e.terminal.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return 0, err
		}
		e.line.WriteString(line + "\n")
	}
	return e.line.Read(p)
}

func (e *lineEditor) makeRaw() (err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if width, height, err := term.GetSize(int(os.Stdin.Fd())); err == nil && width > 0 {
		_ = e.terminal.SetSize(width, height) // it has nothing to redraw
	}
	e.cooked, err = term.MakeRaw(int(os.Stdin.Fd()))
	return err
}

// restore may be called at any time. A signal ends the program while a Read is waiting.
func (e *lineEditor) restore() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.cooked != nil {
		_ = term.Restore(int(os.Stdin.Fd()), e.cooked) // nothing more can be done
		e.cooked = nil
	}
}

// keyboard is the terminal. While that is raw, Ctrl-C is only a byte, and no signal.
type keyboard struct{}

func (keyboard) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

func (keyboard) Read(p []byte) (int, error) {
	const ctrlC = 3
	n, err := os.Stdin.Read(p)
	if bytes.IndexByte(p[:n], ctrlC) >= 0 {
		return 0, errInterrupted
	}
	return n, err
}
