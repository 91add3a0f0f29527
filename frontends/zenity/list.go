package zenity

import (
	"strconv"
	"strings"

	"github.com/ncruces/zenity"
)

// A list shows only three rows unless it is given a size. These sizes are in pixels, for the
// default theme of zenity 4.0, which needs the most room. A list with too little room scrolls.
// Windows and macOS ignore the size.
const (
	columnWidth = 8
	lineHeight  = 19
	rowPadding  = 16
	frameHeight = 230
	tallest     = 700
)

func list(prompt string, rows []string, options []zenity.Option) (string, error) {
	defer enlarge(prompt, rows)()
	items := make([]string, len(rows))
	width := 0
	height := frameHeight + lineHeight*(strings.Count(prompt, "\n")+1)
	for i, row := range rows {
		items[i] = inUse().argument(row)
		height += rowPadding
		for line := range strings.SplitSeq(row, "\n") {
			width = max(width, columnWidth*columns(line))
			height += lineHeight
		}
	}
	options = append(options, zenity.Width(uint(max(width+100, 380))), zenity.Height(uint(min(height, tallest))))
	return zenity.List(inUse().listPrompt(prompt), items, options...)
}

// promptLinesAbove returns how many lines a prompt may have above a list with this number of rows.
// It leaves room for at most eleven rows, which is what a Match Game needs.
func promptLinesAbove(rows int) int {
	const usualRowHeight = 26 // in every zenity but 4.0
	const leastRows = 5       // a list does not shrink below that height
	return (tallest - frameHeight - usualRowHeight*min(max(rows, leastRows), 11)) / lineHeight
}

// numberedRows turns options into the rows of a list. A list returns the text of the chosen row, so
// each row starts with its option's number. If tall is false, a row has only one line, and a long
// option takes several rows.
func numberedRows(options []string, tall bool) []string {
	var rows []string
	for i, option := range options {
		number := strconv.Itoa(i + 1)
		lines := shorten(wrap(option), maxLines)
		if tall {
			lines = []string{strings.Join(lines, "\n     ")}
		}
		rows = append(rows, number+") "+lines[0])
		for _, line := range lines[1:] {
			rows = append(rows, number+"… "+line)
		}
	}
	return rows
}

// rowIndex returns the index of the option that row shows, or -1.
func rowIndex(row string) int {
	number, _ := strconv.Atoi(row[:max(0, strings.IndexAny(row, ")…"))])
	return number - 1
}
