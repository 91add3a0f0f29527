package typed

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// HasAccents reports whether text has a mark that [Rules.IgnoreAccents] would ignore.
func HasAccents(text string) bool { return withoutAccents(text) != norm.NFD.String(text) }

// needed returns text without the accents that r ignores.
func (r Rules) needed(text string) string {
	if !r.IgnoreAccents {
		return text
	}
	return norm.NFC.String(withoutAccents(text))
}

// withoutAccents takes the letters of text apart, and drops the marks on the Latin and Greek ones.
// In other scripts a mark makes another letter, as in й or ぶ.
func withoutAccents(text string) string {
	var base rune
	return strings.Map(func(r rune) rune {
		if !unicode.Is(unicode.Mn, r) {
			base = r
		} else if unicode.In(base, unicode.Latin, unicode.Greek) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
