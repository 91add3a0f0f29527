package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/guessing/guessing/internal/grapheme"
	"github.com/guessing/guessing/internal/typed/notation"
)

// A Span is a stretch of a right answer. It never parts a letter from its accents or vowel signs.
type Span struct {
	Text    string
	Differs bool // whether Text differs from what was typed
}

// Mark cuts a card into spans. It marks the card as a whole, or the alternative
// that typed is most like. It marks nothing if typed is like none of them.
func Mark(card, typed string, whole bool) []Span {
	const leastShare = 0.5 // of a stretch's letters, which typed must have
	stretches := []notation.Stretch{{End: len(card)}}
	if !whole {
		stretches = append(stretches, notation.Stretches(card)...)
	}
	got := grapheme.Split(strings.TrimSpace(typed))
	best, bestLikeness := []Span{{Text: card}}, 0.0
	for _, s := range stretches {
		if s.End-s.Start > 2*utf8.UTFMax*len(typed) {
			continue // less than half of the stretch can be alike
		}
		letters := grapheme.Split(card[s.Start:s.End])
		differs := differences(letters, got)
		alike := float64(len(letters) - count(differs))
		likeness := alike / float64(max(len(letters), len(got)))
		if alike >= leastShare*float64(len(letters)) && likeness > bestLikeness {
			best = slices.Concat([]Span{{Text: card[:s.Start]}}, spans(letters, differs), []Span{{Text: card[s.End:]}})
			bestLikeness = likeness
		}
	}
	return slices.DeleteFunc(best, func(s Span) bool { return s.Text == "" })
}

// count returns how many of flags are set.
func count(flags []bool) int {
	n := 0
	for _, set := range flags {
		if set {
			n++
		}
	}
	return n
}

// spans joins each run of letters that all differ, or all do not.
func spans(letters []string, differs []bool) []Span {
	var all []Span
	start := 0
	for end := 1; end <= len(letters); end++ {
		if end == len(letters) || differs[end] != differs[start] {
			all = append(all, Span{Text: strings.Join(letters[start:end], ""), Differs: differs[start]})
			start = end
		}
	}
	return all
}

// differences tells for each letter of want whether got lacks it. Where got has a
// letter too many, the one before that place counts as different.
func differences(want, got []string) []bool {
	const mostToCompare = 200 // letters between the shared ends, as the time goes by their square
	want = comparableLetters(want)
	got = comparableLetters(got)
	start, end := sharedEnds(want, got)
	differs := make([]bool, len(want))
	x, y := want[start:len(want)-end], got[start:len(got)-end]
	for i := range x {
		differs[start+i] = true
	}
	if max(len(x), len(y)) <= mostToCompare {
		for _, i := range longestShared(x, y) {
			differs[start+i] = false
		}
	}
	if len(y) > 0 && len(want) > 0 && !slices.Contains(differs, true) {
		differs[max(start-1, 0)] = true
	}
	return differs
}

// comparableLetters returns each letter small, and without the marks that writers leave out.
func comparableLetters(letters []string) []string {
	small := make([]string, len(letters))
	for i, letter := range letters {
		runes := []rune(strings.Map(usualShape, norm.NFC.String(letter)))
		if len(runes) == 2 && isStress(runes, 1) {
			runes = runes[:1]
		}
		small[i] = strings.ToLower(string(runes))
	}
	return small
}

// longestShared returns the indexes in x of the longest series of letters that y has too, in order.
func longestShared(x, y []string) []int {
	// lengths[i][j] is the length of that series for x[i:] and y[j:].
	lengths := make([][]int, len(x)+1)
	for i := len(x); i >= 0; i-- {
		lengths[i] = make([]int, len(y)+1)
		for j := len(y) - 1; j >= 0 && i < len(x); j-- {
			if x[i] == y[j] {
				lengths[i][j] = lengths[i+1][j+1] + 1
			} else {
				lengths[i][j] = max(lengths[i+1][j], lengths[i][j+1])
			}
		}
	}
	var indexes []int
	for i, j := 0, 0; i < len(x) && j < len(y); {
		switch {
		case x[i] == y[j]:
			indexes = append(indexes, i)
			i++
			j++
		case lengths[i+1][j] >= lengths[i][j+1]:
			i++
		default:
			j++
		}
	}
	return indexes
}
