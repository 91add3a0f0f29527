package learn

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	longestToSplit = 300 // bytes of a card; a longer one is a text, and no list of words
	mostWords      = 3   // of an alternative between commas
)

// acceptedForms returns the ways to write answer: whole or one alternative of it,
// and each of those with or without its parts in brackets.
func acceptedForms(answer string) []string {
	if len(answer) > longestToSplit {
		return []string{answer}
	}
	var forms []string
	for _, form := range append(alternatives(answer), answer) {
		forms = append(append(forms, form), bracketForms(form)...)
	}
	return forms
}

// alternatives splits text only where that is plain. Otherwise it returns text alone.
func alternatives(text string) (all []string) {
	if len(text) > longestToSplit {
		return []string{text}
	}
	for _, sense := range splitIf(text, ";；", areWords) {
		for _, phrase := range splitIf(sense, ",、，", func(parts []string) bool { return areWords(parts) && !isSentence(parts) }) {
			all = append(all, slashed(phrase)...)
		}
	}
	return all
}

// splitIf splits text at any of marks outside brackets, if isList says so of the parts.
func splitIf(text, marks string, isList func(parts []string) bool) []string {
	depth := 0
	parts := strings.FieldsFunc(text, func(r rune) bool {
		switch {
		case strings.ContainsRune("([（", r):
			depth++
		case strings.ContainsRune(")]）", r):
			depth--
		}
		return depth <= 0 && strings.ContainsRune(marks, r)
	})
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	if len(parts) < 2 || !isList(parts) {
		return []string{text}
	}
	return parts
}

// areWords reports whether no part is a piece of a number or a formula, or an ending such as "-en".
func areWords(parts []string) bool {
	for i, part := range parts {
		first, _ := utf8.DecodeRuneInString(part)
		splitsNumber := i > 0 && unicode.IsDigit(first) && strings.TrimRightFunc(parts[i-1], unicode.IsDigit) != parts[i-1]
		if !isWord(part) || splitsNumber || first == '-' {
			return false
		}
	}
	return true
}

// isWord reports whether text has two letters, or one that can be a word by itself, and is no formula.
func isWord(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			letters++
		}
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters >= 2 && !strings.ContainsAny(text, "+=×*^")
}

// isSentence reports whether the commas between parts are those of a sentence.
func isSentence(parts []string) bool {
	isCapitalised := func(part string) bool { return strings.IndexFunc(part, unicode.IsUpper) == 0 }
	isLong := func(part string) bool { return len(strings.Fields(brackets().ReplaceAllString(part, ""))) > mostWords }
	last := parts[len(parts)-1]
	return strings.TrimRight(last, ".!?。！？") != last || slices.ContainsFunc(parts, isLong) || isCapitalised(parts[0]) && !isCapitalised(parts[1])
}

// slashed returns the alternatives of "to go/to walk", or those of one word, as in "er/sie geht".
func slashed(phrase string) []string {
	areWhole := func(parts []string) bool {
		isUnlike := func(part string) bool { return len(strings.Fields(part)) != len(strings.Fields(parts[0])) }
		return areWords(parts) && (strings.Contains(phrase, " / ") || !slices.ContainsFunc(parts, isUnlike))
	}
	if parts := splitIf(phrase, "/／", areWhole); len(parts) > 1 {
		return parts
	}
	for word := range strings.FieldsSeq(phrase) {
		if choices := splitIf(word, "/", areWords); len(choices) > 1 {
			for i, choice := range choices {
				choices[i] = strings.Replace(phrase, word, choice, 1)
			}
			return choices
		}
	}
	return []string{phrase}
}

var brackets = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[(\[（]([^()\[\]（）+=×*^]*\pL[^()\[\]（）+=×*^]*)[)\]）]`)
})

// bracketForms returns form without its brackets, without all that is in them, and without each of them.
func bracketForms(form string) (forms []string) {
	without := brackets().ReplaceAllString(form, "")
	if without == form || !isWord(without) {
		return nil
	}
	for _, at := range brackets().FindAllStringIndex(form, mostWords) {
		rest := form[:at[0]] + form[at[1]:]
		forms = append(forms, rest, brackets().ReplaceAllString(rest, "$1"))
	}
	return append(forms, without, brackets().ReplaceAllString(form, "$1"))
}
