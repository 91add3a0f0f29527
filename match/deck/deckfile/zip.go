package deckfile

import (
	"archive/zip"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// An archive is a zip file, whose parts are known by name.
type archive struct{ *zip.Reader }

// readZip tells the kinds of zip file apart by their parts.
func readZip(file *io.SectionReader, o Options) (Reading, error) {
	a, err := openArchive(file)
	if err != nil {
		return Reading{}, damaged(err)
	}
	if a.isLocked() {
		return Reading{}, refusal(deck.Locked, "")
	}
	mimeType := a.start("mimetype")
	switch {
	case a.collection() != nil && o.Sheet != "":
		return Reading{}, refusal(deck.NotAWorkbook, o.Sheet)
	case a.collection() != nil:
		return readAnki(a.collection(), o)
	case a.part("xl/workbook.xml") != nil:
		return readExcel(a, o)
	case strings.Contains(mimeType, "opendocument.spreadsheet"):
		return readOpenDocument(a, o)
	case a.part("xl/workbook.bin") != nil:
		return Reading{}, refusal(deck.Foreign, note.XLSB)
	case a.part("Index/Document.iwa") != nil:
		return Reading{}, refusal(deck.Foreign, note.IWork)
	case a.part("word/document.xml") != nil, strings.Contains(mimeType, "opendocument.text"):
		return Reading{}, refusal(deck.Foreign, note.Document)
	}
	return Reading{}, refusal(deck.OtherArchive, "")
}

// maxDirectory bounds the list of parts, as each entry takes several times its size in memory.
const maxDirectory = 32 << 20

func openArchive(file *io.SectionReader) (archive, error) {
	metered := &meter{ReaderAt: file, left: maxDirectory}
	r, err := zip.NewReader(metered, file.Size())
	metered.left = math.MaxInt64
	if errors.Is(err, zip.ErrInsecurePath) {
		err = nil // nothing is unpacked by its name
	}
	return archive{r}, err
}

type meter struct {
	io.ReaderAt
	left int64
}

func (m *meter) ReadAt(p []byte, at int64) (int, error) {
	m.left -= int64(len(p))
	if m.left < 0 {
		return 0, tooBig(note.DirectoryLimit)
	}
	return m.ReaderAt.ReadAt(p, at)
}

// partName returns the name of f in small letters and with forward slashes, as some programs write
// capitals or backslashes.
func partName(f *zip.File) string { return strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/")) }

// part returns the part of that name, or nil.
func (a archive) part(name string) *zip.File {
	name = strings.ToLower(name)
	for _, f := range a.File {
		if partName(f) == name {
			return f
		}
	}
	return nil
}

// start returns as much as can be read of the start of a part.
func (a archive) start(name string) string {
	f := a.part(name)
	if f == nil {
		return ""
	}
	var text strings.Builder
	_ = unpack(f, func(r io.Reader) error { // a part that fails says nothing
		_, err := io.CopyN(&text, r, 64<<10)
		return err
	})
	return text.String()
}

func (a archive) isLocked() bool {
	const encrypted = 1
	return slices.ContainsFunc(a.File, func(f *zip.File) bool { return f.Flags&encrypted != 0 }) ||
		strings.Contains(a.start("META-INF/manifest.xml"), ":encryption-data")
}

// unpack lets read have the content of f. Reading past its stated size fails.
func unpack(f *zip.File, read func(io.Reader) error) error {
	r, err := f.Open()
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }() // Close only repeats the error of a read
	return read(r)
}
