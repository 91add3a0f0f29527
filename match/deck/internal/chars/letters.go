package chars

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A Script is a way of writing: an index into scripts.
type Script int

// The scripts that have rules of their own.
const (
	NoScript Script = iota - 1
	Latin
)

var scripts = [][]*unicode.RangeTable{
	{unicode.Latin}, {unicode.Cyrillic}, {unicode.Han, unicode.Hiragana, unicode.Katakana}, {unicode.Hangul},
	{unicode.Greek}, {unicode.Arabic}, {unicode.Hebrew}, {unicode.Devanagari}, {unicode.Bengali}, {unicode.Tamil},
	{unicode.Thai}, {unicode.Armenian}, {unicode.Georgian}, {unicode.Ethiopic},
}

// ScriptOf returns the script of a letter, and NoScript for any other character.
func ScriptOf(r rune) Script {
	if unicode.IsLetter(r) {
		for i, tables := range scripts {
			if unicode.In(r, tables...) {
				return Script(i)
			}
		}
	}
	return NoScript
}

// MainScript returns the script of s. Latin counts only if there is no other,
// as every script borrows from it.
func MainScript(s string) Script {
	found := NoScript
	for _, r := range s {
		found = max(found, ScriptOf(r))
		if found > Latin {
			break
		}
	}
	return found
}

// HasScript reports whether s has a letter of that script.
func HasScript(s string, want Script) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return ScriptOf(r) == want })
}

// HasDigit reports whether s has a digit, of any script.
func HasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

// IsCapitalised reports whether s begins with a capital.
func IsCapitalised(s string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(s))
	return unicode.IsUpper(first)
}

// IsAcronym reports whether s is like "DVD", which is written in Latin letters in any language.
func IsAcronym(s string) bool {
	const longest = 4
	return len(strings.TrimSpace(s)) <= longest && !strings.ContainsFunc(s, unicode.IsLower) && MainScript(s) == Latin
}

var (
	phonetic   = rule.LazyPattern(`^\s*(/[^/]+/|\[[^\[\]]+\])\s*$`)
	clozeStart = rule.LazyPattern(`(?s)\{\{c\d{1,9}(?:,\d{1,9})*::.*?\}\}`)
)

// IsPhonetic reports whether s is a pronunciation, between slashes or brackets.
func IsPhonetic(s string) bool { return phonetic().MatchString(s) }

// HasCloze reports whether s has one of Anki's gaps, such as {{c1::text}}.
func HasCloze(s string) bool { return strings.Contains(s, "{{c") && clozeStart().MatchString(s) }

// HasNumber reports whether name contains number as a whole number.
// "Unit 02" contains "2", and "Unit 12" does not.
func HasNumber(name, number string) bool {
	isOther := func(r rune) bool { return r < '0' || r > '9' }
	if number == "" || strings.ContainsFunc(number, isOther) {
		return false
	}
	isEqual := func(digits string) bool { return strings.TrimLeft(digits, "0") == strings.TrimLeft(number, "0") }
	return slices.ContainsFunc(strings.FieldsFunc(name, isOther), isEqual)
}
