package deckfile

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/guessing/guessing/internal/sqlite"
	"github.com/guessing/guessing/match/deck"
)

const (
	maxCollection     = 512 << 20
	maxCollectionName = "512 MiB when unpacked, without its media"
	maxFields         = 100_000 // of all note types together
)

// collection returns the database of an Anki package, or nil. Beside a newer
// one, an older one only tells old programs to update.
func (a archive) collection() *zip.File {
	for _, name := range []string{"collection.anki21b", "collection.anki21", "collection.anki2"} {
		if f := a.part(name); f != nil {
			return f
		}
	}
	return nil
}

func readAnki(collection *zip.File, o Options) (Reading, error) {
	file := spool{limit: maxCollection, limitName: maxCollectionName}
	defer file.close()
	if err := unpackCollection(&file, collection); err != nil {
		return Reading{}, damaged(err)
	}
	table, err := ankiTable(file.section(), o.Progress)
	if err != nil {
		return Reading{}, damaged(err)
	}
	if len(table.Rows) == 0 {
		return Reading{}, refusal(deck.Empty, "")
	}
	reading, err := table.Read(o.Options)
	return Reading{Reading: reading}, err
}

func unpackCollection(to io.Writer, collection *zip.File) error {
	if collection.UncompressedSize64 > maxCollection {
		return refusal(deck.TooBig, maxCollectionName)
	}
	return unpack(collection, func(r io.Reader) error {
		if strings.HasSuffix(partName(collection), "b") {
			decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
			if err != nil {
				return err
			}
			defer decoder.Close()
			r = decoder
		}
		_, err := io.Copy(to, r)
		return err
	})
}

var errNotAnki = errors.New("its tables are not Anki's")

func ankiTable(file *io.SectionReader, progress func(rows int)) (deck.Table, error) {
	const noteType, fields = 2, 6 // columns of the table notes
	db, err := sqlite.Open(file, file.Size())
	if err != nil {
		return deck.Table{}, err
	}
	var (
		g        = gatherer{progress: progress}
		typeID   int64
		typeName string
	)
	for note, err := range db.Rows("notes") {
		if err != nil {
			return deck.Table{}, err
		}
		if len(note) <= fields {
			return deck.Table{}, errNotAnki
		}
		if id := note[noteType].Int; id != typeID || typeName == "" {
			typeID, typeName = id, strconv.FormatInt(id, 10)
		}
		text := note[fields].Text
		cells := strings.SplitN(text, "\x1f", min(strings.Count(text, "\x1f")+1, maxColumns)) // it makes room for as many as it may find
		if err := g.add(deck.Row{Line: len(g.rows) + 1, Cells: cells, Type: typeName}); err != nil {
			return deck.Table{}, err
		}
	}
	names, err := fieldNames(db)
	if errors.Is(err, sqlite.ErrNoTable) {
		names, err = oldFieldNames(db)
	}
	return deck.Table{Rows: g.rows, Fields: names}, err
}

// fieldNames reads those of each note type in schema 18, whose key sorts them.
func fieldNames(db *sqlite.DB) (map[string][]string, error) {
	const noteType, name = 0, 2 // columns of the table fields
	names, count := map[string][]string{}, 0
	for field, err := range db.Rows("fields") {
		if err != nil {
			return nil, err
		}
		if count++; len(field) <= name || count > maxFields {
			return nil, errNotAnki
		}
		key := strconv.FormatInt(field[noteType].Int, 10)
		text := field[name].Text
		names[key] = append(names[key], strings.Clone(text[:min(len(text), 200)])) // and let the rest of the row go
	}
	return names, nil
}

// oldFieldNames reads them from the JSON of schema 11.
func oldFieldNames(db *sqlite.DB) (map[string][]string, error) {
	const models = 9 // a column of the table col, which has one row
	for col, err := range db.Rows("col") {
		if err != nil {
			return nil, err
		}
		if len(col) <= models || strings.Count(col[models].Text, "{") > 10*maxFields {
			break
		}
		var types map[string]struct{ Flds []struct{ Name string } }
		if json.Unmarshal([]byte(col[models].Text), &types) != nil {
			break
		}
		names := map[string][]string{}
		for key, noteType := range types {
			for _, field := range noteType.Flds {
				names[key] = append(names[key], field.Name)
			}
		}
		return names, nil
	}
	return nil, errNotAnki
}
