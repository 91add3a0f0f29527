package deck

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// clean turns a cell of t into the text of a card.
func (t table) clean(cell string) string {
	if t.html {
		cell = htmlText(cell)
	}
	return clean(cell)
}

// clean returns s in NFC, with no control characters, and single spaces between
// its words only.
func clean(s string) string {
	if !isTidy(s) {
		s = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
			if isInvisible(r) && !unicode.IsSpace(r) {
				return -1
			}
			return r
		}, s)), " ")
	}
	return norm.NFC.String(s)
}

// isTidy spares most cells the copying that clean would do.
func isTidy(s string) bool {
	previous := ' '
	for _, r := range s {
		if isInvisible(r) && (r != ' ' || previous == ' ') {
			return false
		}
		previous = r
	}
	return previous != ' '
}

// filled reports whether clean would leave anything of s.
func filled(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return !isInvisible(r) })
}

// isInvisible leaves out the joiners and direction marks, which scripts need.
func isInvisible(r rune) bool {
	if r < unicode.MaxASCII {
		return r <= ' '
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}
