package results

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

const workbookVersion = "3"

// A sheet is a table. Above it stand its title, a line that explains it, any setting, and
// an empty row. The empty row tells a spreadsheet where the table to be sorted begins.
type sheet struct {
	name, about string
	// setting, if set, is the label of a cell that stands above the column of points.
	setting  string
	columns  []column
	rows     [][]excelize.Cell
	newPages []int // the rows with which a printed page begins
}

const settingRow = 3

func (s sheet) headerRow() int {
	if s.setting != "" {
		return 5
	}
	return 4
}

// nextRow returns the number that the next row of the table will have.
func (s sheet) nextRow() int { return s.headerRow() + len(s.rows) + 1 }

// pointsColumn returns the index of the column of points to give, or -1.
func (s sheet) pointsColumn() int {
	return slices.IndexFunc(s.columns, func(c column) bool { return c.look == asPointsToGive })
}

type column struct {
	title string
	width int // in characters; a column of text grows to hold its cells
	look  look
}

// A look is how the cells of a column are shown.
type look int

const (
	asText look = iota
	asNumber
	asPercent
	asPointsToGive // a number that the teacher may change
	asID           // a number that only formulas need
	asTitle
	asAbout
	asSetting
	asHeader
	asCentredHeader
)

func (c column) headerLook() look {
	if c.look == asText {
		return asHeader
	}
	return asCentredHeader
}

// text returns a cell that is stored as text, and so is never a formula.
func text(s string) excelize.Cell { return excelize.Cell{Value: oneLine(s)} }

func number(n int) excelize.Cell { return excelize.Cell{Value: n} }

// formula returns a cell that also holds its result, for programs that do not calculate.
func formula(expression string, result float64) excelize.Cell {
	return excelize.Cell{Formula: expression, Value: result}
}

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
		book, err := writeWorkbook(title, sheetsOf(c.Test(), summary))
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
		book.SetDocProps(&excelize.DocProperties{Title: oneLine(title), Version: workbookVersion}),
		book.SetSheetName(book.GetSheetName(0), sheets[0].name))
	for _, s := range sheets {
		err = cmp.Or(err, s.prepare(book))
	}
	for _, s := range sheets {
		err = cmp.Or(err, s.write(book, title, styles))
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

func addStyles(book *excelize.File) (map[look]int, error) {
	const textFormat, percentFormat = 49, 9 // built into every spreadsheet
	var (
		ruled   = []excelize.Border{{Type: "bottom", Color: "D0D0D0", Style: 1}}
		wrapped = &excelize.Alignment{Vertical: "top", WrapText: true}
		centred = &excelize.Alignment{Vertical: "top", Horizontal: "center"}
	)
	filled := func(colour string) excelize.Fill {
		return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
	}
	styles := map[look]int{}
	for l, style := range []excelize.Style{
		asText:          {Border: ruled, Alignment: wrapped, NumFmt: textFormat},
		asNumber:        {Border: ruled, Alignment: centred},
		asPercent:       {Border: ruled, Alignment: centred, NumFmt: percentFormat},
		asPointsToGive:  {Border: ruled, Alignment: centred, Fill: filled("FFF2CC"), Font: &excelize.Font{Bold: true}},
		asID:            {Border: ruled, Alignment: centred, Font: &excelize.Font{Color: "808080"}},
		asTitle:         {Font: &excelize.Font{Bold: true, Size: 13}},
		asAbout:         {Font: &excelize.Font{Color: "555555", Size: 10}},
		asSetting:       {Font: &excelize.Font{Bold: true}},
		asHeader:        {Border: ruled, Alignment: wrapped, Fill: filled("E4E5FA"), Font: &excelize.Font{Bold: true}},
		asCentredHeader: {Border: ruled, Alignment: centred, Fill: filled("E4E5FA"), Font: &excelize.Font{Bold: true}},
	} {
		if style.Font != nil {
			style.Font.Family = "Calibri" // as in the cells that name no font
			style.Font.Size = cmp.Or(style.Font.Size, 11)
		}
		id, err := book.NewStyle(&style)
		if err != nil {
			return nil, err
		}
		styles[look(l)] = id
	}
	return styles, nil
}
