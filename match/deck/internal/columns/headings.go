package columns

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

const longestHeading = 120 // in bytes

var rowNumber = rule.LazyPattern(`^\s*\d+[.)]?\s*$`)

// MarkHeadings returns t with each row under the unit of the heading above it. A
// heading such as "Unit 1 - Family" becomes a remark, though it has a separator in it.
func MarkHeadings(t grid.Table) grid.Table {
	if t.Anki {
		return t
	}
	sample := grid.Sample(t.Rows)
	// If most rows look like headings, they are cards, as in a list of what each chapter is about.
	areCards := rule.Most(rule.Count(sample, isNumberedHeading), len(sample))
	// If blank rows are rare, a single cell after a blank row is a heading, and not a word that
	// lacks its answer.
	gapsAreRare := !rule.Most(rule.Count(sample, func(r *grid.Row) bool { return r.AfterGap }), len(sample))
	isWide := slices.ContainsFunc(sample, func(r *grid.Row) bool { return r.FilledCells() > 2 })
	rows := t.Rows
	t.Rows = func(yield func(*grid.Row) bool) {
		unit, isFirst := "", true
		for r := range rows {
			switch {
			case r.Remark:
				r.IsHeading = strings.HasPrefix(r.Cell(0), "#")
			case !areCards && isNumberedHeading(r):
				r.Remark = r.FilledCells() > 1 // a lone cell is left out in any case
				r.IsHeading = true
			case r.Faults != nil || r.FilledCells() != 1:
			case isFirst || r.AfterGap && gapsAreRare:
				r.IsHeading = true
			case isWide && rowNumber().MatchString(r.Cells[0]):
				continue // the row was numbered in advance, and is empty
			}
			if r.IsHeading {
				unit = headingText(r)
			}
			isFirst = false
			r.Unit = cmp.Or(r.Unit, unit)
			if !yield(r) {
				return
			}
		}
	}
	return t
}

// isNumberedHeading reports whether r is like "Unit 1 - Family", and not like "lesson 1 - lección 1".
func isNumberedHeading(r *grid.Row) bool {
	first := slices.IndexFunc(r.Cells, chars.Filled)
	if first < 0 || r.FilledCells() > 2 {
		return false
	}
	return vocab.BeginsUnit(r.Cells[first]) && !slices.ContainsFunc(r.Cells[first+1:], chars.HasDigit)
}

// headingText returns the name of the unit that r begins, or "" if r is too long for one.
func headingText(r *grid.Row) string {
	text := r.Whole
	if text == "" {
		filled := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !chars.Filled(cell) })
		text = strings.Join(filled, " - ")
	}
	if len(text) > longestHeading {
		return ""
	}
	return strings.Trim(chars.Clean(text), "#*=-:,; ")
}
