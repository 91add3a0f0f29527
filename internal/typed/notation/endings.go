package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An ending is printed in one of four ways: "heureux, -euse", "heureux -euse", "heureux/euse" or
// "heureux (-euse)". After a comma or a slash, the dash may be missing.

// markEndings makes one token of each ending, together with its comma or slash. The scanner has
// found those that have a comma and a dash.
func markEndings(tokens []token) []token {
	marked := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.kind == bracket && isBracketedEnding(stemOf(marked), t),
			t.kind == word && isSpacedEnding(marked, tokens[i:]):
			t.kind = ending
		case t.kind == slash && isSlashedEnding(marked, tokens[i+1:]),
			t.kind == comma && isEndingAfterComma(marked, tokens[i+1:]):
			t = token{kind: ending, text: source(tokens[i : i+2]), spaced: t.spaced}
			i++
		}
		marked = append(marked, t)
	}
	return marked
}

// stemOf returns the word with which tokens end, apart from any endings. It returns "" if they end otherwise.
func stemOf(tokens []token) string {
	for _, t := range slices.Backward(tokens) {
		if t.isWord() {
			return t.text
		}
		if t.kind != ending {
			break
		}
	}
	return ""
}

// isBracketedEnding reports whether brackets hold an ending. After a space, only a dash makes one.
func isBracketedEnding(stem string, brackets token) bool {
	letters := inside(brackets.text)
	if stem == "" || strings.ContainsFunc(letters, unicode.IsDigit) {
		return false
	}
	return beginsEnding(letters) || !brackets.spaced && feminine(stem, letters, "") != nil
}

// isSpacedEnding reports whether rest begins with an ending that only a space sets apart, as in
// "die Frau -en". The dashes of "y = ax -b" and "the -ing form" begin no ending.
func isSpacedEnding(before, rest []token) bool {
	letters := rest[0].text
	if !beginsEnding(letters) || isDash(rest[0]) || !endsPart(rest) {
		return false
	}
	stem := stemOf(before)
	return hasWord(stem) && !strings.ContainsFunc(stem+letters, unicode.IsDigit) && !IsFormula(source(before))
}

// endsPart reports whether the first of tokens is the last word before a separator, a note or an ending.
func endsPart(tokens []token) bool {
	return len(tokens) == 1 || !tokens[1].isWord() || beginsEnding(tokens[1].text)
}

// isSlashedEnding reports whether the tokens after a slash begin with an ending, as in "amigo/a",
// and not with another word, as in "in/on".
func isSlashedEnding(before, after []token) bool {
	stem := stemOf(before)
	if len(after) == 0 || !after[0].isWord() || !hasWord(stem) || !strings.ContainsAny(stem, vowels) {
		return false // a word with no vowel is a unit, as in km/s
	}
	letters := strings.TrimRight(after[0].text, ".!?")
	switch {
	case beginsEnding(letters):
		return strings.ContainsFunc(letters, unicode.IsLetter)
	case has(addedEndings, letters):
		return true
	case after[0].spaced:
		return false
	case letters == "a" && !endsPart(after) && strings.HasSuffix(stem, "e"):
		return false // the English article, as in "some/a few"
	}
	return isSureEnding(before, "/", letters)
}

// isEndingAfterComma reports whether the tokens after a comma begin with an ending that has no dash,
// as in "petit, e", and not with another word, as in "one, a".
func isEndingAfterComma(before, after []token) bool {
	if len(after) == 0 || !after[0].isWord() || !endsPart(after) {
		return false
	}
	stem, letters := stemOf(before), after[0].text
	mayBeWordA := letters == "a" && (strings.HasSuffix(stem, "e") || has(noStemsOfA, stem))
	return !mayBeWordA && !has(endingsThatAreWords, letters) && isSureEnding(before, ",", letters)
}

// isSureEnding reports whether letters are an ending although they have no dash. The sign is the comma
// or the slash that stands before the letters.
func isSureEnding(before []token, sign, letters string) bool {
	const (
		shortestStem  = 3 // or "il/le" would be "ille"
		longestEnding = 3 // of those that are only known by the ending before them
	)
	stem := stemOf(before)
	if stem == "" {
		return false
	}
	last := before[len(before)-1]
	followsItsLike := last.kind == ending && strings.HasPrefix(last.text, sign) && !beginsEnding(lettersOf(last))
	followsNoun := len(before) > 1 && has(germanArticles, plainly(before[len(before)-2].text)) && isCapitalised(stem)
	switch {
	case followsItsLike && utf8.RuneCountInString(letters) <= longestEnding && !isCapitalised(letters):
		return true
	case followsNoun && has(germanPlurals, letters):
		return true
	}
	return len(stem) >= shortestStem && (feminine(stem, letters, "") != nil || isLatinEnding(stem, letters))
}

func isLatinEnding(stem, letters string) bool {
	for entry := range strings.FieldsSeq(latinEndings) {
		if from, to, _ := strings.Cut(entry, "/"); letters == to && strings.HasSuffix(stem, from) {
			return true
		}
	}
	return false
}

// lettersOf returns an ending as it is printed, with any dash, but without its comma, slash or brackets.
func lettersOf(t token) string {
	if bracketed(t.text) == t.text {
		return strings.TrimSpace(inside(t.text))
	}
	return strings.TrimRight(strings.TrimSpace(strings.TrimLeft(t.text, ",，、،/／")), ".!?")
}
