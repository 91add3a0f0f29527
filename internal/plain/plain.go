// Package plain makes any text safe to show in a terminal, a pop-up or a page.
package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns s as valid UTF-8 with no control characters that a terminal or a toolkit would obey.
// Newlines and tabs stay, CRLF becomes a newline, and any other control character or invalid byte
// becomes U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}

// Sentence gives a phrase, such as the text of an error, a capital and a full stop.
func Sentence(phrase string) string {
	first, width := utf8.DecodeRuneInString(phrase)
	if width == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + strings.TrimSuffix(phrase[width:], ".") + "."
}
