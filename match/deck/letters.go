package deck

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A script is a way of writing: an index into scripts.
type script int

const (
	noScript script = iota - 1
	latin
)

var scripts = [][]*unicode.RangeTable{
	{unicode.Latin}, {unicode.Cyrillic}, {unicode.Han, unicode.Hiragana, unicode.Katakana}, {unicode.Hangul},
	{unicode.Greek}, {unicode.Arabic}, {unicode.Hebrew}, {unicode.Devanagari}, {unicode.Bengali}, {unicode.Tamil},
	{unicode.Thai}, {unicode.Armenian}, {unicode.Georgian}, {unicode.Ethiopic},
}

func scriptOf(r rune) script {
	if unicode.IsLetter(r) {
		for i, tables := range scripts {
			if unicode.In(r, tables...) {
				return script(i)
			}
		}
	}
	return noScript
}

// mainScript returns the script of s. Latin counts only if there is no other,
// as every script borrows from it.
func mainScript(s string) script {
	found := noScript
	for _, r := range s {
		found = max(found, scriptOf(r))
		if found > latin {
			break
		}
	}
	return found
}

func hasScript(s string, want script) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return scriptOf(r) == want })
}

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

func isCapitalised(s string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(s))
	return unicode.IsUpper(first)
}

// isAcronym reports whether s is like "DVD", which any language may write so.
func isAcronym(s string) bool {
	return len(strings.TrimSpace(s)) <= 4 && !strings.ContainsFunc(s, unicode.IsLower) && mainScript(s) == latin
}
