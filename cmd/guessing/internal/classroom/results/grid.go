package results

import (
	"errors"
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A grid is a sheet that can be sorted. Above its columns stand its title, a line that explains it,
// any setting, and an empty row. The empty row tells a spreadsheet where the part to be sorted begins.
type grid struct {
	name, about string
	// setting, if set, is the label of a cell that stands above the column of points.
	setting string
	columns []column
	rows    [][]cell
}

type column struct {
	title string
	width int // in digits; a longer text is wrapped
	look  look
}

const settingRow = 3

func (g grid) headerRow() int {
	if g.setting != "" {
		return 5
	}
	return 4
}

// nextRow returns the number that the next row will have.
func (g grid) nextRow() int { return g.headerRow() + len(g.rows) + 1 }

// pointsColumn returns the index of the column of points to give, or -1.
func (g grid) pointsColumn() int {
	return slices.IndexFunc(g.columns, func(c column) bool { return c.look == asPointsToGive })
}

func (g grid) sheet(title string) sheet {
	s := sheet{name: g.name, frozen: g.headerRow(), setUp: g.setUp}
	s.rows = [][]cell{text(title).as(asTitle).across(len(g.columns)), text(g.about).as(asAbout).across(len(g.columns))}
	if g.setting != "" {
		setting := slices.Repeat([]cell{{look: asSetting}}, g.pointsColumn())
		setting[0] = text(g.setting).as(asSetting)
		s.rows = append(s.rows, append(setting, number(0).as(asPointsToGive)))
	}
	var header []cell
	for _, c := range g.columns {
		s.widths = append(s.widths, c.width)
		if c.look == asText {
			header = append(header, text(c.title).as(asHeader))
		} else {
			header = append(header, text(c.title).as(asCentredHeader))
		}
	}
	s.rows = append(s.rows, nil, header)
	for _, row := range g.rows {
		for i, c := range g.columns {
			row[i].look = c.look
		}
		s.rows = append(s.rows, row)
	}
	return s
}

// setUp adds the buttons for sorting and the check on points, and says how the grid is printed.
func (g grid) setUp(book *excelize.File) error {
	const footer = "&L&A&R&P / &N" // the sheet's name, and the page
	lastRow := g.headerRow() + max(len(g.rows), 1)
	titles := fmt.Sprintf("%s!$1:$%d", g.name, g.headerRow())
	layout := &excelize.PageLayoutOptions{Orientation: new(g.orientation()), FitToWidth: new(1), FitToHeight: new(0)}
	return errors.Join(
		book.AutoFilter(g.name, fmt.Sprintf("A%d:%s%d", g.headerRow(), letterOf(len(g.columns)-1), lastRow), nil),
		g.checkPoints(book, lastRow),
		book.SetSheetProps(g.name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		book.SetPageLayout(g.name, layout),
		book.SetHeaderFooter(g.name, &excelize.HeaderFooterOptions{OddFooter: footer}),
		book.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", Scope: g.name, RefersTo: titles}),
	)
}

// orientation turns the page on its side if the grid would have to be shrunk otherwise.
func (g grid) orientation() string {
	const uprightPage = 85 // digits
	width := 0
	for _, c := range g.columns {
		width += c.width
	}
	if width > uprightPage {
		return "landscape"
	}
	return "portrait"
}

// checkPoints lets the teacher give only from 0 to 1 point.
func (g grid) checkPoints(book *excelize.File, lastRow int) error {
	if g.pointsColumn() < 0 {
		return nil
	}
	letter := letterOf(g.pointsColumn())
	check := excelize.NewDataValidation(true)
	check.SetSqref(fmt.Sprintf("%s%d %[1]s%[3]d:%[1]s%[4]d", letter, settingRow, g.headerRow()+1, lastRow))
	check.SetError(excelize.DataValidationErrorStyleStop, words.PointsColumn, words.PointsOutOfRange)
	return errors.Join(
		check.SetRange(0, 1, excelize.DataValidationTypeDecimal, excelize.DataValidationOperatorBetween),
		book.AddDataValidation(g.name, check),
	)
}
