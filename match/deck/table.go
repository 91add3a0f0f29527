package deck

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A table is the text of a deck, with what its leading lines say about it.
type table struct {
	text      string // below those lines
	firstLine int
	separator separator

	declared    string // the separator that the file names
	anki, html  bool
	columnNames string // from Anki's #columns
	notFields   [4]int // Anki's own columns, as in ankiColumns, counted from 1
}

var ankiColumns = []string{"#guid column", "#notetype column", "#deck column", "#tags column"}

// newTable takes Excel's "sep=" line and Anki's "#key:value" lines off text.
func newTable(text string) table {
	t := table{text: text, firstLine: 1}
	for t.text != "" {
		line, rest, _ := strings.Cut(t.text, "\n")
		if filled(line) && !t.obey(line) {
			break
		}
		t.text, t.firstLine = rest, t.firstLine+1
	}
	return t
}

// padding is what a spreadsheet adds to a line that is shorter than the others.
const padding = ",;\t| "

// obey reports whether line is a directive, or a comment among them, and
// records what it says.
func (t *table) obey(line string) bool {
	comment := t.anki && strings.HasPrefix(line, "#")
	if quoted, ok := strings.CutPrefix(line, `"`); ok {
		line = strings.Replace(quoted, `"`, "", 1) // as a spreadsheet saves it
	}
	if key, value, _ := strings.Cut(line, "="); strings.EqualFold(key, "sep") && value != "" {
		if _, size := utf8.DecodeRuneInString(value); strings.Trim(value[size:], padding) == "" {
			t.declared = value[:size]
			return true
		}
	}

	key, padded, ok := strings.Cut(line, ":")
	if !ok {
		return comment
	}
	value := strings.Trim(padded, padding)
	switch key = strings.ToLower(strings.TrimSpace(key)); key {
	case "#separator":
		if t.declared = value; value == "" && padded != "" { // a padding character itself
			t.declared = (strings.TrimLeft(padded, " ") + " ")[:1]
		}
	case "#html":
		t.html = strings.EqualFold(value, "true")
	case "#columns":
		t.columnNames = padded
	case "#tags", "#deck", "#notetype", "#if matches": // these only matter to Anki
	default:
		i := slices.Index(ankiColumns, key)
		if i < 0 {
			return comment
		}
		t.notFields[i], _ = strconv.Atoi(value) // no number, no column
	}
	t.anki = true
	return true
}

// isField reports whether column i of r has text for a card.
func (t table) isField(r row, i int) bool {
	if slices.Contains(t.notFields[:], i+1) {
		return false
	}
	if t.html {
		return t.clean(r.cell(i)) != ""
	}
	return filled(r.cell(i))
}
