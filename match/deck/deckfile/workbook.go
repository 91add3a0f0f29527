package deckfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/note"
)

const (
	maxUnpacked = 256 << 20 // the most bytes of XML in a workbook
	maxSheets   = 1000
)

// A sheet is a sheet of a workbook. It can be read only once, and only before the next sheet.
type sheet struct {
	name   string
	hidden bool
	read   func(*gatherer) error
}

// A choice is the search for the sheets that hold lists, and for the one that is the deck.
type choice struct {
	Options
	found Reading
	names []string // the names of all sheets
	// lists has the reading of each sheet in found.Sheets.
	lists  []deck.Reading
	others gatherer // counts the sheets that were not asked for against one set of limits

	// These describe the first sheet that has text but no pairs, and why it has none.
	failed     string
	failedRows []deck.Row
	failure    error
}

// isUnit reports whether a sheet or a unit of this name may be among those that are asked for.
func (c *choice) isUnit(name string) bool {
	return slices.ContainsFunc(c.Units, func(unit string) bool {
		return chars.Fold(unit) == chars.Fold(name) || chars.HasNumber(name, unit)
	})
}

func (c *choice) consider(s sheet) error {
	c.names = append(c.names, s.name)
	if len(c.names) > maxSheets {
		return tooBig(note.SheetLimit)
	}
	named := c.Sheet != "" && chars.Fold(c.Sheet) == chars.Fold(s.name)
	if s.hidden && !named {
		return nil
	}
	isDeck := c.found.Sheet == "" && (named || c.Sheet == "")
	if !isDeck && !c.isUnit(s.name) {
		return c.considerOther(s)
	}
	g := gatherer{progress: c.Progress}
	if err := s.read(&g); err != nil {
		return err
	}
	reading, err := g.Read(c.Options.Options)
	switch {
	case isTooBig(err):
		return err
	case err == nil:
		c.addList(s.name, reading)
		if isDeck {
			c.found.Reading, c.found.Sheet = reading, s.name
		}
	case isDeck && c.failure == nil && (named || len(g.Rows) > 0):
		c.failed = s.name
		c.failedRows = g.Rows
		c.failure = err
	}
	return nil
}

// considerOther reads a sheet that was not asked for, to offer it as a choice. A sheet that is too
// big is offered without its pairs, and does not keep the deck from being read.
func (c *choice) considerOther(s sheet) error {
	c.others.Table = deck.Table{}
	c.others.progress = c.Progress
	err := s.read(&c.others)
	if isTooBig(err) {
		c.addList(s.name, deck.Reading{})
		return nil
	}
	if reading, unread := c.others.Read(deck.Options{}); err == nil && unread == nil {
		c.addList(s.name, reading)
	}
	return err
}

func (c *choice) addList(name string, r deck.Reading) {
	r.Deck.Name = name
	c.found.Sheets = append(c.found.Sheets, name)
	c.lists = append(c.lists, r)
}

func isTooBig(err error) bool {
	refused, ok := errors.AsType[*deck.Error](err)
	return ok && refused.Kind == deck.TooBig
}

// result returns the deck's sheet. Unless a sheet was named, each sheet is a unit too, beside
// the units of the deck's sheet.
func (c *choice) result() (Reading, error) {
	if c.found.Sheet == "" {
		return c.lastResort()
	}
	r := c.found
	if c.Sheet != "" || len(c.lists) == 1 && !c.isUnit(r.Sheet) {
		return r, nil
	}
	usesOwnSheet := slices.ContainsFunc(r.Units, func(unit deck.Deck) bool {
		return c.isUnit(unit.Name) || c.isUnit(r.Label(unit.Name))
	})
	var sheets []deck.Deck
	var notes []deck.Note
	for _, list := range c.lists {
		if list.Deck.Pairs != nil {
			sheets = append(sheets, list.Deck)
		}
		if name := list.Deck.Name; c.isUnit(name) || name == r.Sheet && usesOwnSheet {
			for _, n := range list.Notes {
				n.Sheet = name
				notes = append(notes, n)
			}
		}
	}
	r.Units = append(sheets, r.Units...)
	if c.Units != nil {
		r.Notes = notes
		return r, nil
	}
	others := slices.DeleteFunc(slices.Clone(r.Sheets), func(name string) bool { return name == r.Sheet })
	r.Notes = append([]deck.Note{{Kind: deck.OtherSheets, Chosen: r.Sheet, Others: others}}, r.Notes...)
	return r, nil
}

// lastResort reads a list that was pasted into one column, or says what is wrong.
func (c *choice) lastResort() (Reading, error) {
	refused, ok := errors.AsType[*deck.Error](c.failure)
	switch {
	case !ok && c.Sheet != "":
		return Reading{}, &deck.Error{Note: deck.Note{Kind: deck.MissingSheet, Chosen: c.Sheet, Others: c.names}}
	case len(c.failedRows) == 0:
		return Reading{}, refusal(deck.Empty, "")
	case refused.Kind != deck.OneColumn:
		return Reading{}, refused
	}
	var (
		text    strings.Builder
		leftOut note.Log
	)
	line := 1
	oneLine := strings.NewReplacer("\n", " ", "\r", " ")
	for _, row := range c.failedRows {
		text.WriteString(strings.Repeat("\n", row.Line-line))
		text.WriteString(oneLine.Replace(strings.Join(row.Cells, "")))
		line = row.Line
		if why := cmp.Or(row.Note, row.Faults[len(row.Cells)-1]); why != "" {
			leftOut.Add(line, string(why))
		}
	}
	options := c.Options.Options
	options.Encoding = ""
	reading, err := deck.ReadText(strings.NewReader(text.String()), options)
	if err != nil {
		return Reading{}, refused
	}
	for _, n := range leftOut.Sorted() {
		reading.Notes = append(reading.Notes, deck.Note{Kind: deck.Kind(n.Kind), Lines: n.Lines, More: n.More})
	}
	return Reading{Reading: reading, Sheet: c.failed, Sheets: append(c.found.Sheets, c.failed)}, nil
}
