package zenity

import (
	"slices"
	"strings"
	"unicode"

	"github.com/guessing/guessing/internal/plain"
)

// Pop-ups do not wrap or scroll their prompts, so text is fitted to a 1366×768
// screen here. The caps also keep it within the limits of a command line.
const (
	maxColumns       = 80
	maxLines         = 22
	maxTitleColumns  = 50
	maxLabelColumns  = 30
	maxQuestionLines = 20 // fewer than maxLines, as Windows wraps a question again
	maxScrolledLines = 2000
)

// fit returns text cleaned, wrapped and limited to the given number of lines.
func fit(text string, lines int) string {
	return strings.Join(shorten(wrap(text), lines), "\n")
}

// oneLine fits a title or a button's label into one line of at most the given number of columns.
func oneLine(text string, most int) string {
	lines := wrap(text)
	end := breakAt(lines[0], most)
	if len(lines) > 1 || end < len(lines[0]) {
		return lines[0][:end] + "…"
	}
	return lines[0]
}

// wrap cleans text and breaks it into lines, at spaces where it can.
// It returns at least one line.
func wrap(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.ReplaceAll(plain.Text(text), "\t", "    "), "\n") {
		for more := true; more; more = line != "" {
			end := breakAt(line, maxColumns)
			lines = append(lines, strings.TrimRight(line[:end], " "))
			line = strings.TrimLeft(line[end:], " ")
		}
	}
	return lines
}

// breakAt returns how many bytes of line fit on a first row of at most the given number of columns.
func breakAt(line string, most int) int {
	used := 0
	for i, r := range line {
		used += runeColumns(r)
		// Marks take no room, but a flood of them must not make an endless row.
		if used > most || i > 8*most {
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
