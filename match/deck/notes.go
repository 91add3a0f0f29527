package deck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A noteLog gathers notes, and sums up those that differ only in their line.
type noteLog []note

type note struct {
	text  string
	lines []int // the first few
	more  int
}

func (log *noteLog) add(line int, text string) {
	const listed = 8
	i := slices.IndexFunc(*log, func(n note) bool { return n.text == text })
	if i < 0 {
		*log = append(*log, note{text: text, lines: []int{line}})
	} else if n := &(*log)[i]; len(n.lines) < listed {
		n.lines = append(n.lines, line)
	} else {
		n.more++
	}
}

// notes returns the notes in the order of their first lines.
func (log *noteLog) notes() []string {
	slices.SortStableFunc(*log, func(a, b note) int { return a.lines[0] - b.lines[0] })
	var notes []string
	for _, n := range *log {
		notes = append(notes, n.where()+": "+n.text)
	}
	return notes
}

func (n note) where() string {
	var lines []string
	for _, line := range n.lines {
		lines = append(lines, strconv.Itoa(line))
	}
	switch {
	case len(lines) == 1:
		return "line " + lines[0]
	case n.more == 0:
		return "lines " + strings.Join(lines, ", ")
	}
	return fmt.Sprintf("lines %s and %d more", strings.Join(lines, ", "), n.more)
}
