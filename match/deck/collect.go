package deck

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/guessing/guessing/match/deck/internal/columns"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

// A collector is the last stage of the reader. It makes the pairs of the rows.
type collector struct {
	table    grid.Table
	plan     columns.Plan
	cells    markup.Cells
	noHeader bool
	isNoSide func(column int) bool
	log      *note.Log

	pairs     *pairSet
	columns   [2]int // the columns of the first pair that came from two cells
	header    bool
	unit      string     // the last unit that the column of units named
	unitTitle string     // the name of that column
	headings  []grid.Row // each heading gets a note only if it does not become a unit
	expanded  int        // the bytes of clozes that were made into pairs
}

func newCollector(t grid.Table, plan columns.Plan, cells markup.Cells, o Options, log *note.Log) *collector {
	return &collector{
		table: t, plan: plan, cells: cells, noHeader: o.NoHeader, isNoSide: t.NoSideTest(), log: log,
		pairs: newPairSet(plan.Rows, t.Anki), header: plan.HeaderLine > 0,
	}
}

func (c *collector) collect() error {
	for r := range c.table.Rows {
		if err := c.take(r); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) take(r *grid.Row) error {
	switch {
	case r.Line == c.plan.HeaderLine:
		return nil
	case r.Line < c.plan.HeaderLine:
		c.log.Add(r.Line, note.AboveHeader)
		return nil
	case r.Swallows:
		c.log.Add(r.Line, note.RunOnQuote)
	case r.Continued > 0:
		c.log.Add(r.Continued, note.Continued)
	}
	switch {
	case r.IsHeading && !r.Titles && r.Unit != "" && len(c.headings) < mostUnits && !c.cells.HasCloze(r):
		c.headings = append(c.headings, grid.Row{Line: r.Line, Unit: r.Unit, Note: whyNoPair(r)})
		c.unitOf(r)
	case r.Remark:
		c.log.Add(r.Line, note.Heading)
	case r.Cells == nil:
		c.log.Add(r.Line, cmp.Or(r.Note, note.BlankSide))
	case r.Titles && !c.noHeader:
		c.header = true
		if _, _, named := vocab.Sides(r.Cells); !named {
			c.log.Add(r.Line, note.GuessedHeader)
		}
	case c.cells.HasCloze(r):
		return c.takeClozes(r)
	default:
		return c.takePair(r, c.plan.LayoutOf(r))
	}
	return nil
}

// whyNoPair returns the kind of note for a row that is a remark, or has only one cell.
func whyNoPair(r *grid.Row) string {
	switch {
	case r.Remark:
		return note.Heading
	case len(r.Cells) == 1 && !r.Padded:
		return note.Unsplit
	}
	return note.BlankSide
}

func (c *collector) takePair(r *grid.Row, l *columns.Layout) error {
	question, answer := r.Cell(l.Question), r.Cell(l.Answer)
	switch {
	case l.Rejoin && r.Prose:
		answer = r.AfterFirst
		c.log.Add(r.Line, note.ExtraSeparator)
	case c.hasUnread(r, l):
		c.log.AddChoice(r.Line, note.UnreadColumns, fmt.Sprint(l.Question+1, ",", l.Answer+1))
	}

	pair := Pair{c.cells.Card(question), c.cells.Card(answer)}
	fault := cmp.Or(r.Faults[l.Question], r.Faults[l.Answer])
	switch {
	case fault != "":
		c.log.Add(r.Line, fault)
	case pair.Question == "" && markup.HasMedia(question), pair.Answer == "" && markup.HasMedia(answer):
		c.log.Add(r.Line, note.MediaOnly)
	case pair.Question == "" || pair.Answer == "":
		c.log.Add(r.Line, whyNoPair(r))
	case [2]string{pair.Question, pair.Answer} == l.Titles:
		c.log.Add(r.Line, note.RepeatedHeader)
	default:
		if c.cells.Hides(question) || c.cells.Hides(answer) {
			c.log.Add(r.Line, note.HiddenText)
		}
		c.columns = cmp.Or(c.columns, [2]int{l.Question + 1, l.Answer + 1})
		return c.add(r, pair)
	}
	c.unitOf(r) // the rows below may be in the unit that this row names
	return nil
}

// hasUnread reports whether r has text in a column that is not read, and that the user has not
// ruled out.
func (c *collector) hasUnread(r *grid.Row, l *columns.Layout) bool {
	for i := l.Accounted; i < len(r.Cells); i++ {
		isRead := i == l.Question || i == l.Answer || i == l.Unit && l.HasUnits
		if !isRead && !c.isNoSide(i) && c.cells.HasText(r.Cells[i]) {
			return true
		}
	}
	return false
}

// takeClozes makes a pair for each number among the clozes of r.
func (c *collector) takeClozes(r *grid.Row) error {
	field := c.cells.ClozeField(r)
	if markup.IsOcclusion(field) {
		c.log.Add(r.Line, note.MediaOnly)
		return nil
	}
	field = c.cells.Card(field)
	if len(field) > grid.MaxCard {
		return tooBig(r, note.CardLimit)
	}
	clozes := markup.ParseClozes(field)
	if len(clozes.Numbers) == 0 {
		c.log.Add(r.Line, note.BlankSide)
	}
	for _, number := range clozes.Numbers {
		// Each number makes a copy of the field, so a small file could make a huge deck.
		c.expanded += len(field)
		if c.expanded > grid.MaxSize {
			return tooBig(r, note.ExpansionLimit)
		}
		if question, answer := clozes.Hide(number); answer == "" {
			c.log.Add(r.Line, note.BlankSide)
		} else if err := c.add(r, Pair{question, answer}); err != nil {
			return err
		}
	}
	return nil
}

// unitOf returns the unit of r. A blank in the column of units means "as above".
func (c *collector) unitOf(r *grid.Row) string {
	l := c.plan.LayoutOf(r)
	if l.Unit < 0 || r.Unit != "" && c.table.Anki {
		return r.Unit
	}
	c.unit = cmp.Or(c.cells.Card(r.Cell(l.Unit)), c.unit)
	c.unitTitle = l.UnitTitle
	return c.unit
}

func (c *collector) add(r *grid.Row, pair Pair) error {
	switch {
	case max(len(pair.Question), len(pair.Answer)) > grid.MaxCard:
		return tooBig(r, note.CardLimit)
	case !c.pairs.add(pair, c.unitOf(r)):
		c.log.Add(r.Line, note.Repeat)
	case len(c.pairs.all) > grid.MaxRows:
		return tooBig(r, note.PairLimit)
	case r.Note != "":
		c.log.Add(r.Line, r.Note)
	}
	return nil
}

func tooBig(r *grid.Row, limit string) error {
	return &note.RefusalError{Note: note.Note{Kind: note.TooBig, Lines: []int{r.Line}, Chosen: limit}}
}

func (c *collector) reading(counted counting) (Reading, error) {
	units := c.pairs.units()
	for _, heading := range c.headings {
		// A single cell above the whole list may be a heading, or a word that lacks its answer. It
		// gets a note.
		if c.pairs.members[heading.Unit] == nil || len(units) < 2 && !vocab.BeginsUnit(heading.Unit) {
			c.log.Add(heading.Line, heading.Note)
		}
	}
	notes := counted.notes(c.log.Sorted())
	if n := len(c.pairs.all); n < 2 {
		return Reading{}, &Error{Note: Note{Kind: TooFew, Chosen: strconv.Itoa(n)}, Notes: notes}
	}
	return Reading{
		Deck: Deck{Pairs: c.pairs.all}, Notes: notes, Columns: c.columns, Width: c.plan.Width,
		Header: c.header, Units: units, unitTitle: c.unitTitle,
	}, nil
}
