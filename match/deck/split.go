package deck

import (
	"slices"
	"strings"
)

// maxCells is the width of an Excel sheet. A row's last cell takes any more.
const maxCells = 16384

// A row is a line of the table, or several lines where a quote spans them.
type row struct {
	line  int
	cells []string

	afterGap   bool   // a blank row stands above it
	quoted     int    // how many cells a program, not a person, put in quotes
	swallows   bool   // a quote spans lines that could each be a row
	prose      bool   // it has no quotes, and a space follows its second separator
	afterFirst string // all that follows its first separator
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filledCells() (n int) {
	for _, cell := range r.cells {
		if filled(cell) {
			n++
		}
	}
	return n
}

// blank reports whether r holds nothing, or only the rule of a Markdown table.
func (r row) blank() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		return filled(cell) && (!strings.Contains(cell, "---") || strings.Trim(cell, "-: ") != "")
	})
}

// rows yields the rows that are not blank or comments. It reuses their cells.
func (t table) rows(yield func(row) bool) {
	s := scanner{rest: t.text, line: t.firstLine, separator: t.separator}
	var r row
	for gap := false; s.rest != ""; {
		if t.anki && s.rest[0] == '#' {
			_, s.rest, _ = strings.Cut(s.rest, "\n")
			s.line++
			continue
		}
		r = row{line: s.line, cells: r.cells[:0], afterGap: gap}
		s.scanRow(&r)
		if gap = r.blank(); !gap && !yield(r) {
			return
		}
	}
}

// sample returns the first rows, which are enough to tell a table's shape.
func (t table) sample() []row {
	const mostRows, mostBytes = 300, 1 << 20
	t.text = t.text[:min(len(t.text), mostBytes)]
	var rows []row
	for r := range t.rows {
		r.cells = slices.Clone(r.cells)
		if rows = append(rows, r); len(rows) == mostRows {
			break
		}
	}
	return rows
}

// A scanner splits text as CSV does, except that a quote which does not enclose
// a whole cell is text.
type scanner struct {
	separator separator
	rest      string
	left      int // how much of rest is on the current line
	line      int
}

func (s *scanner) scanRow(r *row) {
	start := s.rest
	s.left = lineLength(s.rest)
	for more := true; more; {
		switch len(r.cells) {
		case 1:
			r.afterFirst = s.rest[:s.left]
		case 2:
			at := len(start) - len(s.rest)
			r.prose = strings.Contains(start[at-1:min(at+1, len(start))], " ") && filled(s.rest[:s.left])
		}
		var cell string
		cell, more = s.scanCell(r, len(r.cells) == maxCells-1)
		r.cells = append(r.cells, cell)
	}
	r.prose = r.prose && r.quoted == 0
	if raw := start[:len(start)-len(s.rest)]; s.line > r.line {
		r.swallows = s.eachLineSplits(raw, len(r.cells))
	}
	s.rest = strings.TrimPrefix(s.rest, "\n")
	s.line++
}

// scanCell takes a cell and the separator after it, if there is one.
func (s *scanner) scanCell(r *row, last bool) (cell string, more bool) {
	start, end := s.left, s.left
	if !last {
		start, end, more = s.separator.find(s.rest[:s.left])
	}
	cell = s.rest[:start]
	if open := len(cell) - len(strings.TrimLeft(cell, " ")); !last && strings.HasPrefix(cell[open:], `"`) {
		if cell, more, ok := s.scanQuoted(open + 1); ok {
			if open == 0 {
				r.quoted++
			}
			return cell, more
		}
	}
	s.rest, s.left = s.rest[end:], s.left-end
	return cell, more
}

// scanQuoted is scanCell for a cell whose opening quote ends at from. It takes
// nothing unless the closing quote ends the cell.
func (s *scanner) scanQuoted(from int) (cell string, more, ok bool) {
	length := quotedLength(s.rest[from:])
	if length < 0 {
		return "", false, false
	}
	after := s.rest[from+length+1:]
	left := s.left - (from + length + 1)
	if left < 0 {
		left = lineLength(after)
	}
	start, end, more := s.separator.find(after[:left])
	if filled(after[:start]) {
		return "", false, false
	}
	cell = s.rest[from : from+length]
	s.rest, s.left, s.line = after[end:], left-end, s.line+strings.Count(cell, "\n")
	return strings.ReplaceAll(cell, `""`, `"`), more, true
}

// quotedLength returns the index of the first quote that is not doubled, or -1.
// The opening quote of any later cell ends the search, so searches do not
// overlap, and a file of quotes that never close is still read in linear time.
func quotedLength(s string) int {
	for at := 0; ; at += 2 {
		i := strings.IndexByte(s[at:], '"')
		if i < 0 {
			return -1
		}
		if at += i; !strings.HasPrefix(s[at:], `""`) {
			return at
		}
	}
}

// eachLineSplits reports whether each line of raw, with its quotes taken as
// text, has exactly so many cells.
func (s *scanner) eachLineSplits(raw string, cells int) bool {
	for line := range strings.SplitSeq(raw, "\n") {
		n := 1
		for _, end, more := s.separator.find(line); more; _, end, more = s.separator.find(line) {
			line = line[end:]
			n++
		}
		if n != cells && (n > 1 || filled(line)) {
			return false
		}
	}
	return cells > 1
}

func lineLength(s string) int {
	if i := strings.IndexByte(s, '\n'); i >= 0 {
		return i
	}
	return len(s)
}
