package decode

import (
	"encoding/json"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/note"
)

// refuseDocument refuses the documents that people mistake for a table in text. It knows them by
// their first bytes.
func refuseDocument(data string) error {
	const officeMagic = "\xd0\xcf\x11\xe0"
	// A locked .xlsx is wrapped in the old Office format, as a stream with this name in UTF-16.
	lockedStream := strings.Join(strings.Split("EncryptedPackage", ""), "\x00")
	switch {
	case strings.HasPrefix(data, "PK\x03\x04"):
		return note.Refuse(note.Archive, "")
	case strings.HasPrefix(data, officeMagic) && strings.Contains(data, lockedStream):
		return note.Refuse(note.Locked, "")
	case strings.HasPrefix(data, officeMagic):
		return note.Refuse(note.OldWorkbook, "")
	case strings.HasPrefix(data, "%PDF-"):
		return note.Refuse(note.Foreign, note.PDF)
	case strings.HasPrefix(data, `{\rtf`):
		return note.Refuse(note.Foreign, note.RTF)
	}
	return nil
}

// refuseNonTable refuses other text that would split into nonsense.
func refuseNonTable(text string, isUTF8 bool) error {
	if isBinary(text, isUTF8) {
		return note.Refuse(note.Binary, "")
	}
	text = strings.TrimSpace(text)
	if (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text)) {
		return note.Refuse(note.Foreign, note.JSON)
	}
	// Both ends are checked, because a deck about HTML may well begin with <html>.
	end := strings.ToLower(text[max(0, len(text)-len("</html>")):])
	isHTML := strings.HasPrefix(text, "<") && end == "</html>"
	isXML := strings.HasPrefix(text, "<?xml ") && strings.HasSuffix(end, ">")
	if isHTML || isXML {
		return note.Refuse(note.Foreign, note.XML)
	}
	return nil
}

// isBinary reports whether text has more than a few stray control codes. One random byte in ten is
// a control code, and UTF-16 has even more of them.
func isBinary(text string, isUTF8 bool) bool {
	if isUTF8 && !strings.Contains(text, "\x00") {
		return false
	}
	controls := 0
	for _, b := range []byte(text) {
		if b < ' ' && b != '\t' && b != '\n' && b != '\x1b' {
			controls++
		}
	}
	const strays, bytesForEachMore = 2, 32
	return controls > strays+len(text)/bytesForEachMore
}
