package deckgen

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"
)

// A NoteType is the Anki note type that all notes of a package share.
type NoteType struct {
	Fields    []string
	Templates [][2]string // a front and a back each
	Cloze     bool
}

// A Card is one card of a note.
type Card struct {
	Ord       int
	Deck      string
	Suspended bool
}

// A Note has its fields as HTML.
type Note struct {
	Fields []string
	Cards  []Card
}

// Anki writes a package whose notes have a card each, which asks for the field
// Front. The schema is 11 or 18.
func Anki(tb testing.TB, schema int, names []string, rows [][]string) []byte {
	tb.Helper()
	notes := make([]Note, len(rows))
	for i, row := range rows {
		notes[i] = Note{strings.Split(html.EscapeString(strings.Join(row, "\x1f")), "\x1f"), []Card{{Deck: "Default"}}}
	}
	basic := [2]string{"{{Front}}", "{{FrontSide}}\n\n<hr id=answer>\n\n{{Back}}"}
	return AnkiOf(tb, schema, NoteType{Fields: names, Templates: [][2]string{basic}}, notes...)
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// AnkiOf writes any package. The schema is 11 or 18.
func AnkiOf(tb testing.TB, schema int, t NoteType, notes ...Note) []byte {
	tb.Helper()
	var (
		script strings.Builder
		decks  []string // a deck's id is its index plus 1
	)
	script.WriteString(`begin;
		create table notes (id integer primary key, guid, mid, mod, usn, tags, flds, sfld, csum, flags, data);
		create table cards (id integer primary key, nid, did, ord, mod, usn, type, queue, due,
			ivl, factor, reps, lapses, left, odue, odid, flags, data);`)
	for i, note := range notes {
		fields := quoted(strings.Join(note.Fields, "\x1f"))
		fmt.Fprintf(&script, "insert into notes values (%d, 'g', 7, 0, -1, '', %s, '', 0, 0, '');\n", i+1, fields)
		for _, card := range note.Cards {
			if !slices.Contains(decks, card.Deck) {
				decks = append(decks, card.Deck)
			}
			queue := map[bool]int{true: -1}[card.Suspended]
			const insert = "insert into cards (nid, did, ord, queue, odid, data) values (%d, %d, %d, %d, 0, '');\n"
			fmt.Fprintf(&script, insert, i+1, slices.Index(decks, card.Deck)+1, card.Ord, queue)
		}
	}
	if schema == 11 {
		database, _ := SQLite(tb, script.String()+schema11(tb, t, decks)+"commit;")
		return Zip(tb, map[string]string{"collection.anki2": string(database)})
	}
	database, _ := SQLite(tb, script.String()+schema18(t, decks)+"commit;")
	return Zip(tb, map[string]string{"collection.anki21b": Zstd(tb, database)})
}

func schema11(tb testing.TB, t NoteType, decks []string) string {
	tb.Helper()
	type entry map[string]string
	var model struct {
		Type  int     `json:"type"`
		Flds  []entry `json:"flds"`
		Tmpls []entry `json:"tmpls"`
	}
	model.Type = map[bool]int{true: 1}[t.Cloze]
	for _, name := range t.Fields {
		model.Flds = append(model.Flds, entry{"name": name})
	}
	for _, sides := range t.Templates {
		model.Tmpls = append(model.Tmpls, entry{"qfmt": sides[0], "afmt": sides[1]})
	}
	named := map[int]entry{}
	for i, name := range decks {
		named[i+1] = entry{"name": name}
	}
	modelJSON, err1 := json.Marshal(model)
	decksJSON, err2 := json.Marshal(named)
	must(tb, errors.Join(err1, err2))
	return "create table col (id integer primary key, crt, mod, scm, ver, dty, usn, ls, conf, models, decks);" +
		fmt.Sprintf("insert into col (models, decks) values (%s, %s);",
			quoted(`{"7":`+string(modelJSON)+"}"), quoted(string(decksJSON)))
}

func schema18(t NoteType, decks []string) string {
	var script strings.Builder
	fmt.Fprintf(&script, `create table fields (ntid, ord, name, config, primary key (ntid, ord)) without rowid;
		create table templates (ntid, ord, name, mtime_secs, usn, config, primary key (ntid, ord)) without rowid;
		create table notetypes (id integer primary key, name, mtime_secs, usn, config);
		create table decks (id integer primary key, name);
		insert into notetypes values (7, 'n', 0, 0, x'%s');`, map[bool]string{true: "0801"}[t.Cloze])
	for i, name := range t.Fields {
		fmt.Fprintf(&script, "insert into fields values (7, %d, %s, x'');", i, quoted(name))
	}
	for ord, sides := range t.Templates {
		var config []byte
		for i, side := range sides {
			config = append(binary.AppendUvarint(append(config, byte(i+1)<<3|2), uint64(len(side))), side...)
		}
		fmt.Fprintf(&script, "insert into templates values (7, %d, 't', 0, 0, x'%x');", ord, config)
	}
	for i, name := range decks {
		fmt.Fprintf(&script, "insert into decks values (%d, %s);", i+1, quoted(strings.ReplaceAll(name, "::", "\x1f")))
	}
	return script.String()
}
