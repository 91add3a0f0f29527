// Package decode is the first stage of the list reader. It turns bytes into text, and refuses a
// file that is not a table in text.
package decode

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// Text reads r as UTF-8 text with LF line ends and no terminal codes.
func Text(r io.Reader, encodingName string, log *note.Log) (string, error) {
	data, err := readAll(r)
	if err != nil {
		return "", err
	}
	if err := refuseDocument(data); err != nil {
		return "", err
	}

	text, err := toUTF8(data, encodingName)
	if err != nil {
		return "", fmt.Errorf("decoding the deck: %w", err)
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	isUTF8 := utf8.ValidString(text)
	if err := refuseNonTable(text, isUTF8); err != nil {
		return "", err
	}
	if !isUTF8 {
		text = guessCodePage(text).decode(text, log)
	}
	if strings.Contains(text, "\ufffd") {
		noteUnreadable(text, log)
	}
	if strings.Contains(text, "\x1b") {
		// Terminal codes are removed before the text is split, because they have semicolons in them.
		const terminalCode = `\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)`
		text = regexp.MustCompile(terminalCode).ReplaceAllString(text, "")
	}
	return text, nil
}

// readAll reads r up to the limit on text. For a file it allocates the room beforehand, so that the
// data is copied only once.
func readAll(r io.Reader) (string, error) {
	var data strings.Builder
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(max(info.Size(), 0), grid.MaxSize+1)))
		}
	}
	if _, err := io.Copy(&data, io.LimitReader(r, grid.MaxSize+1)); err != nil {
		return "", fmt.Errorf("reading the deck: %w", err)
	}
	if data.Len() > grid.MaxSize {
		return "", note.Refuse(note.TooBig, note.TextLimit)
	}
	return data.String(), nil
}

// toUTF8 decodes data as its byte order mark says, or else as the named encoding. With no mark
// and no name, the bytes stay as they are.
func toUTF8(data, encodingName string) (string, error) {
	named, err := EncodingNamed(encodingName)
	if err != nil {
		return "", err
	}
	decoder := unicode.BOMOverride(cmp.Or(named, encoding.Nop).NewDecoder())
	text, hasUTF8Mark := strings.CutPrefix(data, "\ufeff")
	mayHaveOtherMark := data != "" && (data[0] >= 0xfe || data[0] == 0)
	if hasUTF8Mark || named == nil && !mayHaveOtherMark {
		return text, nil // this spares a copy
	}
	if strings.HasPrefix(data, "\xff\xfe\x00\x00") || strings.HasPrefix(data, "\x00\x00\xfe\xff") {
		// BOMOverride does not know the marks of UTF-32.
		decoder = utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewDecoder()
	}
	text, _, err = transform.String(decoder, data)
	return text, err
}

// EncodingNamed returns the encoding of that name, or nil if the name is empty.
func EncodingNamed(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil
	}
	enc, err := htmlindex.Get(name)
	if err != nil { // people also write latin-1
		enc, err = htmlindex.Get(strings.ReplaceAll(name, "-", ""))
	}
	if err != nil || enc == encoding.Replacement {
		const examples = "utf-8, utf-16le, windows-1251, macintosh or shift_jis"
		return nil, fmt.Errorf("--encoding %q is unknown: try a name such as %s", name, examples)
	}
	return enc, nil
}

func noteUnreadable(text string, log *note.Log) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.Contains(line, "\ufffd") {
			log.Add(number, note.Unreadable)
		}
	}
}
