package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const operators = "+=×÷^"

// IsFormula reports whether text is a number or a formula, in which signs have a meaning.
func IsFormula(text string) bool { return !hasWord(text) || strings.ContainsAny(text, operators) }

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

// spelledOut returns the words that a placeholder stands for, or nil if text is no placeholder.
func spelledOut(text string) []string {
	// Sb is also antimony, and JD a name, so only small letters count.
	switch strings.TrimRight(text, ".!?") {
	case "sb", "smb", "s.b", "s.o":
		return []string{"somebody", "someone"}
	case "sb's", "sb’s", "sb.'s":
		return []string{"somebody's", "someone's"}
	case "sth", "smth", "s.th":
		return []string{"something"}
	case "etw":
		return []string{"etwas"}
	case "jd", "jmd":
		return []string{"jemand"}
	case "jdn", "jmdn":
		return []string{"jemanden"}
	case "jdm", "jmdm":
		return []string{"jemandem"}
	case "jds", "jmds":
		return []string{"jemandes"}
	case "qn", "qqn":
		return []string{"quelqu'un"}
	case "qc", "qch", "qqc", "qqch":
		return []string{"quelque chose"}
	}
	return nil
}

// isEndingOf reports whether text, which follows stem and a slash, is an ending
// as in "amigo/a", and not a word as in "in/on".
func isEndingOf(stem, text string) bool {
	if !hasWord(stem) || !strings.ContainsAny(stem, "aeiouyAEIOUYäöüáéíóú") {
		return false // a unit, as in km/s
	}
	switch text {
	case "a", "e", "n", "r", "s":
		return true
	case "in", "innen":
		return isCapitalised(stem)
	case "as":
		return strings.HasSuffix(stem, "os")
	case "le", "ne", "se", "te": // French doubles the last letter, as in bon/ne
		return len(stem) > 2 && strings.HasSuffix(stem, text[:1])
	}
	return beginsEnding(text) && strings.ContainsFunc(text, unicode.IsLetter)
}

// isFeminine reports whether an ending is one with which an article has to agree.
func isFeminine(ending string) bool {
	return slices.Contains([]string{"a", "as", "e", "in", "le", "ne", "se", "te"}, strings.TrimLeft(ending, dashes))
}

// inflect adds an ending to stem. Only "a" takes the place of a letter, which is "o".
func inflect(stem, ending string) string {
	ending = strings.TrimLeft(ending, dashes)
	switch ending {
	case "a":
		stem = strings.TrimSuffix(stem, "o")
	case "as":
		stem = strings.TrimSuffix(stem, "os")
	}
	return stem + ending
}

// cutLead cuts off a first word that may be an article: one of up to three
// letters, or one that is elided as in "l'eau". It returns no lead if the text
// has no other word of its own, so that a note is never what is left.
func cutLead(text string, words int) (lead, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if end <= 0 || utf8.RuneCountInString(text[:end]) > longestArticle {
		return "", text
	}
	after, size := utf8.DecodeRuneInString(text[end:])
	isElided := (after == '\'' || after == '’') && hasWord(text[end:])
	if isElided || after == ' ' && words > 1 {
		return text[:end+size], text[end+size:]
	}
	return "", text
}
