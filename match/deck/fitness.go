package deck

import (
	"slices"
	"strconv"
)

// A fitness says how likely a column is to be a side. The likeliest come first.
type fitness int

const (
	namedSide fitness = iota
	words
	aside // such as examples or pronunciations
	ids
	fewValues
	links
)

var (
	link       = lazyPattern(`(?i)^(https?://|www\.)\S+$|\S\.(mp3|ogg|wav|m4a|mp4|jpe?g|png|gif|svg|webp)$|^\[sound:|^<img\b`)
	category   = lazyPattern(`^(?i:[mfnv]|der|die|das|el|la|le|masc|fem|neut|noun|verb|adj|adv|[a-c][12]|n[1-5])\.?$`)
	phonetic   = lazyPattern(`^/[^/]+/$|^\[[^\[\]]+\]$`)
	uniqueID   = lazyPattern(`^[0-9a-fA-F-]{16,}$`)
	numberedID = lazyPattern(`^([A-Za-z#]{0,8}[-_]?)(\d{1,18})[.)]?$`)
)

func (s *shape) fitness(column int, named role) fitness {
	if column >= judgedColumns {
		return words
	}
	values := s.values[column]
	mostly := func(test func(string) bool) bool { return nearlyAll(count(values, test), len(values)) }
	switch {
	case mostly(link().MatchString):
		return links
	case named == questionRole || named == answerRole || named == sideRole:
		return namedSide
	case mostly(category().MatchString) || hasFewValues(values):
		return fewValues
	case mostly(uniqueID().MatchString) || countsRows(values):
		return ids
	case named == asideRole || mostly(phonetic().MatchString):
		return aside
	}
	return words
}

func hasFewValues(values []string) bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(values))))
	return distinct <= 12 && 2*distinct <= len(values) || 8*distinct <= len(values)
}

// countsRows reports whether values are like 1, 2, 3 or w07, w09, w12, and not
// like years or prices.
func countsRows(values []string) bool {
	var rising, byOne, long, years, previous int
	for i, value := range values {
		parts := numberedID().FindStringSubmatch(value)
		if parts == nil {
			return false
		}
		n, _ := strconv.Atoi(parts[2]) // one that is too big for an int is long
		if i > 0 && n > previous {
			rising++
		}
		if i > 0 && n == previous+1 {
			byOne++
		}
		if parts[1] != "" || len(parts[2]) > 9 {
			long++
		} else if 1000 <= n && n <= 2100 {
			years++
		}
		previous = n
	}
	steps := len(values) - 1
	return 2*byOne > steps || long == len(values) || rising == steps && 2*years <= steps
}
