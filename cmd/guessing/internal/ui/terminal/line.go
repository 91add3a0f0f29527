package terminal

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/guessing/guessing/internal/grapheme"
)

const longestLine = 4000 // in bytes

// A line is the text that is being typed, on either side of the cursor.
type line struct {
	before, after string
	cursorAt      int // how many columns the screen's cursor stands from the start of the line
}

func (l *line) text() string { return l.before + l.after }

// press edits the line by one key. A letter is moved over and deleted together with its accents.
func (l *line) press(key string) {
	last, next := lastLetter(l.before), firstLetter(l.after)
	switch key {
	case "\x7f", "\b": // Backspace
		l.before = strings.TrimSuffix(l.before, last)
	case "\x1b[3~", ctrlD: // Delete
		l.after = l.after[len(next):]
	case "\x1b[D", "\x1bOD": // Left
		l.before = strings.TrimSuffix(l.before, last)
		l.after = last + l.after
	case "\x1b[C", "\x1bOC": // Right
		l.before += next
		l.after = l.after[len(next):]
	case "\x1b[H", "\x1bOH", "\x1b[1~", "\x01": // Home, or Ctrl-A
		l.before, l.after = "", l.text()
	case "\x1b[F", "\x1bOF", "\x1b[4~", "\x05": // End, or Ctrl-E
		l.before = l.text()
		l.after = ""
	case "\x15": // Ctrl-U
		l.before = ""
	default:
		if !strings.ContainsFunc(key, unicode.IsControl) && len(l.text()) < longestLine {
			l.before += key
		}
	}
}

// redraw returns the codes that show the line in room columns. Of a longer line it shows only the
// part around the cursor, so that the line never wraps.
func (l *line) redraw(room int) string {
	before, after := l.before, l.after
	for width := Columns(before); width > room; {
		first := firstLetter(before)
		before = before[len(first):]
		width -= Columns(first)
	}
	for width := Columns(before + after); width > room; {
		last := lastLetter(after)
		after = strings.TrimSuffix(after, last)
		width -= Columns(last)
	}
	const eraseRest = "\x1b[K"
	codes := moveLeft(l.cursorAt) + before + after + eraseRest + moveLeft(Columns(after))
	l.cursorAt = Columns(before)
	return codes
}

func moveLeft(columns int) string {
	if columns == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%dD", columns)
}

// lookAhead is more bytes than a letter has with all its accents.
const lookAhead = 64

func firstLetter(text string) string {
	if text == "" {
		return ""
	}
	return grapheme.Split(text[:min(len(text), lookAhead)])[0]
}

func lastLetter(text string) string {
	if text == "" {
		return ""
	}
	letters := grapheme.Split(text[max(len(text)-lookAhead, 0):])
	return letters[len(letters)-1]
}
