// Package anki reads an Anki collection into rows, with one row for each card. The card's template
// decides which fields can be its question and its answer. In this package the columns of Anki's
// tables are numbered from 0.
package anki

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile/internal/sqlite"
	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
)

const (
	maxParts = 100_000 // fields, templates and decks, of all note types together
	maxCards = 4 << 20
	maxName  = 200 // bytes that are kept of a field's name
)

// ErrTooBig means that the cards would take more time or memory than the limits allow.
var ErrTooBig = errors.New("its cards are too many or too large")

var errNotAnki = errors.New("its tables are not Anki's")

// A Collection is the database of a package, except for its notes, which are streamed.
type Collection struct {
	// Notes tell of choices that hold for the whole collection, or for a note type.
	Notes []deck.Note

	db      *sqlite.DB
	types   map[int64]*noteType
	decks   map[int64]string
	cards   []card // sorted by note, and then by ord
	parts   int    // how many of maxParts are taken
	budget  int64  // see [Collection.spend]
	sampled bool   // whether the note types have their samples

	note        note
	front, back side // of the card that is being drawn
}

type noteType struct {
	key       string // the note type's id, which is the Type of its rows
	isCloze   bool
	fields    []string
	templates map[int64]*template // by ord, which is Anki's number for a card's template
	sample    [][]string          // the fields of its first notes
	noted     bool                // whether a note tells of fields that were passed over
}

type card struct {
	note, deck, ord int64
	suspended       bool
}

// Open reads everything of a collection except its notes. The argument packed is the collection's
// size in its package, which sets the limit on the work.
func Open(file *io.SectionReader, packed int64) (*Collection, error) {
	db, err := sqlite.Open(file, file.Size())
	if err != nil {
		return nil, err
	}
	c := &Collection{
		db:     db,
		types:  map[int64]*noteType{},
		decks:  map[int64]string{},
		budget: leastBudget + budgetPerByte*packed,
	}
	err = c.readSchema18()
	if errors.Is(err, sqlite.ErrNoTable) {
		err = c.readSchema11()
	}
	if err != nil {
		return nil, err
	}
	return c, optional(c.readCards())
}

// A small file could ask for any amount of work, so each collection has a budget that depends on
// its packed size. The unit of work is one byte of plain text.
const (
	leastBudget   = 256 << 20
	budgetPerByte = 256
	tagCost       = 16
	markupCost    = 8  // for a byte of HTML
	bracketCost   = 32 // for a byte of text that patterns search for sounds, maths or furigana
	outputCost    = 4  // for a byte of a pair
	fieldRowCost  = 3  // times the cost of a note that is read by its fields
)

// spend takes some work out of the budget, and reports whether there was enough.
func (c *Collection) spend(work int) bool {
	c.budget -= int64(work)
	return c.budget >= 0
}

func (c *Collection) spendOn(cell string) bool { return c.spend(costOf(cell)) }

func costOf(text string) int {
	switch {
	case !chars.MayHaveMarkup(text):
		return len(text)
	case strings.ContainsAny(text, `[\`):
		return bracketCost * len(text)
	}
	return markupCost * len(text)
}

// eachNote visits the notes, in the order of their ids.
func (c *Collection) eachNote(visit func(id int64, t *noteType, fields string) error) error {
	const id, noteType, fields = 0, 2, 6
	for row, err := range c.db.Rows("notes") {
		if err != nil {
			return err
		}
		if len(row) <= fields || len(c.types) > 2*maxParts {
			return errNotAnki
		}
		if err := visit(row[id].Int, c.noteType(row[noteType].Int), row[fields].Text); err != nil {
			return err
		}
	}
	return nil
}

func splitFields(fields string) []string {
	// SplitN makes room for as many cells as it is allowed to find.
	return strings.SplitN(fields, "\x1f", min(strings.Count(fields, "\x1f")+1, grid.MaxCells))
}

// optional ignores the error of a missing table. A package from another program may have only notes
// and their fields.
func optional(err error) error {
	if errors.Is(err, sqlite.ErrNoTable) {
		return nil
	}
	return err
}

// FieldNames returns the names of the fields of each type of row.
func (c *Collection) FieldNames() map[string][]string {
	names := map[string][]string{cardType: {"question", "answer"}}
	for _, t := range c.types {
		names[t.key] = t.fields
	}
	return names
}

func (c *Collection) noteType(id int64) *noteType {
	if c.types[id] == nil {
		c.types[id] = &noteType{key: strconv.FormatInt(id, 10), templates: map[int64]*template{}}
	}
	return c.types[id]
}

// eachPart visits the rows of a small table, which must have the given number of columns.
func (c *Collection) eachPart(table string, columns int, visit func([]sqlite.Value)) error {
	for row, err := range c.db.Rows(table) {
		if err != nil {
			return err
		}
		c.parts++
		if len(row) < columns || c.parts > maxParts {
			return errNotAnki
		}
		visit(row)
	}
	return nil
}

func short(name string) string { return strings.Clone(name[:min(len(name), maxName)]) }

func (c *Collection) readSchema18() error {
	err := c.eachPart("fields", 3, func(row []sqlite.Value) { // the table's key sorts the fields
		t := c.noteType(row[0].Int)
		t.fields = append(t.fields, short(row[2].Text))
	})
	if err != nil {
		return err
	}
	return cmp.Or(
		optional(c.eachPart("notetypes", 5, func(row []sqlite.Value) {
			c.noteType(row[0].Int).isCloze = protobufField(row[4].Text, 1) == "\x01"
		})),
		optional(c.eachPart("templates", 6, func(row []sqlite.Value) {
			front, back := protobufField(row[5].Text, 1), protobufField(row[5].Text, 2)
			c.noteType(row[0].Int).templates[row[1].Int] = &template{frontText: front, backText: back}
		})),
		optional(c.eachPart("decks", 2, func(row []sqlite.Value) {
			c.decks[row[0].Int] = strings.ReplaceAll(row[1].Text, "\x1f", "::")
		})),
	)
}

// protobufField returns the bytes of a message's string or varint, or "" if it has none of that number.
func protobufField(message string, number uint64) string {
	const varint, fixed64, sized, fixed32 = 0, 1, 2, 5 // the wire types
	for rest := []byte(message); ; {
		key, n := binary.Uvarint(rest)
		if n <= 0 {
			return ""
		}
		rest = rest[n:]
		size, n := binary.Uvarint(rest)
		wireType := key & 7
		switch {
		case wireType == fixed64:
			size = 8
		case wireType == fixed32:
			size = 4
		case wireType == varint && n > 0:
			size = uint64(n)
		case wireType == sized && n > 0:
			rest = rest[n:]
		default:
			return ""
		}
		if size > uint64(len(rest)) {
			return ""
		}
		if key>>3 == number {
			return string(rest[:size])
		}
		rest = rest[size:]
	}
}

// readSchema11 reads the JSON in the one row of the table col.
func (c *Collection) readSchema11() error {
	const models, decks = 9, 10
	var (
		types map[int64]struct {
			Type  json.Number
			Flds  []struct{ Name string }
			Tmpls []struct{ Qfmt, Afmt string }
		}
		names map[int64]struct{ Name string }
	)
	unreadable := errNotAnki
	err := c.eachPart("col", models+1, func(row []sqlite.Value) {
		if strings.Count(row[models].Text, "{") <= 10*maxParts { // JSON takes many times its size in memory
			unreadable = json.Unmarshal([]byte(row[models].Text), &types)
		}
		if len(row) > decks && strings.Count(row[decks].Text, "{") <= maxParts {
			_ = json.Unmarshal([]byte(row[decks].Text), &names) // the cards can do without units
		}
	})
	for id, read := range types {
		t := c.noteType(id)
		t.isCloze = read.Type == "1"
		for _, field := range read.Flds {
			t.fields = append(t.fields, short(field.Name))
		}
		for ord, sides := range read.Tmpls {
			t.templates[int64(ord)] = &template{frontText: sides.Qfmt, backText: sides.Afmt}
		}
	}
	for id, named := range names {
		c.decks[id] = named.Name
	}
	return cmp.Or(err, unreadable)
}

func (c *Collection) readCards() error {
	const noteID, deckID, ord, queue, homeDeck, suspended = 1, 2, 3, 7, 15, -1
	for row, err := range c.db.Rows("cards") {
		switch {
		case err != nil:
			return err
		case len(row) <= homeDeck:
			return errNotAnki
		case len(c.cards) == maxCards:
			return ErrTooBig
		}
		if len(c.cards) == cap(c.cards) {
			c.cards = slices.Grow(c.cards, len(c.cards)) // doubling copies them less often than append would
		}
		c.cards = append(c.cards, card{
			note:      row[noteID].Int,
			deck:      cmp.Or(row[homeDeck].Int, row[deckID].Int),
			ord:       row[ord].Int,
			suspended: row[queue].Int == suspended,
		})
	}
	slices.SortFunc(c.cards, func(a, b card) int {
		return cmp.Or(cmp.Compare(a.note, b.note), cmp.Compare(a.ord, b.ord))
	})
	if len(c.cards) > 0 && !slices.ContainsFunc(c.cards, func(each card) bool { return !each.suspended }) {
		c.Notes = append(c.Notes, deck.Note{Kind: deck.AllSuspended})
		for i := range c.cards {
			c.cards[i].suspended = false
		}
	}
	return nil
}
