package results

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

const workbookVersion = "4"

// workbookOf returns a function that renders the workbook of c. The function returns the same
// bytes until c changes.
func workbookOf(c *class.Class, o Options, began time.Time) func() ([]byte, error) {
	var (
		rendered *class.Summary
		content  []byte
	)
	title := words.ResultsTitle(o.List, o.Activity, o.Direction, began)
	return func() ([]byte, error) {
		summary := c.Summary()
		if summary == rendered {
			return content, nil
		}
		book, err := writeWorkbook(title, sheetsOf(title, c.Test(), summary))
		if err == nil {
			rendered, content = summary, book
		}
		return book, err
	}
}

// mergeWorkbook lets a workbook replace only its own last version, or an empty file.
func mergeWorkbook(found, oldBook, newBook []byte) ([]byte, error) {
	if len(found) > 0 && !bytes.Equal(found, oldBook) {
		return nil, errChanged
	}
	return newBook, nil
}

func writeWorkbook(title string, sheets []sheet) (content []byte, err error) {
	// excelize moves a large sheet to a temporary file, where a kill would leave the pupils' names.
	// Given a folder in which no file can be made, it keeps the sheet in memory.
	book := excelize.NewFile(excelize.Options{TmpDir: os.DevNull})
	defer func() { err = cmp.Or(err, book.Close()) }()
	styles, err := addStyles(book)
	err = errors.Join(err,
		book.SetDefaultFont(font),
		book.SetDocProps(&excelize.DocProperties{Title: oneLine(title), Version: workbookVersion}),
		book.SetSheetName(book.GetSheetName(0), sheets[0].name))
	for _, s := range sheets {
		err = cmp.Or(err, s.prepare(book))
	}
	for _, s := range sheets {
		err = cmp.Or(err, s.write(book, styles))
	}
	if err != nil {
		return nil, err
	}
	buffer, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}
