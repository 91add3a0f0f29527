package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/guessing/guessing/internal/grapheme"
	"github.com/guessing/guessing/internal/typed/notation"
)

// A Span is a piece of a right answer. A letter is always in the same Span as its accents and vowel
// signs.
type Span struct {
	Text    string
	Differs bool // whether Text differs from what was typed
}

// Mark cuts a card into spans, and marks the letters in which the card's nearest form
// differs from what was typed. It marks nothing if typed is like none of the forms.
func (r Rules) Mark(card, typed string) []Span {
	form, differs := r.nearestForm(card, typed)
	if form == nil {
		return []Span{{Text: card}}
	}
	letters := grapheme.Split(card)
	if slices.Equal(form, letters) {
		return spans(letters, differs)
	}
	marked := make([]bool, len(letters))
	for _, at := range placesIn(r.comparableLetters(letters), r.comparableLetters(form)) {
		marked[at.x] = differs[at.y]
	}
	return spans(letters, marked)
}

// nearestForm returns the letters of the form that typed is most like, and which of them differ.
func (r Rules) nearestForm(card, typed string) (form []string, differs []bool) {
	const leastShare = 0.5 // the share of a form's letters that typed must have
	got := grapheme.Split(strings.TrimSpace(typed))
	bestLikeness := 0.0
	for _, f := range notation.Forms(card, r.Whole) {
		text := f.Lead + f.Rest
		if text != card {
			text = strings.TrimSpace(text) // of the space before a note that is left out
		}
		if len(text) > 2*utf8.UTFMax*len(typed) {
			continue // less than half of the form can be alike
		}
		letters := grapheme.Split(text)
		lacking := r.differences(letters, got)
		alike := float64(len(letters) - count(lacking))
		likeness := alike / float64(max(len(letters), len(got)))
		if alike >= leastShare*float64(len(letters)) && likeness > bestLikeness {
			form, differs = letters, lacking
			bestLikeness = likeness
		}
	}
	return form, differs
}

// placesIn pairs the letters of a form with the letters of its card. A letter may fit several
// places, as the "l" of "la" does in "le/la". It then gets the place that keeps the form's letters
// together.
func placesIn(card, form []string) []pairing {
	earliest := longestShared(card, form)
	if earliest == nil {
		return nil
	}
	end := earliest[len(earliest)-1].x + 1
	backwards := func(letters []string) []string {
		letters = slices.Clone(letters)
		slices.Reverse(letters)
		return letters
	}
	places := longestShared(backwards(card[:end]), backwards(form))
	for i, at := range places {
		places[i] = pairing{x: end - 1 - at.x, y: len(form) - 1 - at.y}
	}
	return places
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

// differences reports, for each letter of want, whether got lacks it. If got has a letter too many,
// the letter before that place counts as different.
func (r Rules) differences(want, got []string) []bool {
	// The time grows with the square of the number of letters between the shared ends.
	const mostToCompare = 200
	want = r.comparableLetters(want)
	got = r.comparableLetters(got)
	start, end := sharedEnds(want, got)
	differs := make([]bool, len(want))
	x, y := want[start:len(want)-end], got[start:len(got)-end]
	for i := range x {
		differs[start+i] = true
	}
	if max(len(x), len(y)) <= mostToCompare {
		for _, at := range longestShared(x, y) {
			differs[start+at.x] = false
		}
	}
	if len(y) > 0 && len(want) > 0 && !slices.Contains(differs, true) {
		differs[max(start-1, 0)] = true
	}
	return differs
}

// comparableLetters returns each letter small, and without the marks that writers leave out.
func (r Rules) comparableLetters(letters []string) []string {
	small := make([]string, len(letters))
	for i, letter := range letters {
		runes := []rune(strings.Map(usualShape, norm.NFC.String(r.needed(letter))))
		if len(runes) == 2 && isStress(runes, 1) {
			runes = runes[:1]
		}
		small[i] = strings.ToLower(string(runes))
	}
	return small
}

// A pairing says that the letters at two indexes, of x and of y, are the same.
type pairing struct{ x, y int }

// longestShared returns the longest series of letters that both x and y have, in order.
func longestShared(x, y []string) []pairing {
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
	var shared []pairing
	for i, j := 0, 0; i < len(x) && j < len(y); {
		switch {
		case x[i] == y[j]:
			shared = append(shared, pairing{i, j})
			i++
			j++
		case lengths[i+1][j] >= lengths[i][j+1]:
			i++
		default:
			j++
		}
	}
	return shared
}
