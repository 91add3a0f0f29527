// Package plain makes any text safe to show.
package plain

import (
	"strings"
	"unicode"
)

// Text returns s as valid UTF-8 that gives no orders to a terminal or a
// toolkit. Newlines and tabs stay, CRLF becomes a newline, and any other
// control character or invalid byte becomes U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}
