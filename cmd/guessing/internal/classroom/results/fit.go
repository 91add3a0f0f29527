package results

import (
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

const (
	widestColumn = 44 // in characters; a longer text is wrapped
	lineHeight   = 15 // in points
)

// widths returns the width of each column, which holds its title and its longest text.
func (s sheet) widths() []int {
	const sortButton = 5 // the width of the sort button beside a title
	widths := make([]int, len(s.columns))
	for i, c := range s.columns {
		widths[i] = max(c.width, len(c.title)+sortButton)
		for _, cells := range s.rows {
			widths[i] = max(widths[i], min(widthOf(cells[i]), widestColumn))
		}
	}
	return widths
}

// linesOf returns how many lines a row needs in columns of these widths.
func linesOf(cells []excelize.Cell, widths []int) int {
	lines := 1
	for i, cell := range cells {
		lines = max(lines, (widthOf(cell)+widths[i]-1)/widths[i])
	}
	return lines
}

// widthOf estimates the width of a cell's text, with a margin for broad letters.
func widthOf(cell excelize.Cell) int {
	text, _ := cell.Value.(string)
	characters := 0
	for _, r := range text {
		characters++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			characters++
		}
	}
	return characters + characters/8
}
