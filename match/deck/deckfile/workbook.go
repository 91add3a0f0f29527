package deckfile

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
)

const (
	maxUnpacked     = 256 << 20 // of a workbook's XML
	maxUnpackedName = "256 MiB when unpacked"
	maxSheets       = 1000
)

// A sheet is one of a workbook. Its rows are those that have text, up to line
// maxRows. They can be read only once, before the next sheet.
type sheet struct {
	name   string
	hidden bool
	rows   iter.Seq2[deck.Row, error]
}

// readSheets reads the sheet that o names, or the first visible one with a list.
func readSheets(sheets iter.Seq2[sheet, error], o Options) (Reading, error) {
	c := choice{Options: o}
	for s, err := range sheets {
		if err == nil {
			err = c.consider(s)
		}
		if err != nil {
			return Reading{}, damaged(err)
		}
	}
	if c.found.Sheet == "" {
		return c.lastResort()
	}
	others := slices.DeleteFunc(slices.Clone(c.found.Sheets), func(name string) bool { return name == c.found.Sheet })
	if len(others) > 0 && o.Sheet == "" {
		c.found.Notes = slices.Insert(c.found.Notes, 0, deck.Note{Kind: deck.OtherSheets, Chosen: c.found.Sheet, Others: others})
	}
	return c.found, nil
}

// A choice is the search for the sheet that is the deck.
type choice struct {
	Options
	found Reading
	names []string

	// The first sheet that has text and is no table of pairs, and why not.
	failed     string
	failedRows []deck.Row
	failure    error
}

func (c *choice) consider(s sheet) error {
	if c.names = append(c.names, s.name); len(c.names) > maxSheets {
		return refusal(deck.TooBig, "1,000 sheets")
	}
	named := c.Sheet != "" && strings.EqualFold(c.Sheet, s.name)
	if s.hidden && !named {
		return nil
	}
	wanted := c.found.Sheet == "" && (named || c.Sheet == "")
	rows, err := c.gather(s, wanted)
	if err != nil {
		return err
	}
	options := deck.Options{}
	if wanted {
		options = c.Options.Options
	}
	reading, err := deck.Table{Rows: rows}.Read(options)
	if refused, ok := errors.AsType[*deck.Error](err); ok && refused.Kind == deck.TooBig {
		return err
	}
	switch {
	case err == nil:
		c.found.Sheets = append(c.found.Sheets, s.name)
		if wanted {
			c.found.Reading, c.found.Sheet = reading, s.name
		}
	case wanted && c.failure == nil && (named || len(rows) > 0):
		c.failed, c.failedRows, c.failure = s.name, rows, err
	}
	return nil
}

// gather returns all the rows of s, or just enough to tell whether it holds a list.
func (c *choice) gather(s sheet, all bool) ([]deck.Row, error) {
	const enough = 100
	g := gatherer{progress: c.Progress}
	for row, err := range s.rows {
		if err == nil {
			err = g.add(row)
		}
		if err != nil {
			return nil, err
		}
		if !all && len(g.rows) == enough {
			break
		}
	}
	return g.rows, nil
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
	var text strings.Builder
	line, oneLine := 1, strings.NewReplacer("\n", " ", "\r", " ")
	for _, row := range c.failedRows {
		text.WriteString(strings.Repeat("\n", row.Line-line))
		text.WriteString(oneLine.Replace(strings.Join(row.Cells, "")))
		line = row.Line
	}
	options := c.Options.Options
	options.Encoding = ""
	reading, err := deck.ReadText(strings.NewReader(text.String()), options)
	if err != nil {
		return Reading{}, refused
	}
	return Reading{Reading: reading, Sheet: c.failed, Sheets: append(c.found.Sheets, c.failed)}, nil
}
