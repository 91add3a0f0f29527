package class

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/guessing/guessing/internal/plain"
)

const (
	version       = "1"
	header        = "time,name,game,list,outcome,guesses,right,questions,missed,version"
	byteOrderMark = "\uFEFF" // without it, Excel garbles accents
	between       = " | "    // two missed questions
)

func row(at time.Time, name string, g Game) string {
	return strings.Join([]string{
		at.Format(time.DateTime), cell(name), g.Kind, cell(g.List), string(g.Outcome),
		strconv.Itoa(g.Guesses), strconv.Itoa(g.Right), strconv.Itoa(g.Questions), cell(strings.Join(g.Missed, between)), version,
	}, ",") + "\r\n"
}

// cell keeps text from being taken for a formula, a number or a date. It quotes
// every text, which encoding/csv cannot: LibreOffice splits a bare one at ";".
func cell(text string) string {
	if text = oneLine(text); text == "" {
		return ""
	}
	if strings.ContainsAny(text[:1], "=+-@") || strings.ContainsAny(text, "0123456789") && !strings.ContainsFunc(text, unicode.IsLetter) {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain.Text(text)), " ") }

// appendRows adds all of rows to the table at path, or none. It opens the file
// anew each time, as a teacher may have moved or saved it since.
func appendRows(path string, rows []byte) (err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	lead, err := leadIn(file, size)
	if err != nil {
		return err
	}
	_ = file.Chmod(0o600) // for one that was there before; a memory stick may have no such modes
	if _, err = file.Write(append([]byte(lead), rows...)); err != nil {
		_ = os.Truncate(path, size) // or the next try would follow half a row
	}
	return err
}

// leadIn returns what must be added to a table before its next row.
func leadIn(file *os.File, size int64) (string, error) {
	if size == 0 {
		return byteOrderMark + header + "\r\n", nil
	}
	start, last := make([]byte, min(size, 2*int64(len(header)))), make([]byte, 1)
	_, badStart := file.ReadAt(start, 0)
	_, badEnd := file.ReadAt(last, size-1)
	if err := errors.Join(badStart, badEnd); err != nil {
		return "", err
	}
	first, _, _ := bytes.Cut(start, []byte("\n"))
	if strings.NewReplacer(byteOrderMark, "", `"`, "", "\r", "").Replace(string(first)) != header {
		return "", fmt.Errorf("%s holds something other than this program's results, and is left as it is", file.Name())
	}
	if last[0] != '\n' {
		return "\r\n", nil
	}
	return "", nil
}
