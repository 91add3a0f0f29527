package zenity

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/guessing/guessing/internal/plain"
)

// Pop-ups do not wrap or scroll their prompts, so text is fitted to a 1366×768
// screen here. The caps also keep it within the limits of a command line.
const (
	maxColumns       = 80
	maxLines         = 30
	maxQuestionLines = 20 // fewer, as Windows wraps these a second time
	maxScrolledLines = 2000
)

// fit returns text cleaned, wrapped and capped.
func fit(text string) string {
	return strings.Join(shorten(wrap(text), maxLines), "\n")
}

// oneLine fits a title or a button's label.
func oneLine(text string) string {
	lines := wrap(text)
	if len(lines) > 1 {
		return lines[0] + "…"
	}
	return lines[0]
}

// wrap cleans text and breaks it into lines, at spaces where it can.
// It returns at least one line.
func wrap(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.ReplaceAll(plain.Text(text), "\t", "    "), "\n") {
		for more := true; more; more = line != "" {
			end := breakAt(line)
			lines = append(lines, strings.TrimRight(line[:end], " "))
			line = strings.TrimLeft(line[end:], " ")
		}
	}
	return lines
}

// breakAt returns how many bytes of line go on the first row.
func breakAt(line string) int {
	used := 0
	for i, r := range line {
		// Marks take no room, but a flood of them must not make an endless row.
		if used += runeColumns(r); used > maxColumns || i > 8*maxColumns {
			for _, gap := range []string{"  ", " "} { // between sentences, or else words
				if at := strings.LastIndex(line[:i+1], gap); at > i/2 {
					return at
				}
			}
			return i
		}
	}
	return len(line)
}

// shorten drops lines from the middle: the end of a prompt holds its question.
func shorten(lines []string, most int) []string {
	if len(lines) <= most {
		return lines
	}
	head := most / 2
	return slices.Concat(lines[:head], []string{"…"}, lines[len(lines)-(most-head-1):])
}

func columns(line string) int {
	n := 0
	for _, r := range line {
		n += runeColumns(r)
	}
	return n
}

// runeColumns is a rough width, which is all that wrapping needs.
func runeColumns(r rune) int {
	switch {
	case unicode.IsMark(r):
		return 0
	case r >= '⺀': // CJK, Hangul and emoji all lie beyond
		return 2
	}
	return 1
}

// numberedRows turns options into the rows of a list. A list returns the text
// of the chosen row, so each row starts with its option's number. Unless rows
// can be tall, a long option takes several.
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
