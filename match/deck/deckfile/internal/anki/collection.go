// Package anki makes rows of an Anki collection: one for each card, as its
// template shows it. The columns of its tables are numbered from 0.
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

	"github.com/guessing/guessing/match/deck/deckfile/internal/sqlite"
)

const (
	maxParts = 100_000 // fields, templates and decks, of all note types together
	maxCards = 4 << 20
	maxName  = 200 // bytes that are kept of a field's name
)

// ErrTooBig means that the cards would take more time or memory than the limits allow.
var ErrTooBig = errors.New("its cards are too many or too large")

var errNotAnki = errors.New("its tables are not Anki's")

// A Collection is the database of a package, but for its notes, which are streamed.
type Collection struct {
	db     *sqlite.DB
	types  map[int64]*noteType
	decks  map[int64]string
	cards  []card   // by note, and then by ord
	parts  int      // how many of maxParts are taken
	work   int      // bytes and tags of templates that have been drawn
	pieces []string // of the side that is being drawn
	drawn  []face   // of the note that is being drawn
}

type noteType struct {
	key       string // its id, for the rows
	isCloze   bool
	fields    []string
	templates map[int64]*template // by ord
}

type card struct {
	note, deck, ord int64
	suspended       bool
}

// Open reads all but the notes.
func Open(file *io.SectionReader) (*Collection, error) {
	db, err := sqlite.Open(file, file.Size())
	if err != nil {
		return nil, err
	}
	c := &Collection{db: db, types: map[int64]*noteType{}, decks: map[int64]string{}}
	if err = c.readSchema18(); errors.Is(err, sqlite.ErrNoTable) {
		err = c.readSchema11()
	}
	if err != nil {
		return nil, err
	}
	return c, optional(c.readCards())
}

// optional allows for a package from another program, which has only notes and their fields.
func optional(err error) error {
	if errors.Is(err, sqlite.ErrNoTable) {
		return nil
	}
	return err
}

// FieldNames returns those of each type of row.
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

// eachPart visits the rows of a small table, which must have so many columns.
func (c *Collection) eachPart(table string, columns int, visit func([]sqlite.Value)) error {
	for row, err := range c.db.Rows(table) {
		if err != nil {
			return err
		}
		if c.parts++; len(row) < columns || c.parts > maxParts {
			return errNotAnki
		}
		visit(row)
	}
	return nil
}

func short(name string) string { return strings.Clone(name[:min(len(name), maxName)]) }

func (c *Collection) readSchema18() error {
	err := c.eachPart("fields", 3, func(row []sqlite.Value) { // its key sorts them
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
			c.noteType(row[0].Int).templates[row[1].Int] = &template{frontText: protobufField(row[5].Text, 1), backText: protobufField(row[5].Text, 2)}
		})),
		optional(c.eachPart("decks", 2, func(row []sqlite.Value) { c.decks[row[0].Int] = strings.ReplaceAll(row[1].Text, "\x1f", "::") })),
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
		switch wireType := key & 7; {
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
	for id, deck := range names {
		c.decks[id] = deck.Name
	}
	return cmp.Or(err, unreadable)
}

func (c *Collection) readCards() error {
	const note, deck, ord, queue, homeDeck, suspended = 1, 2, 3, 7, 15, -1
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
		c.cards = append(c.cards, card{row[note].Int, cmp.Or(row[homeDeck].Int, row[deck].Int), row[ord].Int, row[queue].Int == suspended})
	}
	slices.SortFunc(c.cards, func(a, b card) int { return cmp.Or(cmp.Compare(a.note, b.note), cmp.Compare(a.ord, b.ord)) })
	return nil
}
