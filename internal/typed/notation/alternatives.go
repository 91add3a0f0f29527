package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// senses cuts a card at the semicolons and commas that stand between alternatives.
func senses(tokens []token) [][]token {
	groups := split(tokens, func(t token) bool { return t.kind == semicolon })
	if !arePhrases(groups) {
		groups = [][]token{tokens}
	}
	var all [][]token
	for _, group := range groups {
		parts := split(group, func(t token) bool { return t.kind == comma })
		if len(parts) > 1 && arePhrases(parts) && !isSentence(parts) {
			all = append(all, parts...)
		} else {
			all = append(all, group)
		}
	}
	return all
}

// arePhrases reports whether parts are words, and not pieces of a date or an equation.
func arePhrases(parts [][]token) bool {
	for _, part := range parts {
		text := source(part)
		if !strings.ContainsFunc(text, unicode.IsLetter) || strings.Contains(text, "=") {
			return false
		}
	}
	return true
}

// isSentence reports whether the commas between parts are those of a sentence.
func isSentence(parts [][]token) bool {
	const (
		longestPhrase = 3 // words; a longer part looks like a clause
		shortestTail  = 3 // words; beside a clause, a shorter part is an alternative
	)
	first, second := source(parts[0]), source(parts[1])
	if first != "I" && isCapitalised(first) && !isCapitalised(second) {
		return true
	}
	if closesSentence(parts[len(parts)-1]) {
		return true
	}
	lengths := wordCounts(parts)
	return slices.Max(lengths) > longestPhrase && slices.Min(lengths) >= shortestTail
}

// closesSentence reports whether tokens end in a full stop, and not in the dot of a placeholder.
func closesSentence(tokens []token) bool {
	last := tokens[len(tokens)-1]
	return last.kind == word && endsSentence(last.text)
}

// countWords counts the words among tokens, without the notes.
func countWords(tokens []token) int {
	count := 0
	inWord := false // whether the tokens since the last space or separator have had a word
	for _, t := range tokens {
		if t.spaced || t.isSeparator() {
			inWord = false
		}
		if t.kind == word && !inWord {
			count++
			inWord = true
		}
	}
	return count
}

func wordCounts(parts [][]token) []int {
	counts := make([]int, len(parts))
	for i, part := range parts {
		counts[i] = countWords(part)
	}
	return counts
}

// A role is what a slash does.
type role int

const (
	inUnit         role = iota // as in "km/h"
	beforeEnding               // as in "amigo/a"
	betweenNotes               // as in "sb./sth."
	betweenChoices             // as in "wirr/konfus" or "er/sie geht"
)

// roleOf returns the role of the slash at tokens[i].
func roleOf(tokens []token, i int) role {
	if i == 0 || i == len(tokens)-1 {
		return inUnit
	}
	before, after := tokens[i-1], tokens[i+1]
	switch {
	case before.kind == placeholder && after.kind == placeholder:
		return betweenNotes
	case before.kind == word && after.kind == word && hasEndingAt(tokens, i):
		return beforeEnding
	case isSymbol(before) || isSymbol(after):
		return inUnit
	}
	return betweenChoices
}

// hasEndingAt reports whether the slash at tokens[i], which stands between two words, leads to an ending.
func hasEndingAt(tokens []token, i int) bool {
	stem := tokens[i-1].text
	ending := strings.TrimRight(tokens[i+1].text, ".!?")
	if i >= 3 && tokens[i-2].kind == slash && roleOf(tokens, i-2) == beforeEnding {
		return utf8.RuneCountInString(strings.TrimLeft(ending, dashes)) <= 2 // as in "jede/r/s"
	}
	isBeforeWord := i+2 < len(tokens) && tokens[i+2].kind == word
	if ending == "a" && isBeforeWord && !strings.HasSuffix(stem, "o") && !strings.HasSuffix(stem, "or") {
		return false // the English article, as in "much/a lot"
	}
	return isEndingOf(stem, ending)
}

// isSymbol reports whether t is a number or a lone consonant, which is no alternative.
func isSymbol(t token) bool {
	return t.kind == word && !hasWord(t.text) && !strings.ContainsAny(t.text, "aeiouyAIàèé")
}

// slashed cuts a sense at its slashes, if the parts are answers by themselves.
// They are not in "er/sie geht", where they share the last word.
func slashed(sense []token) [][]token {
	var cuts []int // where the slashes between choices stand in the card
	setApart := false
	for i, t := range sense {
		if t.kind == slash && roleOf(sense, i) == betweenChoices {
			cuts = append(cuts, t.at)
			setApart = setApart || t.spaced || sense[i+1].spaced || closesSentence(sense[:i])
		}
	}
	parts := split(sense, func(t token) bool { return slices.Contains(cuts, t.at) })
	if len(parts) < 2 || !arePhrases(parts) {
		return nil
	}
	if !setApart && shareWords(parts) {
		return nil
	}
	return parts
}

// shareWords reports whether parts, which stood around slashes, need each other's words.
func shareWords(parts [][]token) bool {
	lengths := wordCounts(parts)
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case slices.Min(lengths) == slices.Max(lengths):
		return false
	case closesSentence(last):
		return true
	case lengths[0] >= lengths[len(lengths)-1]:
		return false
	}
	// A word that is far longer than the next, as in "much/a lot", does not stand in for it.
	const mostLonger = 2
	return utf8.RuneCountInString(first[len(first)-1].text)-utf8.RuneCountInString(parts[1][0].text) <= mostLonger
}
