package deck

import (
	"slices"
	"strings"
	"unicode"
)

// headerReach is how many rows from the top a header may stand.
const headerReach = 20

// findHeader returns the row that names the columns, or the zero row.
func (t table) findHeader(o Options, log *noteLog) *row {
	rows := sample(t.rows)
	first := slices.IndexFunc(rows, func(r *row) bool { return r.filledCells() > 1 })
	if o.NoHeader || first < 0 {
		return new(row)
	}
	if t.anki && !o.Header {
		if _, _, ok := namedSides(rows[first].cells); ok && t.names == nil && isCapitalised(rows[first].cell(0)) {
			log.add(rows[first].line, PossibleHeader)
		}
		return new(row)
	}

	i := firstToNameSides(rows)
	if i >= 0 && !isPreamble(rows, i) {
		log.add(rows[i].line, InnerHeader)
		i = -1
	}
	if i < 0 {
		i = firstLikelyHeader(rows, first)
		if i >= 0 && i+2 >= len(rows) && !o.Header { // without it there would be no deck
			log.add(rows[i].line, PossibleHeader)
			return new(row)
		}
		if i >= 0 && !o.Header {
			log.add(rows[i].line, GuessedHeader)
		}
	}
	if i < 0 && o.Header {
		i = first
	}
	if i < 0 {
		if mayBeHeader(rows[first:]) {
			log.add(rows[first].line, PossibleHeader)
		}
		return new(row)
	}
	for r := range t.rows {
		if r.line >= rows[i].line {
			break
		}
		log.add(r.line, AboveHeader)
	}
	return rows[i]
}

// namedSides returns the columns that cells name as question and answer.
func namedSides(cells []string) (question, answer int, ok bool) {
	index := func(want role) int {
		return slices.IndexFunc(cells, func(cell string) bool { return wordConcept(bareName(cell)).role == want })
	}
	question, answer = index(questionRole), index(answerRole)
	return question, answer, question >= 0 && answer >= 0
}

// firstToNameSides returns the first row within reach that names both sides, or -1.
func firstToNameSides(rows []*row) int {
	return slices.IndexFunc(rows[:min(len(rows), headerReach)], func(r *row) bool {
		_, _, ok := namedSides(r.cells)
		return ok
	})
}

// exportDetail is a remark, a label or a date.
var exportDetail = lazyPattern(`^#|:\s*$|\b(19|20)\d\d\b`)

// isPreamble reports whether the rows above rows[header] are a title or export
// details. They need not be: a deck of opposites has "front,back" among its pairs.
func isPreamble(rows []*row, header int) bool {
	if header == 0 || standsApart(rows, header) {
		return true
	}
	question, answer, _ := namedSides(rows[header].cells)
	isDetail := func(r *row) bool { return slices.ContainsFunc(r.cells, exportDetail().MatchString) }
	isPair := func(r *row) bool {
		return len(r.cells) == len(rows[header].cells) && filled(r.cell(question)) && filled(r.cell(answer))
	}
	return slices.ContainsFunc(rows[:header], isDetail) || !slices.ContainsFunc(rows[:header], isPair)
}

// standsApart reports whether a gap sets rows[i] off from what is above, in a
// table that does not have a gap after every row.
func standsApart(rows []*row, i int) bool {
	return i+1 < len(rows) && rows[i].afterGap && !rows[i+1].afterGap
}

// firstLikelyHeader returns a header that is known by less than the words for
// both sides, or -1. It is the first row that could be a pair, or else one that
// follows a title of a few rows.
func firstLikelyHeader(rows []*row, first int) int {
	const longestTitle = 3
	if first >= headerReach {
		return -1
	}
	if namesColumns(rows[first:]) || isUnlikeItsColumns(rows[first:]) {
		return first
	}
	for i := first + 1; i < min(len(rows), first+longestTitle+1, headerReach); i++ {
		followsTitle := standsApart(rows, i) || rows[i].filledCells() > rows[i-1].filledCells() ||
			slices.ContainsFunc(rows[i-1].cells, exportDetail().MatchString)
		if followsTitle && namesColumns(rows[i:]) {
			return i
		}
	}
	return -1
}

// namesColumns reports whether rows[0] is made of different names for columns,
// and the next rows are not: "Danish,Norwegian" may begin a list of such pairs.
func namesColumns(rows []*row) bool {
	next := rows[1:min(len(rows), 4)]
	return hasDifferentNames(rows[0]) && 2*count(next, hasDifferentNames) <= len(next)
}

func hasDifferentNames(r *row) bool {
	var known []concept
	for _, cell := range r.cells[:min(len(r.cells), judgedColumns)] {
		if c := conceptOf(cell); c.role != unnamed {
			known = append(known, c)
		}
	}
	return 2*len(known) >= min(r.filledCells(), judgedColumns) &&
		slices.ContainsFunc(known, func(c concept) bool { return c != known[0] })
}

// isUnlikeItsColumns reports whether rows[0] has words above a column of
// numbers, or lacks the script that the rest of a column is written in.
func isUnlikeItsColumns(rows []*row) bool {
	const fewest = 3
	top := rows[0]
	if top.filledCells() == 2 && strings.EqualFold(clean(top.cell(0)), clean(top.cell(1))) {
		return false // a loan word, such as "OK"
	}
	for column, cell := range top.cells[:min(len(top.cells), judgedColumns)] {
		below := columnOf(rows[1:], column)
		if len(below) < fewest || !strings.ContainsFunc(cell, unicode.IsLetter) {
			continue
		}
		isNumber := func(s string) bool { return hasDigit(s) && !strings.ContainsFunc(s, unicode.IsLetter) }
		script := mainScript(below[0])
		inScript := func(s string) bool { return hasScript(s, script) }
		if !hasDigit(cell) && count(below, isNumber) == len(below) ||
			script != noScript && !inScript(cell) && !isAcronym(cell) && count(below, inScript) == len(below) {
			return true
		}
	}
	return false
}

// mayBeHeader reports whether rows[0], which is read as a pair, deserves a note.
func mayBeHeader(rows []*row) bool {
	const fewest = 5
	if standsApart(rows, 1) {
		return true
	}
	outstanding := 0
	for column, cell := range rows[0].cells[:min(len(rows[0].cells), judgedColumns)] {
		below := columnOf(rows[1:], column)
		if isCapitalised(cell) && len(below) >= fewest && 10*count(below, isCapitalised) < len(below) {
			outstanding++
		}
	}
	return outstanding == rows[0].filledCells()
}

// columnOf returns the cells of a column that have text.
func columnOf(rows []*row, column int) (cells []string) {
	for _, r := range rows {
		if filled(r.cell(column)) && r.filledCells() > 1 {
			cells = append(cells, r.cell(column))
		}
	}
	return cells
}
