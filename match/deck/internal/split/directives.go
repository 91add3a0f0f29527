package split

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
)

// directives are what the leading lines of a file say about the rest.
type directives struct {
	declared    string // the separator that the file declares
	anki        bool
	markup      grid.Markup
	columnNames string // from Anki's #columns
	notFields   [4]int // Anki's own columns, as in ankiColumns, counted from 1
}

var ankiColumns = []string{"#guid column", "#notetype column", "#deck column", "#tags column"}

func (d directives) typeColumn() int { return d.notFields[1] }
func (d directives) deckColumn() int { return d.notFields[2] }

// newText takes Markdown's front matter, Excel's "sep=" line and Anki's "#key:value" lines off content.
func newText(content string) text {
	body := withoutFrontMatter(content)
	t := text{body: body, firstLine: 1 + strings.Count(content[:len(content)-len(body)], "\n")}
	// Remarks may stand before the first of Anki's lines, but if no such line follows, the remarks
	// are rows.
	rest, number := t.body, t.firstLine
	for rest != "" {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		number++
		switch {
		case t.obey(line), !chars.Filled(line) && t.firstLine == number-1:
			t.body, t.firstLine = rest, number
		case chars.Filled(line) && !strings.HasPrefix(line, "#"):
			return t
		}
	}
	return t
}

// padding is what a spreadsheet adds to a line that is shorter than the others.
const padding = ",;\t| "

// obey reports whether line is a directive, or a comment among them, and
// records what it says.
func (d *directives) obey(line string) bool {
	comment := d.anki && strings.HasPrefix(line, "#")
	if quoted, ok := strings.CutPrefix(line, `"`); ok {
		line = strings.Replace(quoted, `"`, "", 1) // as a spreadsheet saves it
	}
	if key, value, _ := strings.Cut(line, "="); strings.EqualFold(key, "sep") && value != "" {
		if _, size := utf8.DecodeRuneInString(value); strings.Trim(value[size:], padding) == "" {
			d.declared = value[:size]
			return true
		}
	}

	key, padded, ok := strings.Cut(line, ":")
	if !ok {
		return comment
	}
	value := strings.Trim(padded, padding)
	key = strings.ToLower(strings.TrimSpace(key))
	switch key {
	case "#separator":
		d.declared = value
		if value == "" && padded != "" { // the separator is itself a padding character
			d.declared = (strings.TrimLeft(padded, " ") + " ")[:1]
		}
	case "#html":
		d.markup = grid.PlainText
		if strings.EqualFold(value, "true") {
			d.markup = grid.HTML
		}
	case "#columns":
		d.columnNames = padded
	case "#tags", "#deck", "#notetype", "#if matches": // these only matter to Anki
	default:
		i := slices.Index(ankiColumns, key)
		if i < 0 {
			return comment
		}
		d.notFields[i], _ = strconv.Atoi(value) // a value that is no number names no column
	}
	d.anki = true
	return true
}
