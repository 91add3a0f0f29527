package results

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/internal/plain"
)

const (
	tableVersion  = "1"
	header        = "time,name,game,list,outcome,guesses,right,questions,missed,version"
	byteOrderMark = "\uFEFF" // without it, Excel garbles accents
	lineEnd       = "\r\n"
	between       = " | " // stands between two missed questions
)

// openTable returns the CSV file at path, which gets a row for each game of c. It returns the file
// even if there is an error.
func openTable(path string, c *class.Class, o Options) (*file, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil && isLink(path) {
		path = target // or replacing the file would replace the link
	}
	render := func() ([]byte, error) { return rowsOf(c.Games()), nil }
	f := &file{path: path, options: o, render: render, merge: mergeTable}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return f, fmt.Errorf("%s is not a plain file", path)
	}
	found, _ := os.ReadFile(path) // saving reports a file that cannot be read
	if len(found) > 0 && !isTable(found) {
		return f, fmt.Errorf("%s holds something other than this program's results, and is left as it is", path)
	}
	if !utf8.Valid(found) {
		return f, fmt.Errorf("%s is no longer UTF-8, as another program has saved it: name a new file", path)
	}
	return f, nil
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func isTable(content []byte) bool {
	first, _, _ := bytes.Cut(content, []byte("\n"))
	return strings.NewReplacer(byteOrderMark, "", `"`, "", "\r", "").Replace(string(first)) == header
}

// mergeTable returns the table that was found, without the lesson's old rows, and with its new
// rows at the end. Every other line stays as it is. A file that is empty gets a header.
func mergeTable(found, oldRows, newRows []byte) ([]byte, error) {
	if len(found) == 0 {
		return append([]byte(byteOrderMark+header+lineEnd), newRows...), nil
	}
	toRemove := map[string]int{}
	left := 0 // how many of the old rows have not been found yet
	for row := range strings.Lines(string(oldRows)) {
		toRemove[strings.TrimRight(row, lineEnd)]++
		left++
	}
	var table []byte
	for line := range strings.Lines(string(found)) {
		if row := strings.TrimRight(line, lineEnd); toRemove[row] > 0 {
			toRemove[row]--
			left--
		} else {
			table = append(table, line...)
		}
	}
	switch {
	case left > 0 || !isTable(found) || !utf8.Valid(found):
		return nil, errChanged
	case bytes.Equal(oldRows, newRows):
		return found, nil
	case !bytes.HasSuffix(table, []byte("\n")):
		table = append(table, lineEnd...)
	}
	return append(table, newRows...), nil
}

// rowsOf returns a line for each game.
func rowsOf(games []class.Game) []byte {
	var rows []byte
	for _, g := range games {
		cells := []string{
			g.Time.Format(time.DateTime), csvCell(g.Pupil), g.Kind, csvCell(g.List), string(g.Outcome),
			strconv.Itoa(g.Guesses), strconv.Itoa(g.Right), strconv.Itoa(g.Questions),
			csvCell(strings.Join(g.Missed, between)), tableVersion,
		}
		rows = append(rows, strings.Join(cells, ",")+lineEnd...)
	}
	return rows
}

// csvCell returns text as a CSV cell that no spreadsheet takes for a formula, a number or a date.
//
// It quotes every text, because LibreOffice splits an unquoted text at ";". The package
// encoding/csv cannot do that. In countries where ";" is the usual separator, Excel splits there
// even inside quotes, so the text after each ";" is guarded too.
func csvCell(text string) string {
	if oneLine(text) == "" {
		return ""
	}
	pieces := strings.Split(oneLine(text), ";")
	for i, piece := range pieces {
		if isNotPlainlyText(strings.Trim(piece, `" `)) {
			pieces[i] = "'" + piece
		}
	}
	return `"` + strings.ReplaceAll(strings.Join(pieces, ";"), `"`, `""`) + `"`
}

// wordsInNumbers are what a number, a time or a date may have besides digits and
// signs, in the languages of most spreadsheets. Each may be cut to three letters.
var wordsInNumbers = strings.Fields(`e t am pm
	january february march april may june july august september october november december
	januar februar märz mrz mai juni juli oktober dezember
	janvier février mars avril juin juillet août septembre octobre novembre décembre
	enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre`)

// isNotPlainlyText reports whether a spreadsheet might read text as something else.
func isNotPlainlyText(text string) bool {
	text = strings.ToLower(text)
	if strings.IndexAny(text, "=+-@") == 0 || text == "true" || text == "false" {
		return true
	}
	if !strings.ContainsAny(text, "0123456789") {
		return false
	}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		isShortFor := func(whole string) bool {
			return word == whole || len(word) >= 3 && strings.HasPrefix(whole, word)
		}
		if !slices.ContainsFunc(wordsInNumbers, isShortFor) {
			return false
		}
	}
	return true
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain.Text(text)), " ") }
