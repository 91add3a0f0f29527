package learn

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Span is a stretch of a right answer.
type Span struct {
	Text    string
	Differs bool // from what was typed
}

// mark cuts answer into spans. Of an answer with alternatives, it marks the one
// that typed is most like. It marks nothing if typed is like none of them.
func mark(answer, typed string) []Span {
	best, bestShare := []Span{{Text: answer}}, 0.5
	for _, part := range alternatives(answer) {
		before, after, found := strings.Cut(answer, part)
		if !found {
			before, part = "", answer
		}
		if len(part) > 2*utf8.UTFMax*len(typed) {
			continue // less than half of it can be alike
		}
		letters := []rune(part)
		differs := differences(letters, []rune(norm.NFC.String(strings.TrimSpace(typed))))
		alike := len(slices.DeleteFunc(slices.Clone(differs), func(d bool) bool { return d }))
		if share := float64(alike) / float64(len(letters)); share >= bestShare {
			best, bestShare = slices.Concat([]Span{{Text: before}}, spans(letters, differs), []Span{{Text: after}}), share
		}
	}
	return slices.DeleteFunc(best, func(s Span) bool { return s.Text == "" })
}

func spans(letters []rune, differs []bool) (all []Span) {
	for start, end := 0, 1; start < len(letters); end++ {
		if end == len(letters) || differs[end] != differs[start] {
			all, start = append(all, Span{string(letters[start:end]), differs[start]}), end
		}
	}
	return all
}

// differences tells for each letter of want whether got lacks it. Where got has a
// letter too many, the one before that place counts as different.
func differences(want, got []rune) []bool {
	const mostToCompare = 200 // letters between the shared ends, as the time goes by their square
	small := func(letters []rune) []rune { return []rune(strings.Map(unicode.ToLower, string(letters))) }
	want, got = small(want), small(got)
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

// longestShared returns the indexes in x of the longest series of letters that y has too, in order.
func longestShared(x, y []rune) (indexes []int) {
	// lengths[i][j] is that length for x[i:] and y[j:].
	lengths := make([][]int, len(x)+1)
	for i := len(x); i >= 0; i-- {
		lengths[i] = make([]int, len(y)+1)
		for j := len(y) - 1; j >= 0 && i < len(x); j-- {
			if lengths[i][j] = max(lengths[i+1][j], lengths[i][j+1]); x[i] == y[j] {
				lengths[i][j] = lengths[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(x) && j < len(y); {
		switch {
		case x[i] == y[j]:
			indexes, i, j = append(indexes, i), i+1, j+1
		case lengths[i+1][j] >= lengths[i][j+1]:
			i++
		default:
			j++
		}
	}
	return indexes
}
