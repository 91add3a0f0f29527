package deck

import (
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
)

// decode reads r as UTF-8 text with LF line ends and no terminal codes.
func decode(r io.Reader, encodingName string, log *noteLog) (string, error) {
	data, err := readAll(r)
	if err != nil {
		return "", err
	}
	if err := refuseDocument(data); err != nil {
		return "", err
	}

	text, enc := cutBOM(data)
	if len(text) == len(data) { // no byte order mark
		enc, err = encodingNamed(encodingName)
	}
	if enc != nil {
		text, err = enc.NewDecoder().String(text)
	}
	if err != nil {
		return "", fmt.Errorf("decoding the deck: %w", err)
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if err := refuseNonTable(text); err != nil {
		return "", err
	}
	if !utf8.ValidString(text) {
		text = guessCodePage(text).decode(text, log)
	}
	if strings.Contains(text, "\ufffd") {
		noteUnreadable(text, log)
	}
	if strings.Contains(text, "\x1b") {
		// Before splitting, because the codes have semicolons in them.
		const terminalCode = `\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)`
		text = regexp.MustCompile(terminalCode).ReplaceAllString(text, "")
	}
	return text, nil
}

// readAll makes one copy of a file, as it can know the size beforehand.
func readAll(r io.Reader) (string, error) {
	var data strings.Builder
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(max(info.Size(), 0), maxSize+1)))
		}
	}
	if _, err := io.Copy(&data, io.LimitReader(r, maxSize+1)); err != nil {
		return "", fmt.Errorf("reading the deck: %w", err)
	}
	if data.Len() > maxSize {
		return "", refusal(TooBig, "64 MiB")
	}
	return data.String(), nil
}

// cutBOM removes a byte order mark, and returns the encoding that it stands for
// unless that is UTF-8.
func cutBOM(data string) (string, encoding.Encoding) {
	for _, bom := range []struct {
		mark string
		enc  encoding.Encoding
	}{
		{"\xef\xbb\xbf", nil},
		{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	} {
		if rest, ok := strings.CutPrefix(data, bom.mark); ok {
			return rest, bom.enc
		}
	}
	return data, nil
}

// encodingNamed returns nil for no name.
func encodingNamed(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil
	}
	enc, err := htmlindex.Get(name)
	if err != nil { // people also write latin-1
		enc, err = htmlindex.Get(strings.ReplaceAll(name, "-", ""))
	}
	if err != nil || enc == encoding.Replacement {
		return nil, fmt.Errorf("--encoding %q is unknown: try a name such as utf-8, utf-16le, windows-1251, macintosh or shift_jis", name)
	}
	return enc, nil
}

func noteUnreadable(text string, log *noteLog) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.Contains(line, "\ufffd") {
			log.add(number, Unreadable)
		}
	}
}
