package results

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// A sheet is the cells of a worksheet, from its first row on.
type sheet struct {
	name   string
	widths []int // of the columns, in digits
	rows   [][]cell
	frozen int // how many rows stay in sight while the rest scroll
	// setUp sets all that is particular to this sheet, such as how it is printed.
	setUp func(*excelize.File) error
}

type cell struct {
	excelize.Cell
	look   look
	joined int // how many of the cells to its right are part of this cell
}

// text returns a cell that is stored as text, and so is never a formula.
func text(s string) cell { return cell{Cell: excelize.Cell{Value: oneLine(s)}} }

func number(n int) cell { return cell{Cell: excelize.Cell{Value: n}} }

// formula returns a cell that also holds its result, for programs that do not calculate.
func formula[Result float64 | string](expression string, result Result) cell {
	return cell{Cell: excelize.Cell{Formula: expression, Value: result}}
}

func (c cell) as(l look) cell {
	c.look = l
	return c
}

// across returns a row that has only c, spread over so many columns.
func (c cell) across(columns int) []cell {
	c.joined = columns - 1
	return []cell{c}
}

// letterOf returns the name of a column, counted from 0. No sheet here has more than 26.
func letterOf(column int) string { return string(rune('A' + column)) }

// prepare adds the sheet, with all that must be set before its rows are streamed.
func (s sheet) prepare(book *excelize.File) error {
	const (
		a4     = 9
		margin = 0.5 // in inches
	)
	if _, err := book.NewSheet(s.name); err != nil {
		return err
	}
	size := fmt.Sprint("A1:", letterOf(len(s.widths)-1), max(len(s.rows), 1))
	return errors.Join(
		book.SetSheetDimension(s.name, size), // a streaming reader stops where this says
		book.SetPageLayout(s.name, &excelize.PageLayoutOptions{Size: new(a4)}),
		book.SetPageMargins(s.name, &excelize.PageLayoutMarginsOptions{
			Left: new(margin), Right: new(margin), Top: new(margin), Bottom: new(1.5 * margin), Footer: new(margin / 2),
			Horizontally: new(true),
		}),
		s.setUp(book),
	)
}

func (s sheet) write(book *excelize.File, styles map[look]int) error {
	stream, err := book.NewStreamWriter(s.name)
	if err != nil {
		return err
	}
	for i, width := range s.widths {
		err = cmp.Or(err, stream.SetColWidth(i+1, i+1, float64(width)))
	}
	if s.frozen > 0 {
		err = cmp.Or(err, stream.SetPanes(&excelize.Panes{
			Freeze: true, YSplit: s.frozen, TopLeftCell: fmt.Sprint("A", s.frozen+1), ActivePane: "bottomLeft",
		}))
	}
	for i, cells := range s.rows {
		values := make([]any, len(cells)) // excelize takes a row only in this type
		for column, c := range cells {
			c.StyleID = styles[c.look]
			values[column] = c.Cell
			if c.joined > 0 {
				first, last := letterOf(column), letterOf(column+c.joined)
				err = cmp.Or(err, stream.MergeCell(fmt.Sprint(first, i+1), fmt.Sprint(last, i+1)))
			}
		}
		// LibreOffice does not make room for wrapped text by itself.
		height := excelize.RowOpts{Height: float64(heightOf(cells, s.widths))}
		err = cmp.Or(err, stream.SetRow(fmt.Sprint("A", i+1), values, height))
	}
	return cmp.Or(err, stream.Flush())
}
