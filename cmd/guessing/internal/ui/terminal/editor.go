package terminal

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/term"
)

// ErrInterrupted is the error for Ctrl-C. While a line is being edited, Ctrl-C sends no signal.
var ErrInterrupted = errors.New("interrupted")

// An Editor is the one reader of what a person types in a terminal. Each Read gives
// one line at most, so a line that is typed ahead waits here for the prompt that it answers.
//
// The editor of x/term is not used, as it takes every character to be one column wide.
type Editor struct {
	in, out *os.File
	keys    *bufio.Reader
	unread  bytes.Buffer // what is left of the last line
	editing atomic.Bool

	mu     sync.Mutex
	cooked *term.State // is set while the terminal is raw
}

// NewEditor returns an Editor on a terminal.
func NewEditor(in, out *os.File) *Editor { return &Editor{in: in, out: out, keys: bufio.NewReader(in)} }

// SetEditing says whether the next lines are edited here, with the arrow keys, or are left
// to the terminal. The terminal is raw only while a line is being edited.
func (e *Editor) SetEditing(on bool) { e.editing.Store(on) }

func (e *Editor) Read(p []byte) (int, error) {
	if e.unread.Len() == 0 {
		read := e.plainLine
		if e.editing.Load() {
			read = e.editedLine
		}
		text, err := read()
		if err != nil {
			return 0, err
		}
		e.unread.WriteString(text + "\n")
	}
	return e.unread.Read(p)
}

// plainLine reads up to the next line end. A line that was typed ahead while the terminal was raw ends in CR.
func (e *Editor) plainLine() (string, error) {
	var text strings.Builder
	for {
		b, err := e.keys.ReadByte()
		if err != nil {
			return "", err
		}
		if b == '\r' && e.keys.Buffered() > 0 {
			e.skipLineFeed() // a Windows console ends its lines in CR and LF
		}
		if b == '\r' || b == '\n' {
			return text.String(), nil
		}
		text.WriteByte(b)
	}
}

func (e *Editor) skipLineFeed() {
	if next, _ := e.keys.Peek(1); next[0] == '\n' { // the byte is in the buffer
		_, _ = e.keys.Discard(1)
	}
}

func (e *Editor) editedLine() (string, error) {
	if err := e.makeRaw(); err != nil {
		return "", err
	}
	defer e.Restore()
	return edit(e.keys, e.out, e.room())
}

// room returns how many columns a line may take. Windows tells the size only of the output.
func (e *Editor) room() int {
	const usualWidth, forPrompt = 80, 4
	columns, _, _ := term.GetSize(int(e.out.Fd())) // it is 0 if it cannot be had
	return max(cmp.Or(columns, usualWidth)-forPrompt, 2)
}

func (e *Editor) makeRaw() (err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.cooked, err = term.MakeRaw(int(e.in.Fd()))
	return err
}

// Restore puts the terminal back as it was. It may be called at any time, as a
// signal ends the program while a Read is waiting.
func (e *Editor) Restore() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.cooked != nil {
		_ = term.Restore(int(e.in.Fd()), e.cooked) // nothing more can be done
		e.cooked = nil
	}
}

// The keys that do not edit.
const (
	ctrlC = "\x03"
	ctrlD = "\x04"
)

// edit reads keys until Enter, and keeps the line on the screen up to date.
func edit(keys *bufio.Reader, screen io.Writer, room int) (string, error) {
	var l line
	for {
		key, err := readKey(keys)
		switch {
		case err != nil:
			return "", err
		case key == ctrlC:
			return "", ErrInterrupted
		case key == ctrlD && l.text() == "":
			return "", io.EOF
		case key == "\r" || key == "\n":
			_, err := io.WriteString(screen, "\r\n")
			return l.text(), err
		}
		l.press(key)
		if _, err := io.WriteString(screen, l.redraw(room)); err != nil {
			return "", err
		}
	}
}

// readKey returns one character, or the whole escape sequence of a key such as an arrow.
func readKey(keys *bufio.Reader) (string, error) {
	const escape = '\x1b'
	r, _, err := keys.ReadRune()
	if err != nil || r != escape || keys.Buffered() == 0 {
		return string(r), err
	}
	var key strings.Builder
	key.WriteRune(r)
	for keys.Buffered() > 0 {
		b, _ := keys.ReadByte() // it is in the buffer
		key.WriteByte(b)
		isIntroducer := key.Len() == 2 && (b == '[' || b == 'O')
		if !isIntroducer && b >= '@' {
			break
		}
	}
	return key.String(), nil
}
