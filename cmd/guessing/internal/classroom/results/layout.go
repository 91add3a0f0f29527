package results

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// letterOf returns the name of a column, counted from 0. No sheet here has more than 26.
func letterOf(column int) string { return string(rune('A' + column)) }

// prepare adds the sheet, with all that must be set before its rows are streamed: its
// size, its buttons for sorting, the check on points, and how it is printed.
func (s sheet) prepare(book *excelize.File) error {
	if _, err := book.NewSheet(s.name); err != nil {
		return err
	}
	lastRow := s.headerRow() + max(len(s.rows), 1)
	lastCell := fmt.Sprint(letterOf(len(s.columns)-1), lastRow)
	return errors.Join(
		book.SetSheetDimension(s.name, "A1:"+lastCell), // a streaming reader stops where this says
		book.AutoFilter(s.name, fmt.Sprintf("A%d:%s", s.headerRow(), lastCell), nil),
		s.checkPoints(book, lastRow),
		s.setUpPages(book),
	)
}

// checkPoints lets the teacher give only from 0 to 1 point.
func (s sheet) checkPoints(book *excelize.File, lastRow int) error {
	if s.pointsColumn() < 0 {
		return nil
	}
	letter := letterOf(s.pointsColumn())
	check := excelize.NewDataValidation(true)
	check.SetSqref(fmt.Sprintf("%s%d %[1]s%[3]d:%[1]s%[4]d", letter, settingRow, s.headerRow()+1, lastRow))
	check.SetError(excelize.DataValidationErrorStyleStop, words.PointsColumn, words.PointsOutOfRange)
	return errors.Join(
		check.SetRange(0, 1, excelize.DataValidationTypeDecimal, excelize.DataValidationOperatorBetween),
		book.AddDataValidation(s.name, check),
	)
}

func (s sheet) setUpPages(book *excelize.File) error {
	const (
		a4         = 9
		footer     = "&L&A&R&P / &N" // the sheet's name, and the page
		mostBreaks = 1023            // Excel takes no more
	)
	titles := fmt.Sprintf("%s!$1:$%d", s.name, s.headerRow())
	oneWide := &excelize.PageLayoutOptions{Size: new(a4), FitToWidth: new(1), FitToHeight: new(0)}
	err := errors.Join(
		book.SetSheetProps(s.name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		book.SetPageLayout(s.name, oneWide),
		book.SetHeaderFooter(s.name, &excelize.HeaderFooterOptions{OddFooter: footer}),
		book.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", Scope: s.name, RefersTo: titles}),
	)
	for _, row := range s.newPages[:min(len(s.newPages), mostBreaks)] {
		err = cmp.Or(err, book.InsertPageBreak(s.name, fmt.Sprint("A", row)))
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
	firstRow := s.headerRow() + 1
	frozen := &excelize.Panes{
		Freeze: true, YSplit: s.headerRow(), TopLeftCell: fmt.Sprint("A", firstRow), ActivePane: "bottomLeft",
	}
	err = cmp.Or(err, stream.SetPanes(frozen))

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
	if s.setting != "" {
		writeRow(settingRow, 1, s.settingLook, s.settingCells()...)
	}
	writeRow(s.headerRow(), 1, func(column int) look { return s.columns[column].headerLook() }, titles...)
	for i, cells := range s.rows {
		writeRow(firstRow+i, linesOf(cells, widths), func(column int) look { return s.columns[column].look }, cells...)
	}
	return cmp.Or(err, stream.Flush())
}

// settingCells returns the row of the setting: its name, and 0 in the column of points.
func (s sheet) settingCells() []excelize.Cell {
	cells := make([]excelize.Cell, s.pointsColumn()+1)
	cells[0] = text(s.setting)
	cells[s.pointsColumn()] = number(0)
	return cells
}

func (s sheet) settingLook(column int) look {
	if column == s.pointsColumn() {
		return asPointsToGive
	}
	return asSetting
}
