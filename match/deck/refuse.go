package deck

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

const saveAsText = "save or export it as CSV or plain text"

// refuseDocument knows, by their first bytes, the files that people mistake for
// a text table.
func refuseDocument(data string) error {
	for _, kind := range []struct{ magic, name, wayOut string }{
		{
			"PK\x03\x04", "a workbook, an Anki package or another zip file",
			`in a spreadsheet, save it as CSV; in Anki, export "Notes in Plain Text"`,
		},
		{"\xd0\xcf\x11\xe0", "an Excel workbook or another Office document", saveAsText},
		{"%PDF-", "a PDF", "copy its words into a text file"},
		{`{\rtf`, "rich text (RTF)", saveAsText},
	} {
		if strings.HasPrefix(data, kind.magic) {
			return fmt.Errorf("this is %s, not a text table: %s", kind.name, kind.wayOut)
		}
	}
	return nil
}

// refuseNonTable knows what else would split into nonsense.
func refuseNonTable(text string) error {
	if isBinary(text) {
		return errors.New("this is a binary file, not a text table: " + saveAsText + " (UTF-16 with no byte order mark needs --encoding utf-16le)")
	}
	text = strings.TrimSpace(text)
	if (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text)) {
		return errors.New("this is JSON, not a text table: " + saveAsText)
	}
	// Both ends, because a deck about HTML may well begin with <html>.
	end := strings.ToLower(text[max(0, len(text)-len("</html>")):])
	if strings.HasPrefix(text, "<") && end == "</html>" || strings.HasPrefix(text, "<?xml ") && strings.HasSuffix(end, ">") {
		return errors.New("this is a web page or XML, not a text table: " + saveAsText)
	}
	return nil
}

// isBinary reports whether text has more than a stray control code or two.
// Random bytes have one in ten, and UTF-16 has more.
func isBinary(text string) bool {
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return false
	}
	controls := 0
	for _, b := range []byte(text) {
		if b < ' ' && b != '\t' && b != '\n' && b != '\x1b' {
			controls++
		}
	}
	return controls > 2+len(text)/32
}
