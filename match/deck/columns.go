package deck

import (
	"errors"
	"fmt"
	"slices"
)

// A layout says where in a table the pairs are. Its columns count from 0.
type layout struct {
	question, answer int
	accounted        int  // the header or the user has spoken for the columns before this
	rejoin           bool // a second separator on a line may be part of the answer
	headerLine       int  // 0 if there is no header
	header           Pair
	rows             int
}

func (t table) findLayout(o Options, log *noteLog) (layout, error) {
	header := t.findHeaderRow(o.Header, log)
	l := layout{headerLine: header.line}
	names := header
	if t.columnNames != "" {
		(&scanner{rest: t.columnNames, separator: t.separator}).scanRow(&names)
	}

	s := t.survey(l.headerLine)
	l.rows = s.rows
	var ok bool
	if o.Columns != [2]int{} {
		if last := max(o.Columns[0], o.Columns[1]); last > len(s.filled) {
			return l, fmt.Errorf("--columns asks for column %d, but the rows have only %d", last, len(s.filled))
		}
		l.question, l.answer, l.accounted = o.Columns[0]-1, o.Columns[1]-1, maxCells
	} else if l.question, l.answer, ok = namedColumns(names); ok {
		l.accounted = len(names.cells)
	} else if l.question, l.answer, ok = s.firstTwo(); !ok {
		return l, errors.New("no pairs found, as only one column has text: put each answer beside its question, or try --separator")
	}
	l.rejoin = l.question == 0 && l.answer == 1 && l.accounted <= 2 && (s.hasTwoCells || l.accounted == 2)
	l.header = t.pair(header, l)
	return l, nil
}

// findHeaderRow returns the header, or the zero row.
func (t table) findHeaderRow(promised bool, log *noteLog) row {
	rows := t.sample()
	i := findHeader(rows)
	if i >= 0 && !isPreamble(rows, i) {
		log.add(rows[i].line, "read as a pair, though it looks like a header; if it is one, put a blank line above it")
		i = -1
	}
	if i < 0 && promised {
		i = slices.IndexFunc(rows, func(r row) bool { return r.filledCells() > 1 })
	}
	if i < 0 {
		if standsApart(rows, 1) && rows[0].filledCells() > 1 {
			log.add(rows[0].line, "read as a pair, though it stands apart like a title; --header skips it")
		}
		return row{}
	}
	for _, above := range rows[:i] {
		log.add(above.line, "skipped, as it stands above the header")
	}
	return rows[i]
}

// A survey counts what the rows below the header hold.
type survey struct {
	rows        int
	filled      []int // for each column, the rows that have text in it
	hasTwoCells bool  // some row does: a spreadsheet would have padded it
}

func (t table) survey(headerLine int) (s survey) {
	for r := range t.rows {
		if r.line <= headerLine {
			continue
		}
		s.rows++
		s.hasTwoCells = s.hasTwoCells || len(r.cells) == 2
		for i := range r.cells {
			if i == len(s.filled) {
				s.filled = append(s.filled, 0)
			}
			if t.isField(r, i) {
				s.filled[i]++
			}
		}
	}
	return s
}

// firstTwo returns the first two columns that are mostly filled or, in a table
// with many gaps, the two fullest.
func (s survey) firstTwo() (first, second int, ok bool) {
	counts := slices.Sorted(slices.Values(s.filled))
	if len(counts) < 2 || counts[len(counts)-2] == 0 {
		return 0, 1, s.rows == 0
	}
	enough := min(counts[len(counts)-2], s.rows/2+1)
	isEnough := func(count int) bool { return count >= enough }
	first = slices.IndexFunc(s.filled, isEnough)
	return first, first + 1 + slices.IndexFunc(s.filled[first+1:], isEnough), true
}
