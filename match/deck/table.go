package deck

import (
	"slices"
	"strconv"
	"strings"
)

// A table is the text of a deck, with what its leading lines say about it.
type table struct {
	text      string // below those lines
	firstLine int
	separator separator

	declared    string // the separator that the file names
	anki, html  bool
	columnNames string // from Anki's #columns
	notFields   []int  // Anki's own columns, counted from 0
}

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

// obey reports whether line is a directive, and records what it says.
func (t *table) obey(line string) bool {
	if quoted, ok := strings.CutPrefix(line, `"`); ok && !strings.HasPrefix(quoted, "# ") {
		line = strings.Replace(quoted, `"`, "", 1) // as a spreadsheet saves it
	} else if t.anki && strings.HasPrefix(line, "#") && !strings.Contains(line, ":") {
		return true // a comment among the directives
	}
	if key, value, _ := strings.Cut(line, "="); strings.EqualFold(key, "sep") && value != "" && strings.Trim(value[1:], padding) == "" {
		t.declared = value[:1]
		return true
	}

	key, padded, ok := strings.Cut(line, ":")
	if !ok {
		return false
	}
	value := strings.Trim(padded, padding)
	switch strings.ToLower(strings.TrimSpace(key)) {
	case "#separator":
		if t.declared = value; value == "" && padded != "" { // a padding character itself
			t.declared = (strings.TrimLeft(padded, " ") + " ")[:1]
		}
	case "#html":
		t.html = strings.EqualFold(value, "true")
	case "#columns":
		t.columnNames = padded
	case "#guid column", "#notetype column", "#deck column", "#tags column":
		if n, err := strconv.Atoi(value); err == nil && n > 0 && n <= maxCells && !slices.Contains(t.notFields, n-1) {
			t.notFields = append(t.notFields, n-1)
		}
	case "#tags", "#deck", "#notetype", "#if matches": // these only matter to Anki
	default:
		return false
	}
	t.anki = true
	return true
}

// isField reports whether column i of r has text for a card.
func (t table) isField(r row, i int) bool {
	if slices.Contains(t.notFields, i) {
		return false
	}
	if t.html {
		return t.clean(r.cell(i)) != ""
	}
	return filled(r.cell(i))
}
