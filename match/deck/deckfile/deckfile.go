// Package deckfile reads a deck from text, from an Excel or OpenDocument workbook, or from an Anki
// package. It tells the format by the file's content. It is separate from package deck, so that a
// program which reads only text does not link the libraries for workbooks and Anki.
package deckfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// Options fix how a file is read. Whatever they leave open is worked out from the file.
type Options struct {
	deck.Options
	// Sheet names the sheet of a workbook, in any letter case. Without it, the
	// deck is the first visible sheet that holds a list.
	Sheet string
	// Units, if set, limit the deck to the units with these names, as [deck.Reading.Only] does.
	// Unless Sheet is set, each sheet that holds a list is a unit too.
	Units []string
	// Progress, if set, is called now and then with the number of rows that have
	// been taken from a sheet or an Anki package so far.
	Progress func(rows int)
}

// A Reading is a deck, and how it was found in a file.
type Reading struct {
	deck.Reading
	// Sheet names the sheet that was read, and Sheets names all sheets that hold a list. Both are
	// empty unless the file is a workbook.
	Sheet  string
	Sheets []string
	// Text reports whether the file is text. The options Separator and Encoding apply only to text.
	Text bool
}

// Read reads the deck in r. The module's docs/decks.md has the rules and the limits. A large Anki
// package, or a large zip file from a pipe, is copied to the temporary folder while it is read.
//
// It returns the errors of r and of [deck.Options.Validate]. It returns a [*deck.Error] for a file
// that is damaged, locked, too big or not a word list.
func Read(r io.Reader, o Options) (Reading, error) {
	if err := o.Validate(); err != nil {
		return Reading{}, err
	}
	reading, err := readWhole(r, o)
	if err != nil {
		return Reading{}, err
	}
	reading.Deck, err = reading.Only(o.Units...)
	if err != nil {
		return Reading{}, err
	}
	return reading, nil
}

func readWhole(r io.Reader, o Options) (Reading, error) {
	r, start := peek(r, len("PK\x03\x04"))
	if start == "PK\x03\x04" || start == "PK\x05\x06" { // the second signature is that of an empty zip file
		return readZipStream(r, o)
	}
	reading, err := deck.ReadText(r, o.Options)
	if err == nil && o.Sheet != "" {
		return Reading{}, refusal(deck.NotAWorkbook, o.Sheet)
	}
	return Reading{Reading: reading, Text: true}, err
}

// peek returns the first bytes of r, and a reader that still has them.
func peek(r io.Reader, n int) (io.Reader, string) {
	if file, ok := wholeFile(r); ok {
		start := make([]byte, n)
		n, _ = file.ReadAt(start, 0) // the next read reports any error
		return r, string(start[:n])
	}
	buffered := bufio.NewReader(r)
	start, err := buffered.Peek(n)
	if err != nil && !errors.Is(err, io.EOF) {
		return failedReader{err}, ""
	}
	return buffered, string(start)
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// wholeFile returns r as a section if it is a regular file at its start. Then
// an Anki package's media need not be read at all.
func wholeFile(r io.Reader) (*io.SectionReader, bool) {
	file, ok := r.(*os.File)
	if !ok {
		return nil, false
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	at, err := file.Seek(0, io.SeekCurrent)
	return io.NewSectionReader(file, 0, info.Size()), err == nil && at == 0
}

const maxPiped = 2 << 30

func readZipStream(r io.Reader, o Options) (Reading, error) {
	if file, ok := wholeFile(r); ok {
		return readZip(file, o)
	}
	whole := spool{limit: maxPiped, limitName: note.PipeLimit}
	defer whole.close()
	if _, err := io.Copy(&whole, r); err != nil {
		return Reading{}, fmt.Errorf("reading the deck: %w", err)
	}
	return readZip(whole.section(), o)
}

func refusal(kind deck.Kind, chosen string) *deck.Error {
	return &deck.Error{Note: deck.Note{Kind: kind, Chosen: chosen}}
}

func tooBig(limit string) error { return refusal(deck.TooBig, limit) }

// damaged reports err as damage to the file. An error that is already a refusal, or that comes from
// the file system, is returned as it is.
func damaged(err error) error {
	if errors.As(err, new(*deck.Error)) || errors.As(err, new(*os.PathError)) {
		return err
	}
	return refusal(deck.Damaged, err.Error())
}
