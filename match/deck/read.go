package deck

import (
	"io"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/columns"
	"github.com/guessing/guessing/match/deck/internal/decode"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/split"
)

// A Reading is a deck, and how it was found in a file.
type Reading struct {
	// Deck is the list that was read. Its Name is empty.
	Deck Deck
	// Notes give the rows that were left out and the guesses that could be wrong.
	Notes []Note
	// Columns are the columns of the question and the answer, counted from 1, in the first pair's
	// row. Width is the last column that has text in any row.
	Columns [2]int
	Width   int
	// Header is whether a row was taken for the names of the columns.
	Header bool
	// Units are the named parts of the list, in the list's order. A pair may be in several units,
	// or in none. [Reading.Only] makes a deck of some of the units.
	Units []Deck

	unitTitle string // the name of the column that gave the units, or ""
}

// Read is like [ReadText], but returns only the deck and the text of each note.
func Read(r io.Reader, o Options) (d Deck, notes []string, err error) {
	reading, err := ReadText(r, o)
	return reading.Deck, worded(reading.Notes), err
}

// ReadText reads a table or a typed list of questions and answers, in time linear in its size. The
// module's docs/decks.md has the rules. Package deckfile also reads workbooks and Anki packages.
//
// It returns the errors of r and of [Options.Validate]. It returns an [*Error] if the input is not
// a list, has fewer than two pairs, or is too big. The limits are 64 MiB, two million rows, and 1
// MiB for a card.
func ReadText(r io.Reader, o Options) (Reading, error) {
	if err := o.Validate(); err != nil {
		return Reading{}, err
	}
	var log note.Log
	content, err := decode.Text(r, o.Encoding, &log)
	if err != nil {
		return Reading{}, inLines.refusal(err)
	}
	if o.Header && strings.EqualFold(o.Separator, "newline") {
		content, o.NoHeader = split.WithoutTitle(content)
		o.Header = !o.NoHeader
	}
	table, err := split.Table(content, o.Separator, &log)
	if err != nil {
		return Reading{}, inLines.refusal(err)
	}
	return readTable(table, o, &log, inLines)
}

// readTable is the part of the pipeline that every format goes through.
func readTable(t grid.Table, o Options, log *note.Log, counted counting) (Reading, error) {
	t = columns.MarkHeadings(t)
	cells := markup.Find(t, o.HTML, o.NoHTML, log)
	plan, err := columns.Find(t, columns.Options{
		Header: o.Header, NoHeader: o.NoHeader, Columns: o.Columns,
		Card: cells.Card, HasText: cells.HasText, NeedsNoColumns: cells.HasCloze,
	}, log)
	if err != nil {
		return Reading{}, counted.refusal(err)
	}
	c := newCollector(t, plan, cells, o, log)
	if err := c.collect(); err != nil {
		return Reading{}, counted.refusal(err)
	}
	return c.reading(counted)
}
