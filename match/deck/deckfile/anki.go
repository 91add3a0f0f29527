package deckfile

import (
	"archive/zip"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile/internal/anki"
	"github.com/guessing/guessing/match/deck/internal/note"
)

const (
	maxCollection = 512 << 20
	maxWindow     = 128 << 20 // the most memory that a package's compression may ask for
)

// collection returns the database of an Anki package, or nil. It prefers the newest format: beside
// a new database, the old one holds only a message that asks the user to update Anki.
func (a archive) collection() *zip.File {
	for _, name := range []string{"collection.anki21b", "collection.anki21", "collection.anki2"} {
		if f := a.part(name); f != nil {
			return f
		}
	}
	return nil
}

func readAnki(packed *zip.File, o Options) (Reading, error) {
	file := spool{limit: maxCollection, limitName: note.CollectionLimit}
	defer file.close()
	if err := unpackCollection(&file, packed); err != nil {
		return Reading{}, damaged(err)
	}
	collection, err := anki.Open(file.section(), int64(min(packed.CompressedSize64, maxCollection)))
	if err != nil {
		return Reading{}, damaged(err)
	}
	g := gatherer{progress: o.Progress}
	g.Fields = collection.FieldNames()
	byFields := o.Columns != [2]int{} || o.NoHTML
	if err := collection.EachRow(byFields, g.add); errors.Is(err, anki.ErrTooBig) {
		return Reading{}, tooBig(note.ExpansionLimit)
	} else if err != nil {
		return Reading{}, damaged(err)
	}
	if len(g.Rows) == 0 {
		return Reading{}, refusal(deck.Empty, "")
	}
	anki.LeaveOutPictureQuestions(g.Rows)
	reading, err := g.Read(o.Options)
	reading.Notes = append(reading.Notes, collection.Notes...)
	for _, names := range g.Fields { // the rows of cards have two cells, but any field can be picked
		reading.Width = max(reading.Width, len(names))
	}
	return Reading{Reading: reading}, err
}

func unpackCollection(to io.Writer, collection *zip.File) error {
	if collection.UncompressedSize64 > maxCollection {
		return tooBig(note.CollectionLimit)
	}
	return unpack(collection, func(r io.Reader) error {
		if strings.HasSuffix(partName(collection), "b") {
			decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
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
