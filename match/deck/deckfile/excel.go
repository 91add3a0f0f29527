package deckfile

import (
	"archive/zip"
	"fmt"
	"path"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/match/deck"
)

// readExcel reads an .xlsx file.
func readExcel(a archive, o Options) (reading Reading, err error) {
	slim := spool{limit: 2 * maxUnpacked, limitName: maxUnpackedName}
	defer slim.close()
	inMemory, err := copyCellParts(&slim, a)
	if err != nil {
		return Reading{}, damaged(err)
	}

	defer func() {
		if cause := recover(); cause != nil { // excelize trusts some of a file's indexes
			reading, err = Reading{}, refusal(deck.Damaged, fmt.Sprint(cause))
		}
	}()
	book, err := openExcel(&slim, inMemory)
	if book != nil {
		defer func() { _ = book.Close() }() // it only removes temporary files
	}
	if err != nil {
		return Reading{}, damaged(err)
	}
	return readSheets(excelBook{book}.sheets, o)
}

// copyCellParts checks the parts that say what cells show, and makes a workbook
// of those alone. Excelize would load every picture too. It returns the size up
// to which a part can be held in memory, or 0 for excelize's own limit.
func copyCellParts(to *spool, a archive) (inMemory int64, err error) {
	const mostStringElements = 500_000 // each takes hundreds of bytes in memory, however short it is
	var (
		parts []*zip.File
		size  uint64
	)
	for _, f := range a.File {
		if _, needed := excelRecord(partName(f)); needed {
			parts, size = append(parts, f), size+min(f.UncompressedSize64, maxUnpacked+1)
		}
	}
	if size > maxUnpacked {
		return 0, refusal(deck.TooBig, maxUnpackedName)
	}
	w, longestString, mostInARow := zip.NewWriter(to), 0, 0
	for _, f := range parts {
		record, _ := excelRecord(partName(f))
		part, err := checkXML(f, record)
		if err == nil {
			err = w.Copy(f)
		}
		if err != nil {
			return 0, err
		}
		mostInARow = max(mostInARow, part.mostValues)
		if record == "si" {
			longestString = max(longestString, part.longestRecord)
		}
		if record == "si" && part.elements > mostStringElements {
			inMemory = min(int64(f.UncompressedSize64)-1, excelize.StreamChunkSize)
		}
	}
	if int64(longestString)*int64(mostInARow) > 2*maxText { // excelize copies a string for each cell that shares it
		return 0, refusal(deck.TooBig, "128 MiB in a row, if each of its cells were as long as the longest")
	}
	return inMemory, w.Close()
}

// excelRecord reports whether a part is needed, and names its records, if any.
func excelRecord(name string) (record string, needed bool) {
	switch name {
	case "[content_types].xml", "_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml":
		return "", true
	case "xl/sharedstrings.xml":
		return "si", true
	}
	return "row", path.Ext(name) == ".xml" && (path.Dir(name) == "xl/worksheets" || path.Dir(name) == "xl/chartsheets")
}

func openExcel(s *spool, inMemory int64) (*excelize.File, error) {
	// Excel shows its short date as the reader's system likes. This form is clear anywhere.
	options := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: inMemory, ShortDatePattern: "yyyy-mm-dd"}
	if s.file != nil {
		return excelize.OpenFile(s.file.Name(), options)
	}
	return excelize.OpenReader(s.section(), options)
}

type excelBook struct{ *excelize.File }

func (b excelBook) sheets(yield func(sheet, error) bool) {
	for _, name := range b.GetSheetList() {
		visible, err := b.GetSheetVisible(name)
		rows := func(yield func(deck.Row, error) bool) {
			if err := b.eachRow(name, yield); err != nil {
				yield(deck.Row{}, err)
			}
		}
		if !yield(sheet{name: name, hidden: !visible, rows: rows}, err) {
			return
		}
	}
}

func (b excelBook) eachRow(name string, yield func(deck.Row, error) bool) error {
	rows, err := b.Rows(name)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // it only repeats rows.Error
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return err
		}
		if len(cells) > 0 && !yield(deck.Row{Line: line, Cells: slices.Clone(cells)}, nil) { // without its spare room
			return nil
		}
	}
	return rows.Error()
}
