package deck

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// Options settle what [Read] would otherwise work out from the file. Errors and
// notes call them by the flags of the guessing command: --separator, --encoding,
// --header and --columns.
type Options struct {
	// Separator is the text between columns, or one of the names tab, comma,
	// semicolon, pipe, colon and space.
	Separator string
	// Encoding is a name from the WHATWG Encoding Standard, such as
	// "windows-1251" or "shift_jis". A byte order mark overrules it.
	Encoding string
	// Header says that the first row names the columns, whatever its words.
	Header bool
	// Columns are those of the question and the answer, counted from 1.
	Columns [2]int
}

// Validate returns an error for an unknown Encoding, a Separator that is not
// UTF-8 or has a quote or a line break in it, or Columns that are set but not
// two different columns.
func (o Options) Validate() error {
	if question, answer := o.Columns[0], o.Columns[1]; o.Columns != [2]int{} && (min(question, answer) < 1 || question == answer) {
		return fmt.Errorf("--columns %d,%d is not two different columns, counted from 1", question, answer)
	}
	if strings.ContainsAny(o.Separator, "\"\r\n") || !utf8.ValidString(o.Separator) {
		return fmt.Errorf("--separator %q must be UTF-8 text with no quote or line break", o.Separator)
	}
	_, err := encodingNamed(o.Encoding)
	return err
}

// Read reads a text table of questions and answers, in time linear in its size.
// The deck has no name. The notes, worded for the file's owner, give the lines
// that were left out and the guesses that could be wrong. The module's
// docs/decks.md has the rules.
//
// It returns the errors of r and [Options.Validate], and one that names the
// cause and the way out if the input is over 64 MiB, is not a text table, or
// has fewer than two pairs.
func Read(r io.Reader, o Options) (d Deck, notes []string, err error) {
	if err := o.Validate(); err != nil {
		return Deck{}, nil, err
	}
	var log noteLog
	text, err := decode(r, o.Encoding, &log)
	if err != nil {
		return Deck{}, nil, err
	}
	t := newTable(text)
	if !filled(t.text) {
		return Deck{}, nil, errors.New("the deck is empty: give each question and its answer a line")
	}
	if t.separator, err = t.findSeparator(cmp.Or(o.Separator, t.declared), &log); err != nil {
		return Deck{}, nil, err
	}
	l, err := t.findLayout(o, &log)
	if err != nil {
		return Deck{}, nil, err
	}
	pairs := t.pairs(l, &log)
	if len(pairs) < 2 {
		return Deck{}, nil, tooFew(len(pairs), log.notes())
	}
	return Deck{Pairs: pairs}, log.notes(), nil
}

func tooFew(pairs int, notes []string) error {
	message := []string{"no pairs", "only one pair"}[pairs] + " found, and a deck needs two or more: " +
		"give each question and its answer a line, or try --separator or --columns"
	if len(notes) > 0 {
		message += " (" + strings.Join(notes, "; ") + ")"
	}
	return errors.New(message)
}
