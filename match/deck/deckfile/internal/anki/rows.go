package anki

import (
	"html"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/markup"
)

// cardType is the Type of a row that is a card: its question, its answer, and
// the question's HTML if that has media. Any other row is the fields of a note.
const cardType = "card"

// EachRow passes add a row for each card. A note gets one row of its fields instead
// if byFields is set, or if none of its cards can be drawn. Line counts the notes.
func (c *Collection) EachRow(byFields bool, add func(deck.Row) error) error {
	var rows []deck.Row
	cards, line := c.cards, 0
	return c.eachNote(func(id int64, t *noteType, fields string) error {
		line++
		for len(cards) > 0 && cards[0].note < id {
			cards = cards[1:]
		}
		own := 0
		for own < len(cards) && cards[own].note == id {
			own++
		}
		c.begin(t, splitFields(fields))
		rows = c.appendRows(rows[:0], cards[:own], byFields)
		for _, row := range rows {
			row.Line = line
			if row.Type == t.key { // the row's HTML is still to be read, several times over
				c.spend(fieldRowCost * costOf(fields))
			}
			if err := add(row); err != nil {
				return err
			}
		}
		if c.budget < 0 {
			return ErrTooBig
		}
		return nil
	})
}

// begin makes a note the one whose cards are drawn.
func (c *Collection) begin(t *noteType, cells []string) {
	c.note = note{noteType: t, cells: cells, texts: append(c.note.texts[:0], make([]string, len(cells))...)}
	if t.isCloze {
		c.note.clozes = map[int]markup.Clozes{}
	}
}

func (c *Collection) appendRows(rows []deck.Row, cards []card, byFields bool) []deck.Row {
	ofFields := deck.Row{Cells: c.note.cells, Type: c.note.key}
	active := slices.IndexFunc(cards, func(each card) bool { return !each.suspended })
	switch {
	case len(cards) == 0:
		return append(rows, ofFields)
	case active < 0:
		return append(rows, deck.Row{Note: deck.Suspended})
	}
	ofFields.Unit = c.decks[cards[active].deck]
	if byFields {
		return append(rows, ofFields)
	}

	var faces []face // the faces that a later card could be the reverse of
	undrawn, skipped := false, false
	for i, each := range cards {
		skipped = skipped || each.suspended
		if each.suspended || !c.spend(tagCost*len(faces)) {
			continue
		}
		f, ok := c.faceOf(each.ord)
		undrawn = undrawn || !ok
		if ok && !slices.ContainsFunc(faces, f.reverses) && c.spend(outputCost*(len(f.question)+len(f.answer))) {
			rows = append(rows, f.row(c.decks[each.deck]))
			if !c.note.isCloze && i < len(cards)-1 {
				faces = append(faces, f)
			}
		}
	}
	switch {
	case len(rows) == 0:
		ofFields.Note = deck.NoTemplate
		return append(rows, ofFields)
	case undrawn:
		rows = append(rows, deck.Row{Note: deck.BlankSide})
	}
	if skipped {
		rows = append(rows, deck.Row{Note: deck.Suspended})
	}
	return rows
}

// reverses reports whether f is the reverse of other: each card asks for what the other shows on
// its front.
func (f face) reverses(other face) bool {
	share := func(a, b []use) bool {
		return slices.ContainsFunc(a, func(x use) bool {
			return slices.ContainsFunc(b, func(y use) bool { return x.field == y.field })
		})
	}
	return share(f.front, other.back) && share(f.back, other.front)
}

func (f face) row(unit string) deck.Row {
	row := deck.Row{Cells: []string{asHTML(f.question), asHTML(f.answer)}, Type: cardType, Unit: unit}
	if f.media != "" {
		row.Cells = append(row.Cells, f.media)
	}
	return row
}

var signs = strings.NewReplacer("{", "&#123;", "[", "&#91;", `\`, "&#92;")

// asHTML returns HTML that shows text, with nothing that could pass for a cloze, a sound or maths.
func asHTML(text string) string {
	if !chars.MayHaveMarkup(text) {
		return text
	}
	return signs.Replace(html.EscapeString(text))
}

// LeaveOutPictureQuestions empties the rows of cards whose questions differ only in a picture or a
// sound. Without the media, no player could tell those questions apart. It must be given all the
// rows of [Collection.EachRow].
func LeaveOutPictureQuestions(rows []deck.Row) {
	const question, answer, media = 0, 1, 2
	hasMedia := func(row deck.Row) bool { return row.Type == cardType && len(row.Cells) > media }
	first, alike := map[string][]string{}, map[string]bool{}
	for _, row := range rows {
		if !hasMedia(row) {
			continue
		}
		if seen := first[row.Cells[question]]; seen == nil {
			first[row.Cells[question]] = row.Cells
		} else if seen[media] != row.Cells[media] && seen[answer] != row.Cells[answer] {
			alike[row.Cells[question]] = true
		}
	}
	for i, row := range rows {
		if hasMedia(row) && alike[row.Cells[question]] {
			rows[i].Cells, rows[i].Note = nil, deck.MediaOnly
		} else if hasMedia(row) {
			rows[i].Cells = row.Cells[:media]
		}
	}
}
