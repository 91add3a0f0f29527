package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const vowels = "aeiouyAEIOUYäöüáéíóúàèêã"

// hasWord reports whether text has two letters in a row, or one letter of a
// script that formulas do not use.
func hasWord(text string) bool {
	afterLetter := false
	for _, r := range text {
		isLetter := unicode.IsLetter(r)
		if isLetter && (afterLetter || !unicode.In(r, unicode.Latin, unicode.Greek)) {
			return true
		}
		afterLetter = isLetter
	}
	return false
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func endsSentence(text string) bool { return strings.TrimRight(text, ".!?。！？") != text }

// isAbbreviation reports whether text begins as "U.K." or "H₂O" does, with two capitals before any space or bracket.
func isAbbreviation(text string) bool {
	capitals := 0
	for _, r := range text {
		if unicode.IsSpace(r) || strings.ContainsRune("(,/"+operators, r) {
			break
		}
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals >= 2
}

// firstWord returns the letters with which text begins.
func firstWord(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
}

// lastWord returns the letters with which text ends.
func lastWord(text string) string { return text[len(strings.TrimRightFunc(text, unicode.IsLetter)):] }
