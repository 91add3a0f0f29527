package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

const (
	workbookVersion = "2"
	// Each sheet has its title, a line that explains it, an empty row and its header.
	// The empty row tells a spreadsheet where the table to be sorted begins.
	headerRow = 4
	firstRow  = headerRow + 1
)

// A sheet is a table under a title.
type sheet struct {
	name, about string
	columns     []column
	rows        [][]excelize.Cell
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
		sheets := practiceSheets(summary)
		if c.Test() != nil {
			sheets = testSheets(c.Test(), summary)
		}
		book, err := writeWorkbook(title, sheets)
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

// letterOf returns the name of a column, counted from 0. No sheet here has more than 26.
func letterOf(column int) string { return string(rune('A' + column)) }

// prepare adds the sheet, with all that must be set before its rows are streamed:
// its buttons for sorting, the check on points, and how it is printed.
func (s sheet) prepare(book *excelize.File) error {
	const a4 = 9
	if _, err := book.NewSheet(s.name); err != nil {
		return err
	}
	lastRow := max(headerRow+len(s.rows), firstRow)
	err := errors.Join(
		book.SetSheetDimension(s.name, fmt.Sprintf("A1:%s%d", letterOf(len(s.columns)-1), lastRow)),
		book.AutoFilter(s.name, fmt.Sprintf("A%d:%s%d", headerRow, letterOf(len(s.columns)-1), lastRow), nil),
		book.SetSheetProps(s.name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		book.SetPageLayout(s.name, &excelize.PageLayoutOptions{Size: new(a4), FitToWidth: new(1), FitToHeight: new(0)}),
		book.SetHeaderFooter(s.name, &excelize.HeaderFooterOptions{OddFooter: "&L&A&R&P / &N"}), // the sheet's name, and the page
		book.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", Scope: s.name, RefersTo: fmt.Sprintf("%s!$1:$%d", s.name, headerRow)}),
	)
	for i, c := range s.columns {
		if c.look == asPointsToGive {
			check := excelize.NewDataValidation(true)
			check.SetSqref(fmt.Sprintf("%s%d:%[1]s%[3]d", letterOf(i), firstRow, lastRow))
			check.SetError(excelize.DataValidationErrorStyleStop, words.PointsColumn, words.PointsOutOfRange)
			err = errors.Join(err,
				check.SetRange(0, 1, excelize.DataValidationTypeDecimal, excelize.DataValidationOperatorBetween),
				book.AddDataValidation(s.name, check))
		}
	}
	return err
}

func (s sheet) write(book *excelize.File, title string, styles map[look]int) error {
	stream, err := book.NewStreamWriter(s.name)
	if err != nil {
		return err
	}
	widths := s.widths()
	var titles []excelize.Cell
	for i, c := range s.columns {
		titles = append(titles, text(c.title))
		err = cmp.Or(err, stream.SetColWidth(i+1, i+1, float64(widths[i])))
	}
	err = cmp.Or(err, stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: headerRow, TopLeftCell: fmt.Sprint("A", firstRow), ActivePane: "bottomLeft"}))

	writeRow := func(row, lines int, lookOf func(column int) look, cells ...excelize.Cell) {
		values := make([]any, len(cells)) // excelize takes a row only in this type
		for i, cell := range cells {
			cell.StyleID = styles[lookOf(i)]
			values[i] = cell
		}
		var options excelize.RowOpts
		if lines > 1 { // LibreOffice does not make room for wrapped text by itself
			options.Height = min(float64(lines)*lineHeight, excelize.MaxRowHeight)
		}
		err = cmp.Or(err, stream.SetRow(fmt.Sprint("A", row), values, options))
	}
	writeRow(1, 1, func(int) look { return asTitle }, text(title))
	writeRow(2, 1, func(int) look { return asAbout }, text(s.about))
	writeRow(headerRow, 1, func(column int) look { return s.columns[column].headerLook() }, titles...)
	for i, cells := range s.rows {
		writeRow(firstRow+i, linesOf(cells, widths), func(column int) look { return s.columns[column].look }, cells...)
	}
	return cmp.Or(err, stream.Flush())
}
