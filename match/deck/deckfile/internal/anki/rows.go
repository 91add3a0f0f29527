package anki

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/grid"
)

// cardType is the Type of a row that is a card: its question, its answer, and
// the question's HTML if that has media. Any other row is the fields of a note.
const cardType = "card"

// EachRow passes add a row for each card. A note gets one row of its fields instead
// if byFields is set, or if none of its cards can be drawn. Line counts the notes.
func (c *Collection) EachRow(byFields bool, add func(deck.Row) error) error {
	const id, noteType, fields = 0, 2, 6
	var rows []deck.Row
	cards, line := c.cards, 0
	for note, err := range c.db.Rows("notes") {
		if err != nil {
			return err
		}
		if line++; len(note) <= fields || len(c.types) > 2*maxParts {
			return errNotAnki
		}
		for len(cards) > 0 && cards[0].note < note[id].Int {
			cards = cards[1:]
		}
		own := 0
		for own < len(cards) && cards[own].note == note[id].Int {
			own++
		}
		text := note[fields].Text
		// SplitN makes room for as many cells as it is allowed to find.
		cells := strings.SplitN(text, "\x1f", min(strings.Count(text, "\x1f")+1, grid.MaxCells))
		if rows = c.appendRows(rows[:0], c.noteType(note[noteType].Int), cells, cards[:own], byFields); c.work > maxWork {
			return ErrTooBig
		}
		for _, row := range rows {
			row.Line = line
			if err := add(row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Collection) appendRows(rows []deck.Row, t *noteType, cells []string, cards []card, byFields bool) []deck.Row {
	ofFields := deck.Row{Cells: cells, Type: t.key}
	active := slices.IndexFunc(cards, func(each card) bool { return !each.suspended })
	switch {
	case len(cards) == 0:
		return append(rows, ofFields)
	case active < 0:
		return append(rows, deck.Row{Note: deck.Suspended})
	}
	if ofFields.Unit = c.decks[cards[active].deck]; byFields {
		return append(rows, ofFields)
	}

	drawn := c.drawn[:0]
	undrawn, skipped := 0, false
	for _, each := range cards {
		if c.work += len(drawn); c.work > maxWork {
			break
		}
		if each.suspended {
			skipped = true
		} else if f, ok := c.draw(t, cells, each); !ok {
			undrawn++
		} else if !slices.ContainsFunc(drawn, f.reverses) {
			drawn = append(drawn, f)
			rows = append(rows, f.row(c.decks[f.deck]))
		}
	}
	switch c.drawn = drawn; {
	case len(drawn) == 0:
		ofFields.Note = deck.NoTemplate
		return append(rows, ofFields)
	case undrawn > 0:
		rows = append(rows, deck.Row{Note: deck.BlankSide})
	}
	if skipped {
		rows = append(rows, deck.Row{Note: deck.Suspended})
	}
	return rows
}

// reverses reports whether f asks for what another card shows on its front, by
// showing what that one has on its back.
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

// LeaveOutPictureQuestions takes the cells from cards whose questions differ only
// in a picture or a sound, as no one could tell them apart. It must be given all
// the rows of [Collection.EachRow].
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
