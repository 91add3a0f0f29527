package columns

import (
	"slices"
	"strconv"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/rule"
	"github.com/guessing/guessing/match/deck/internal/vocab"
)

const (
	// If a column is empty in this percentage of the rows, a fuller column is preferred.
	mostGaps     = 20
	mostFew      = 12 // up to this many different values are few, if each occurs twice on average
	fewInMany    = 8  // any number of different values are few, if each occurs this often on average
	longestCount = 9  // the most digits in a number that may be a card, and not an id
	firstYear    = 1000
	lastYear     = 2100
)

// A Fitness says how likely a column is to be the question or the answer. A lower value is more
// likely.
type Fitness int

// The fitnesses, from the most to the least likely.
const (
	NamedSide Fitness = iota
	words
	spelling // the same word in another script, such as kana
	gappy    // the column has so many gaps that a side there would lose many rows
	Aside    // such as examples or pronunciations
	ids
	fewValues
	links
	unjudged // the column is too far to the right to have been looked at
)

var (
	link = rule.LazyPattern(`(?i)^(https?://|www\.)\S+$|^\[sound:|^<img\b` +
		`|\S\.(mp3|ogg|wav|m4a|mp4|jpe?g|png|gif|svg|webp)$`)
	category = rule.LazyPattern(`^(?i:[mfnv]|der|die|das|el|la|le|masc|fem|neut` +
		`|noun|verb|adj|adv|[a-c][12]|n[1-5])\.?$`)
	uniqueID   = rule.LazyPattern(`^[0-9a-fA-F-]{16,}$`)
	numberedID = rule.LazyPattern(`^([A-Za-z#]{0,8}[-_]?)(\d{1,18})[.)]?$`)
)

// FitnessOf judges a column by its name and its first cells, some of which may be empty.
func FitnessOf(name string, cells []string) Fitness {
	values := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	return fitness(vocab.ConceptOf(name), values, len(values), len(cells))
}

func (s *shape) fitness(column int, named vocab.Concept) Fitness {
	if column >= judgedColumns {
		return unjudged
	}
	return fitness(named, s.values[column], s.filled[column], slices.Max(s.filled))
}

// fitness judges a column, given how many of the rows have text in it.
func fitness(named vocab.Concept, values []string, filled, rows int) Fitness {
	mostly := func(test func(string) bool) bool { return rule.NearlyAll(rule.Count(values, test), len(values)) }
	hasGaps := rows-filled > 1 && rule.AtLeast(mostGaps, rows-filled, rows)
	switch {
	case mostly(link().MatchString):
		return links
	case named.IsSide() && !hasGaps:
		return NamedSide
	case named.IsSide():
		return gappy
	case mostly(category().MatchString) || hasFewValues(values):
		return fewValues
	case mostly(uniqueID().MatchString) || countsRows(values):
		return ids
	case named.Means("kana") && !mostly(chars.IsPhonetic):
		return spelling
	case named.Role == vocab.AsideRole || mostly(chars.IsPhonetic):
		return Aside
	case hasGaps:
		return gappy
	}
	return words
}

func distinct(values []string) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

func hasFewValues(values []string) bool {
	n := distinct(values)
	return n <= mostFew && 2*n <= len(values) || fewInMany*n <= len(values)
}

// countsRows reports whether values are like 1, 2, 140, 141, 0 or w07, w09, w12,
// and not like years or prices.
func countsRows(values []string) bool {
	var rising, byOne, long, years, previous int
	for i, value := range values {
		parts := numberedID().FindStringSubmatch(value)
		if parts == nil {
			return false
		}
		n, _ := strconv.Atoi(parts[2]) // the pattern allows 18 digits at most
		if i > 0 && n > previous {
			rising++
		}
		if i > 0 && n == previous+1 {
			byOne++
		}
		if parts[1] != "" || len(parts[2]) > longestCount {
			long++
		} else if firstYear <= n && n <= lastYear {
			years++
		}
		previous = n
	}
	steps := len(values) - 1
	rises := rising == steps || byOne > 1 && rule.Most(rising, steps)
	return rule.Most(byOne, steps) || long == len(values) || rises && !rule.Most(years, steps)
}

// unitColumn returns the likeliest column to name the rows' units, counted from 1, or 0.
func (s *shape) unitColumn(names []string, l Layout) (best int) {
	bestScore := 0
	for i, named := range conceptsOf(names, len(s.values)) {
		if score := unitScore(named, s.values[i]); score > bestScore && i != l.Question && i != l.Answer {
			best = i + 1
			bestScore = score
		}
	}
	return best
}

// unitScore says how likely a column is to name units. It is 0 for a column that names none.
func unitScore(named vocab.Concept, values []string) int {
	inRuns := len(slices.Compact(slices.Clone(values))) == distinct(values)
	switch {
	case len(values) == 0:
		return 0
	case named.Means("unit") || rule.Count(values, vocab.BeginsUnit) == len(values):
		return 3
	case !hasFewValues(values):
		return 0
	case named.Means("topic") || named.Means("level"):
		return 2
	case named.Role == vocab.Unnamed && inRuns && !slices.ContainsFunc(values, category().MatchString):
		return 1
	}
	return 0
}
