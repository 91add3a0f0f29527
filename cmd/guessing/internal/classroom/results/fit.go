package results

import (
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// heightOf returns how many points a row needs in columns of these widths.
func heightOf(cells []cell, widths []int) int {
	const leading, padding = 3, 3
	height := usualSize + leading
	for i, c := range cells {
		text, isText := c.Value.(string)
		if !isText || c.look == asSetting { // which runs on into the empty cells beside it
			continue
		}
		room := -1 // for the indent
		for _, width := range widths[i : i+1+c.joined] {
			room += width
		}
		size := c.look.size()
		height = max(height, linesOf(text, room*usualSize/size)*(size+leading))
	}
	return min(height+padding, excelize.MaxRowHeight)
}

// linesOf returns how many lines a text needs, if it is broken between its words wherever possible.
func linesOf(text string, room int) int {
	lines, used := 1, 0
	for word := range strings.FieldsSeq(text) {
		if used > 0 && used+widthOf(word) > room {
			lines++
			used = 0
		}
		for used += widthOf(word); used > room; used -= room {
			lines++
		}
		used++ // for the space
	}
	return lines
}

// widthOf estimates the width of a text in the usual type, in digits of a column's width. It errs
// on the wide side.
func widthOf(text string) int {
	quarters := 0
	for _, r := range text {
		switch {
		case width.LookupRune(r).Kind() == width.EastAsianWide:
			quarters += 8
		case unicode.IsUpper(r):
			quarters += 5
		default:
			quarters += 4
		}
	}
	return (quarters + 3) / 4
}
