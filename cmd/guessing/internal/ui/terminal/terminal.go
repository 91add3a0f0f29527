// Package terminal has what a terminal needs beyond plain lines: the width of a
// text, escape codes on Windows, and a line editor.
package terminal

import (
	"os"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// Columns returns the width of text on a terminal.
func Columns(text string) int {
	n := 0
	for _, r := range text {
		kind := width.LookupRune(r).Kind()
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// TurnOnEscapes reports whether out is a terminal that obeys escape codes. On Windows it first
// turns them on.
func TurnOnEscapes(out *os.File) bool { return term.IsTerminal(int(out.Fd())) && turnOnEscapes(out) }
