package deck

import "io"

// The limits on a deck, which are far above any real list.
const (
	maxSize = 64 << 20 // of its text
	maxRows = 2_000_000
	maxCard = 1 << 20
)

// A Reading is a deck, and how it was found in a file.
type Reading struct {
	// Deck has no name.
	Deck Deck
	// Notes give the rows that were left out and the guesses that could be wrong.
	Notes []Note
	// Columns are those of the question and the answer, counted from 1, in the
	// first pair's row. Width is the last column that has text in any row.
	Columns [2]int
	Width   int
	// Header is whether a row was taken for the names of the columns.
	Header bool
}

// Read is [ReadText] with the notes worded for the file's owner.
func Read(r io.Reader, o Options) (d Deck, notes []string, err error) {
	reading, err := ReadText(r, o)
	return reading.Deck, worded(reading.Notes), err
}

// ReadText reads a table or a typed list of questions and answers, in time
// linear in its size. The module's docs/decks.md has the rules. Package deckfile
// also reads workbooks and Anki packages.
//
// It returns the errors of r and [Options.Validate], and an [*Error] if the
// input is not such a text, has fewer than two pairs, or is over 64 MiB, two
// million rows or 1 MiB for a card.
func ReadText(r io.Reader, o Options) (Reading, error) {
	if err := o.Validate(); err != nil {
		return Reading{}, err
	}
	var log noteLog
	content, err := decode(r, o.Encoding, &log)
	if err != nil {
		return Reading{}, err
	}
	t, err := newText(content).table(o.Separator, &log)
	if err != nil {
		return Reading{}, err
	}
	return t.read(o, &log)
}
