package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// findSeparator returns the separator called name or, for no name, the one that
// best splits the first rows.
func (t text) findSeparator(name string, log *noteLog) (separator, error) {
	lines := t.firstLines()
	hasClozes := slices.ContainsFunc(lines, hasCloze) // these need no second column
	if name != "" {
		s := named(name)
		if !strings.Contains(t.body, s.text) && !hasClozes {
			return s, refusal(MissingSeparator, s.text)
		}
		return s, nil
	}

	tab := t.try(named("tab"))
	if tab.evenness == 1 {
		return tab.separator, nil // unlike the others, a tab is never part of a sentence
	}
	usual := t.tryAll(usualSeparators(), trial.convinces)
	best := bestOf(usual)
	if hasClozes && (tab.split > 0 || best.evenness < 1 || best.prose || best.isTyped()) || tab.runsOn(best) {
		return tab.separator, nil
	}

	var loose []trial
	if best.paired < best.rows || best.prose || best.isTyped() || best.rows == 0 {
		loose = t.tryAll(looseSeparators(lines), func(a trial) bool { return nearlyAll(a.paired, a.rows) })
	}
	for _, rival := range slices.Concat(usual, loose) {
		if rival.displaces(best) {
			best = rival
		}
	}
	if best.rows == 0 {
		return separator{}, refusal(NoSeparator, "")
	}
	if best.once {
		log.addChoice(t.firstLine, GuessedSeparator, best.description())
	} else if i := slices.IndexFunc(usual, best.doubts); i >= 0 {
		log.addChoice(t.firstLine, RivalSeparator, best.text, usual[i].text)
	}
	return best.separator, nil
}

// A trial is how well a separator splits the first rows.
type trial struct {
	separator
	rows      int
	split     int     // the rows that have the separator
	paired    int     // those that have text in two cells
	evenness  float64 // the share of rows that have the most common width, and a pair
	quoted    int
	prose     bool     // it is a comma or semicolon with a space after it, as in a sentence
	early     bool     // it splits one of the first two rows
	ragged    bool     // it leaves a comma or a mark hanging from a first cell
	questions int      // the length of all the first cells
	cells     []string // trimmed, to tell whether two separators read alike
}

func (t text) tryAll(separators []separator, keep func(trial) bool) (trials []trial) {
	for _, s := range separators {
		if tried := t.try(s); keep(tried) {
			trials = append(trials, tried)
		}
	}
	return trials
}

func (t text) try(s separator) trial {
	t.separator = s
	rows := sample(t.head().rows)
	if i := firstToNameSides(rows); i > 0 && isPreamble(rows, i) {
		rows = rows[i:]
	}
	result := trial{separator: s, rows: len(rows)}
	widths, spaced := map[int]int{}, 0
	for i, r := range rows {
		if len(r.cells) > 1 {
			result.split++
		}
		if r.filledCells() < 2 {
			continue
		}
		result.paired++
		widths[len(r.cells)]++
		result.evenness = max(result.evenness, float64(widths[len(r.cells)])/float64(len(rows)))
		result.quoted += r.quoted
		result.early = result.early || i < 2
		result.ragged = result.ragged || strings.HasSuffix(r.cells[0], ",") || strings.HasSuffix(r.cells[0], ";")
		result.questions += len(r.cells[0])
		if strings.HasPrefix(r.cells[1], " ") {
			spaced++
		}
		for _, cell := range r.cells {
			result.cells = append(result.cells, strings.TrimSpace(cell))
		}
	}
	result.prose = (s.text == "," || s.text == ";") && spaced == result.paired && result.quoted == 0
	return result
}

func (a trial) convinces() bool { return a.evenness > 0 && 2*a.split >= a.rows }

// bestOf returns the zero trial for none.
func bestOf(trials []trial) trial {
	if len(trials) == 0 {
		return trial{}
	}
	return slices.MaxFunc(trials, trial.compare)
}

// compare breaks a tie by quotes, which enclose whole cells only under the
// right separator.
func (a trial) compare(b trial) int {
	return cmp.Or(cmp.Compare(a.evenness, b.evenness), cmp.Compare(a.quoted, b.quoted))
}

// runsOn reports whether a, the trial of the tab, is of a list whose answers run
// over several lines, so that best only found the commas in those.
func (a trial) runsOn(best trial) bool {
	return a.early && a.paired >= 2 && 10*a.paired >= a.rows && (best.prose || !nearlyAll(best.paired, best.rows))
}

// displaces reports whether a is the separator, though best splits more evenly.
func (a trial) displaces(best trial) bool {
	// "cheese: Käse", "spoon:Löffel", or "::" where best only found one of its colons.
	sameMark := a.once && best.isTyped() && strings.Contains(a.text, strings.TrimSpace(dashes.Replace(best.text)))
	switch {
	case best.rows == 0:
		return true
	case a.ragged || !a.isTyped() || slices.Equal(a.cells, best.cells):
		return false
	case a.once && a.paired > best.paired:
		return sameMark || 10*best.paired < 9*best.rows
	case a.paired < best.paired:
		return false
	case sameMark && len(a.text) > len(strings.TrimSpace(best.text)) && filled(best.text) && !best.once:
		return true
	}
	// "cat - Katze, die": the comma is the answer's. But "co-op, shop" has no dash.
	standsOut := !a.once || len(a.text) > 1
	return best.prose && standsOut && (best.text == "," && !a.once || a.questions < best.questions)
}

// doubts reports whether rival could be the right separator instead of a.
func (a trial) doubts(rival trial) bool {
	plausible := rival.text == "\t" || a.text != "\t" && a.compare(rival) <= 0 && (!rival.prose || !a.isTyped())
	return plausible && !slices.Equal(a.cells, rival.cells)
}

func (a trial) description() string {
	if strings.Contains(a.text, " ") {
		return a.text
	}
	return strconv.Quote(a.text)
}
