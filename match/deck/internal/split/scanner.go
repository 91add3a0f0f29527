package split

import (
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
)

// A scanner splits text as CSV does, except that a quote which does not enclose
// a whole cell is text. A row's last possible cell takes the rest of its line.
type scanner struct {
	separator separator
	rest      string
	left      int // how much of rest is on the current line
	line      int
}

func (s *scanner) scanRow(r *grid.Row) {
	start := s.rest
	s.left = lineLength(s.rest)
	if s.separator.isTyped() {
		r.Whole = s.rest[:s.left]
	}
	for more := true; more; {
		switch len(r.Cells) {
		case 1:
			r.AfterFirst = s.rest[:s.left]
		case 2:
			at := len(start) - len(s.rest)
			r.Prose = strings.Contains(start[at-1:min(at+1, len(start))], " ") && chars.Filled(s.rest[:s.left])
		}
		var cell string
		cell, more = s.scanCell(r, len(r.Cells) == grid.MaxCells-1 || len(r.Cells) == 1 && s.separator.once)
		r.Cells = append(r.Cells, cell)
	}
	r.Prose = r.Prose && r.Quoted == 0
	if s.line > r.Line {
		r.Swallows = s.eachLineSplits(start[:len(start)-len(s.rest)], len(r.Cells))
	}
	s.rest = strings.TrimPrefix(s.rest, "\n")
	s.line++
}

// scanCell takes a cell and the separator after it, if there is one.
func (s *scanner) scanCell(r *grid.Row, last bool) (cell string, more bool) {
	// Programs put the quote first in the cell. That case needs no search for the separator.
	if !last && s.left > 0 && s.rest[0] == '"' {
		if cell, more, ok := s.scanQuoted(1); ok {
			r.Quoted++
			return cell, more
		}
	}
	start, end := s.left, s.left
	if !last {
		start, end, more = s.separator.find(s.rest[:s.left])
	}
	cell = s.rest[:start]
	open := len(cell) - len(strings.TrimLeft(cell, " "))
	if !last && open > 0 && strings.HasPrefix(cell[open:], `"`) {
		if cell, more, ok := s.scanQuoted(open + 1); ok {
			return cell, more
		}
	}
	s.rest = s.rest[end:]
	s.left -= end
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
	left, breaks := s.left-(from+length+1), 0
	if left < 0 {
		left = lineLength(after)
		breaks = strings.Count(s.rest[from:from+length], "\n")
	}
	start, end, more := s.separator.find(after[:left])
	if chars.Filled(after[:start]) {
		return "", false, false
	}
	cell = s.rest[from : from+length]
	s.rest = after[end:]
	s.left = left - end
	s.line += breaks
	if strings.IndexByte(cell, '"') < 0 {
		return cell, more, true
	}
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
		at += i
		if !strings.HasPrefix(s[at:], `""`) {
			return at
		}
	}
}

// eachLineSplits reports whether each line of raw, with its quotes taken as text, has exactly
// the given number of cells.
func (s *scanner) eachLineSplits(raw string, cells int) bool {
	for line := range strings.SplitSeq(raw, "\n") {
		n := 1
		for _, end, more := s.separator.find(line); more; _, end, more = s.separator.find(line) {
			line = line[end:]
			n++
		}
		if n != cells && (n > 1 || chars.Filled(line)) {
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

// skipLine takes a line as it is.
func (s *scanner) skipLine() (line string) {
	line, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
	return line
}
