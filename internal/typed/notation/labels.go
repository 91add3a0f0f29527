package notation

import (
	"slices"
	"strings"
	"unicode"
)

// markLabels makes one token of each label that stands at the end of a sense,
// such as ", m./f." or "+ Dat.". The token takes in the comma before the label.
func markLabels(tokens []token) []token {
	marked := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		start := i
		if t.kind == comma {
			start++
		}
		if n := labelLength(tokens[start:]); n > 0 && canTakeLabel(marked, tokens[start:start+n]) {
			t = token{kind: label, text: source(tokens[i : start+n]), spaced: t.spaced}
			i = start + n - 1
		}
		marked = append(marked, t)
	}
	return marked
}

// canTakeLabel reports whether the tokens before a label have a word that the label could describe.
// Without this test, the "m" of "100 m" and the "+ d" of "a + d" would be labels.
func canTakeLabel(before, label []token) bool {
	text := source(before)
	if hasWord(source(label)) {
		return strings.ContainsFunc(text, unicode.IsLetter)
	}
	if !hasWord(text) && !isAbbreviation(text) {
		return false
	}
	last := before[len(before)-1].text
	return !beginsWithNumber(last) || !endsInNumber(last)
}

// labelLength returns how many of tokens are a label that ends a sense, or 0.
func labelLength(tokens []token) int {
	length := 0
	afterPlus := false
	for i, t := range tokens {
		text, hasPlus := strings.CutPrefix(t.text, "+")
		afterPlus = afterPlus || hasPlus
		isCase := afterPlus && has(cases, strings.ToLower(strings.TrimSuffix(text, ".")))
		switch {
		case t.kind == slash && length == i && i > 0, t.text == "+": // the label may go on after these
		case t.isWord() && (isLabel(text) || isCase):
			length = i + 1
		case t.isWord() && length == i:
			return 0 // the sense goes on
		default:
			return length
		}
	}
	return length
}

// isLabel reports whether word is a gender, a number or a word class, or several that are joined as in "f.pl.".
func isLabel(word string) bool {
	const longest = 16 // bytes; this spares most words the search of the tables
	parts, hasDot := strings.CutSuffix(word, ".")
	if len(word) > longest || !hasDot {
		return len(word) <= len("mpl") && has(bareLabels, word)
	}
	for part := range strings.SplitSeq(parts, ".") {
		if len(part) > 1 { // a capital alone is a name or a size
			part = strings.ToLower(part)
		}
		if !has(bareLabels, part) && !has(dottedLabels, part) {
			return false
		}
	}
	return true
}

// isAside reports whether brackets hold nothing that belongs to the answer, even where every part
// is needed: a label, a placeholder, or capitals such as "(BE)".
func isAside(brackets string) bool {
	note := inside(brackets)
	tokens := scan(note)
	isInCapitals := hasWord(note) && note == strings.ToUpper(note) && note != strings.ToLower(note)
	isOther := func(t token) bool { return t.kind != placeholder && !t.isSeparator() }
	return isInCapitals || labelLength(tokens) == len(tokens) || !slices.ContainsFunc(tokens, isOther)
}

// beginsWithCase reports whether the first word of text is a case or a mood.
func beginsWithCase(text string) bool {
	name := firstWord(text)
	return hasWord(name) && has(cases, strings.ToLower(name))
}
