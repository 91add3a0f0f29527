package columns

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

const (
	longestTitle  = 3 // the most rows above a header that lacks the words for both sides
	rowsToCompare = 3 // how many rows below a header must not be made of names too
	// fewestUnlike is the fewest cells that a column needs, for its top cell to be plainly unlike
	// them.
	fewestUnlike = 3
	// fewestLower is the fewest cells that a column needs, for a capital in its top cell to stand
	// out.
	fewestLower    = 5
	mostCapitals   = 10 // the percentage of those cells that may have a capital too
	leastKnown     = 50 // the percentage of a header's titles that must be known, unless two name sides
	shortestKnown  = 3  // the fewest letters in a title that can make a header by itself, unlike "a" or "it"
	longestUnknown = 4  // the most letters in an unknown title that passes for an abbreviation
)

// An evidence is the reason to take a row for the header. A later constant is stronger
// evidence.
type evidence int

const (
	none       evidence = iota
	doubt               // the row is read as a pair, with a note
	belowTitle          // the row has names of columns, and stands below a title
	atTop               // the row is the first, and has such names or is unlike its columns
	bothSides           // the row has the words for question and answer
)

// findHeader returns the row that names the columns, or the zero row.
func findHeader(t grid.Table, o Options, log *note.Log) *grid.Row {
	rows := grid.Sample(t.Rows)
	first := slices.IndexFunc(rows, func(r *grid.Row) bool { return r.FilledCells() > 1 })
	if o.NoHeader || first < 0 || rows[0].Titles { // each Markdown table has its own
		return new(grid.Row)
	}
	if t.Anki && !o.Header {
		if namesSides(rows[first]) && t.Names == nil && chars.IsCapitalised(rows[first].Cell(0)) {
			log.Add(rows[first].Line, note.PossibleHeader)
		}
		return new(grid.Row)
	}

	best, strongest := first, none
	for i := first; i < min(len(rows), grid.HeaderReach); i++ {
		if e := evidenceFor(rows, first, i); e > strongest {
			best, strongest = i, e
		}
	}
	if i := slices.IndexFunc(rows[:min(len(rows), grid.HeaderReach)], namesSides); i >= 0 && strongest < bothSides {
		log.Add(rows[i].Line, note.InnerHeader)
	}
	leavesADeck := best+2 < len(rows)
	switch {
	case o.Header || strongest == bothSides:
	case strongest == none:
		return new(grid.Row)
	case strongest == doubt || !leavesADeck:
		log.Add(rows[best].Line, note.PossibleHeader)
		return new(grid.Row)
	default:
		log.Add(rows[best].Line, note.GuessedHeader)
	}
	return rows[best]
}

// evidenceFor judges rows[i]. The first row that could be a pair is rows[first].
func evidenceFor(rows []*grid.Row, first, i int) evidence {
	below := rows[i:]
	_, _, hasKnownTitle := knownTitle(below)
	switch {
	case namesSides(rows[i]) && isPreamble(rows, i):
		return bothSides
	case i == first && (namesColumns(below) || isUnlikeItsColumns(below) || hasAbbreviatedTitle(below)):
		return atTop
	case i == first && (standsApart(below, 1) || isAllOutstanding(below) || hasKnownTitle):
		return doubt
	case i > first && i <= first+longestTitle && followsTitle(rows, i) && namesColumns(below):
		return belowTitle
	}
	return none
}

func namesSides(r *grid.Row) bool {
	_, _, ok := vocab.Sides(r.Cells)
	return ok
}

// exportDetail is a remark, a label or a date.
var exportDetail = rule.LazyPattern(`^#|:\s*$|\b(19|20)\d\d\b`)

func isDetail(r *grid.Row) bool { return slices.ContainsFunc(r.Cells, exportDetail().MatchString) }

// isPreamble reports whether the rows above rows[header] are a title or the details of an export.
// They may be pairs instead: a deck of opposites can have "front,back" among its pairs.
func isPreamble(rows []*grid.Row, header int) bool {
	if header == 0 || standsApart(rows, header) {
		return true
	}
	question, answer, _ := vocab.Sides(rows[header].Cells)
	isPair := func(r *grid.Row) bool {
		return len(r.Cells) == len(rows[header].Cells) && chars.Filled(r.Cell(question)) && chars.Filled(r.Cell(answer))
	}
	return slices.ContainsFunc(rows[:header], isDetail) || !slices.ContainsFunc(rows[:header], isPair)
}

// standsApart reports whether a gap sets rows[i] off from what is above, in a
// table that does not have a gap after every row.
func standsApart(rows []*grid.Row, i int) bool {
	return i+1 < len(rows) && rows[i].AfterGap && !rows[i+1].AfterGap
}

func followsTitle(rows []*grid.Row, i int) bool {
	return standsApart(rows, i) || rows[i].FilledCells() > rows[i-1].FilledCells() || isDetail(rows[i-1])
}

// namesColumns reports whether rows[0] consists of different names for columns, while the next rows
// do not. The next rows matter because "Danish,Norwegian" may be the first pair in a list of
// languages.
func namesColumns(rows []*grid.Row) bool {
	next := rows[1:min(len(rows), 1+rowsToCompare)]
	return hasDifferentNames(rows[0]) && !rule.Most(rule.Count(next, hasDifferentNames), len(next))
}

func hasDifferentNames(r *grid.Row) bool {
	var known []vocab.Concept
	for _, cell := range judged(r.Cells) {
		if c := vocab.ConceptOf(cell); c.Role != vocab.Unnamed {
			known = append(known, c)
		}
	}
	if len(known) < 2 || known[0] == known[1] && known[0].Role == vocab.QuestionRole {
		return false // "mot" and "Wort" are a card, whatever else is in their row
	}
	differs := func(c vocab.Concept) bool { return c != known[0] }
	isOtherSide := func(c vocab.Concept) bool { return differs(c) && c.IsSide() }
	hasTwoSides := known[0].IsSide() && slices.ContainsFunc(known, isOtherSide)
	languages := slices.DeleteFunc(slices.Clone(known), func(c vocab.Concept) bool { return !c.IsLanguage() })
	hasTwoLanguages := len(slices.Compact(languages)) > 1
	isMostlyKnown := rule.AtLeast(leastKnown, len(known), min(r.FilledCells(), judgedColumns))
	return hasTwoSides || hasTwoLanguages || isMostlyKnown && slices.ContainsFunc(known, differs)
}

// knownTitle looks in rows[0] for a title that means question or answer, or names a language. It
// returns the column of that title, and the column beside it, whose title is unknown.
func knownTitle(rows []*grid.Row) (column, other int, ok bool) {
	cells := judged(rows[0].Cells)
	isTitle := func(column, other int, role vocab.Role) bool {
		c := vocab.ConceptOf(cells[column])
		isListOfSuch := len(rows) > 1 && vocab.ConceptOf(rows[1].Cell(column)).Role == c.Role
		isLongEnough := utf8.RuneCountInString(vocab.BareName(cells[column])) >= shortestKnown
		return (c.Role == role || c.IsLanguage()) && isLongEnough &&
			!isListOfSuch && chars.Filled(cells[other]) && vocab.ConceptOf(cells[other]).Role == vocab.Unnamed
	}
	for left := range len(cells) - 1 {
		if isTitle(left, left+1, vocab.QuestionRole) {
			return left, left + 1, true
		}
		if isTitle(left+1, left, vocab.AnswerRole) {
			return left + 1, left, true
		}
	}
	return 0, 0, false
}

// hasAbbreviatedTitle reports whether rows[0] is like "Question,Rep".
func hasAbbreviatedTitle(rows []*grid.Row) bool {
	column, other, ok := knownTitle(rows)
	if !ok || !chars.IsCapitalised(rows[0].Cells[column]) {
		return false
	}
	isShort := utf8.RuneCountInString(vocab.BareName(rows[0].Cells[other])) <= longestUnknown
	return isShort || !slices.ContainsFunc(columnOf(rows[1:], column), chars.IsCapitalised)
}

// isUnlikeItsColumns reports whether rows[0] has words above a column of
// numbers, or lacks the script that the rest of a column is written in.
func isUnlikeItsColumns(rows []*grid.Row) bool {
	top := rows[0]
	if top.FilledCells() == 2 && strings.EqualFold(chars.Clean(top.Cell(0)), chars.Clean(top.Cell(1))) {
		return false // a loan word, such as "OK"
	}
	for column, cell := range judged(top.Cells) {
		below := columnOf(rows[1:], column)
		if len(below) < fewestUnlike || !strings.ContainsFunc(cell, unicode.IsLetter) {
			continue
		}
		isNumber := func(s string) bool { return chars.HasDigit(s) && !strings.ContainsFunc(s, unicode.IsLetter) }
		script := chars.MainScript(below[0])
		inScript := func(s string) bool { return chars.HasScript(s, script) }
		lacksScript := script != chars.NoScript && !inScript(cell) && !chars.IsAcronym(cell)
		if !chars.HasDigit(cell) && rule.Count(below, isNumber) == len(below) ||
			lacksScript && rule.Count(below, inScript) == len(below) {
			return true
		}
	}
	return false
}

// isAllOutstanding reports whether each cell of rows[0] has a capital, above a column that has hardly any.
func isAllOutstanding(rows []*grid.Row) bool {
	outstanding := 0
	for column, cell := range judged(rows[0].Cells) {
		below := columnOf(rows[1:], column)
		hasFewCapitals := !rule.AtLeast(mostCapitals, rule.Count(below, chars.IsCapitalised), len(below))
		if chars.IsCapitalised(cell) && len(below) >= fewestLower && hasFewCapitals {
			outstanding++
		}
	}
	return outstanding == rows[0].FilledCells()
}

// columnOf returns the cells of a column that have text.
func columnOf(rows []*grid.Row, column int) (cells []string) {
	for _, r := range rows {
		if chars.Filled(r.Cell(column)) && r.FilledCells() > 1 {
			cells = append(cells, r.Cell(column))
		}
	}
	return cells
}
