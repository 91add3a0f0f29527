package split

import (
	"cmp"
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

// The shares of the first rows, in percent, by which a separator is judged.
const (
	leastSplit = 50 // a usual separator must split this share of the rows
	wideEnough = 90 // splitting more than this share earns no higher score
	// If this share of the rows has tabs, the other rows may continue the answer above them.
	leastTabs = 10
)

// A choice is the separator that was found, and any other that would have done.
type choice struct {
	trial
	rival string
}

// findSeparator returns the separator called name or, for no name, the one with
// the best score on the first rows.
func (t text) findSeparator(name string) (choice, error) {
	lines := t.firstLines()
	hasClozes := slices.ContainsFunc(lines, chars.HasCloze) // rows with clozes need no second column
	if name != "" {
		s := named(name)
		if _, _, found := s.find(t.body); !found && !hasClozes {
			return choice{}, note.Refuse(note.MissingSeparator, s.text)
		}
		return choice{trial: trial{separator: s}}, nil
	}

	tab := t.try(named("tab"))
	runsOn := tab.early && tab.paired >= 2 && rule.AtLeast(leastTabs, tab.paired, tab.rows)
	kind := listKind{hasClozes: hasClozes, runsOn: runsOn}
	var trials []trial
	for _, s := range slices.Concat(usualSeparators(), looseSeparators(lines)) {
		tried := t.try(s)
		tried.score = tried.scoreIn(kind)
		if tried.score.reach > 0 {
			trials = append(trials, tried)
		}
		if tried.score.reach == certain {
			break
		}
	}
	if trials == nil {
		return choice{}, note.Refuse(note.NoSeparator, "")
	}
	best := choice{trial: slices.MaxFunc(trials, func(a, b trial) int { return a.score.compare(b.score) })}
	if i := slices.IndexFunc(trials, best.isRivalledBy); i >= 0 {
		best.rival = trials[i].text
	}
	return best, nil
}

// A listKind is what the text as a whole says about its separator.
type listKind struct {
	hasClozes bool // whether the text has clozes, whose "::" and commas are no separators
	runsOn    bool // whether the text has tabs from its start, though not on every line
}

// A trial is how a separator splits the first rows. Its numbers count rows, unless their
// comments say otherwise.
type trial struct {
	separator
	score score

	rows     int
	split    int      // rows that have the separator
	paired   int      // rows that have text in two cells
	even     int      // paired rows that have the most common number of cells
	quoted   int      // cells that are in quotes
	spaced   int      // rows that have a space after the separator
	inNumber int      // rows that have digits on both sides of the separator
	late     int      // rows whose first cell has a plainer separator in it
	cutsMark int      // rows in which the separator is only part of a run of marks
	missed   int      // rows that are not split, though they have the mark with other spacing
	early    bool     // whether the separator splits one of the first two rows
	ragged   bool     // whether the separator leaves a comma hanging from a first cell
	cells    []string // the trimmed cells, which tell whether two separators read alike
}

// plainSeparator matches a typed separator that no one would take for part of a word.
var plainSeparator = rule.LazyPattern(`\pZ[-–—=→]\pZ|: |[-=:>~/|]{2}`)

func (t text) try(s separator) trial {
	t.separator = s
	rows := grid.Sample(t.head().rows)
	// If a row has the words for question and answer, and the rows above it have another width,
	// those rows are a title. They must not count against the separator.
	namesSides := func(r *grid.Row) bool { _, _, ok := vocab.Sides(r.Cells); return ok }
	if i := slices.IndexFunc(rows[:min(len(rows), grid.HeaderReach)], namesSides); i > 0 {
		isAlike := func(r *grid.Row) bool { return len(r.Cells) == len(rows[i].Cells) && r.FilledCells() > 1 }
		if !rule.Most(rule.Count(rows[:i], isAlike), i) {
			rows = rows[i:]
		}
	}
	a := trial{separator: s, rows: len(rows)}
	widths := map[int]int{}
	mark := dashes.Replace(strings.TrimSpace(s.text))
	for i, r := range rows {
		if len(r.Cells) > 1 {
			a.split++
		} else if mark != "" && s.isTyped() && !s.once && hasMark(r.Cells[0], mark) {
			a.missed++
		}
		if r.FilledCells() > 1 {
			widths[len(r.Cells)]++
			a.even = max(a.even, widths[len(r.Cells)])
			a.early = a.early || i < 2
			a.takePair(r, mark)
		}
	}
	return a
}

func (a *trial) takePair(r *grid.Row, mark string) {
	first, second := r.Cells[0], r.Cells[1]
	before, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(first))
	after, _ := utf8.DecodeRuneInString(strings.TrimSpace(second))
	countIf := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	a.paired++
	a.quoted += r.Quoted
	isBare := r.Quoted == 0 // what stands inside quotes is meant to be there
	a.ragged = a.ragged || isBare && (strings.HasSuffix(first, ",") || strings.HasSuffix(first, ";"))
	countIf(&a.spaced, strings.HasPrefix(second, " "))
	countIf(&a.inNumber, unicode.IsDigit(before) && unicode.IsDigit(after))
	countIf(&a.late, !a.isTyped() && strings.HasPrefix(second, " ") && plainSeparator().MatchString(first))
	countIf(&a.cutsMark, isBare && mark != "" && (second == "" || strings.HasSuffix(first, mark)))
	for _, cell := range r.Cells {
		a.cells = append(a.cells, strings.TrimSpace(cell))
	}
}

// isProse reports whether a is the trial of a comma or semicolon with a space after it, as in
// a sentence.
func (a trial) isProse() bool {
	return (a.text == "," || a.text == ";") && a.spaced == a.paired && a.quoted == 0
}

// A score ranks a separator. Its fields are compared in order, and a tie goes to
// the separator that was tried first.
type score struct {
	reach  int // the share of rows that it splits, in percent; 0 rules it out
	trust  trust
	even   float64 // the share of rows that it gives one width
	quoted int     // quotes enclose whole cells only under the right separator
}

func (s score) compare(other score) int {
	return cmp.Or(s.reach-other.reach, int(s.trust-other.trust), cmp.Compare(s.even, other.even), s.quoted-other.quoted)
}

// The reaches that are not measured.
const (
	lastResort = 1
	runOnTabs  = rule.NearlyAllShare - 1 // any separator that splits nearly all rows is better
	certain    = 100
)

// A trust says how likely it is that a mark was meant as a separator.
type trust int

const (
	doubtful trust = iota // it seems to be part of a card
	loose
	commaOfProse
	usual
)

func (a trial) scoreIn(list listKind) score {
	return score{a.reachIn(list), a.trust(), float64(a.even) / float64(max(a.rows, 1)), a.quoted}
}

func (a trial) reachIn(list listKind) int {
	isTab := a.text == "\t"
	reach := min(100*a.paired/max(a.rows, 1), wideEnough)
	switch {
	case isTab && (a.even == a.rows && a.rows > 0 || list.hasClozes && a.split > 0):
		return certain // unlike the others, a tab is never part of a sentence
	case isTab && list.hasClozes:
		return lastResort
	case isTab && list.runsOn:
		return max(reach, runOnTabs)
	case list.hasClozes && (a.even < a.rows || a.isProse() || a.isTyped()), list.runsOn && (a.once || a.isProse()):
		return 0
	case a.once && !rule.NearlyAll(a.paired, a.rows), a.paired == 0, !rule.AtLeast(leastSplit, a.split, a.rows):
		return 0
	case a.once && a.ragged:
		return lastResort
	}
	return max(reach, lastResort)
}

func (a trial) trust() trust {
	mostly := func(n int) bool { return rule.NearlyAll(n, a.paired) }
	isOfArithmetic := slices.Contains([]string{",", " - ", ": "}, a.text)
	switch {
	case a.once:
		return loose
	case a.isProse() && mostly(a.late), isOfArithmetic && mostly(a.inNumber) && a.hasEquals():
		return doubtful
	case a.text == "|" && a.even == a.rows:
		// A bar that splits every row evenly is the file's separator, whatever the cells end in.
		return usual
	case a.isTyped() && (a.ragged || a.missed > 0 || mostly(a.cutsMark)):
		return doubtful
	case a.isProse() && a.text == ",":
		return commaOfProse
	}
	return usual
}

// hasEquals reports whether the rows are sums or measures, which are split at their "=".
func (a trial) hasEquals() bool {
	return rule.NearlyAll(rule.Count(a.cells, func(cell string) bool { return strings.Contains(cell, "=") }), a.paired)
}

// isRivalledBy reports whether a usual separator could be the right one instead of a.
func (a trial) isRivalledBy(b trial) bool {
	asEven := cmp.Or(cmp.Compare(b.score.even, a.score.even), b.quoted-a.quoted) >= 0
	plausible := b.text == "\t" || a.text != "\t" && asEven && (!b.isProse() || !a.isTyped())
	return plausible && !b.once && b.paired > 0 && !slices.Equal(a.cells, b.cells)
}
