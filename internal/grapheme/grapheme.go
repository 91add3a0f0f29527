// Package grapheme cuts text into what a reader sees as single letters.
//
// It covers the letters of word lists, and not all of Unicode's rules. A package with all the rules
// would be one more module for everyone who imports the library.
package grapheme

import (
	"strings"
	"unicode"
)

const (
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	// A virama joins two consonants into one shape. These are the viramas of
	// Devanagari, Bengali, Gujarati, Odia, Telugu, Malayalam and Khmer.
	viramas = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u17d2"
	// Thai and Lao each have one vowel sign that Unicode classes as a letter.
	vowelSignLetters = "\u0e33\u0eb3"
)

// Split returns each letter of text together with its accents and vowel signs.
func Split(text string) []string {
	var (
		letters  []string
		start    int
		previous rune
	)
	for i, r := range text {
		if i > 0 && !continues(previous, r) {
			letters = append(letters, text[start:i])
			start = i
		}
		previous = r
	}
	if text != "" {
		letters = append(letters, text[start:])
	}
	return letters
}

// continues reports whether r is part of the same letter as the rune before it.
func continues(previous, r rune) bool {
	switch {
	case r <= unicode.MaxASCII:
		return false
	case unicode.IsMark(r), r == zeroWidthJoiner, r == zeroWidthNonJoiner, strings.ContainsRune(vowelSignLetters, r):
		return true
	case strings.ContainsRune(viramas, previous):
		return unicode.IsLetter(r)
	}
	return previous == zeroWidthJoiner
}
