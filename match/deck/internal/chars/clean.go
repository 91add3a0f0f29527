// Package chars cleans and classifies the text of a cell. Every stage of the list reader uses it.
package chars

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Clean returns s in NFC, with no control characters, no space at its ends, and single spaces
// between its words.
func Clean(s string) string {
	if isSimple(s) {
		return s
	}
	s = strings.Map(func(r rune) rune {
		if isInvisible(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, s)
	return compose(strings.Join(strings.Fields(s), " "))
}

// Fold returns s in a form that is the same whatever its letter case and spacing.
func Fold(s string) string { return strings.ToLower(strings.ToUpper(Clean(s))) }

// compose returns s in NFC, but leaves the CJK compatibility ideographs as they are. NFC would
// replace each by its usual form, and a deck may teach the difference between the two.
func compose(s string) string {
	var composed strings.Builder
	for {
		i := strings.IndexFunc(s, isVariantIdeograph)
		if i < 0 {
			return composed.String() + norm.NFC.String(s)
		}
		_, width := utf8.DecodeRuneInString(s[i:])
		composed.WriteString(norm.NFC.String(s[:i]))
		composed.WriteString(s[i : i+width])
		s = s[i+width:]
	}
}

func isVariantIdeograph(r rune) bool {
	return 0xF900 <= r && r <= 0xFAFF || 0x2F800 <= r && r <= 0x2FA1F
}

// isSimple reports whether s is clean already, which spares most cells a copy.
func isSimple(s string) bool {
	const firstCombining = 0x300
	afterSpace, mayCompose := true, false
	for i := 0; i < len(s); i++ {
		if b := s[i]; b < unicode.MaxASCII { // most bytes are ASCII, and need no decoding
			if b < ' ' || b == ' ' && afterSpace {
				return false
			}
			afterSpace = b == ' '
			continue
		}
		r, width := utf8.DecodeRuneInString(s[i:])
		if isInvisible(r) {
			return false
		}
		i += width - 1
		afterSpace = false
		mayCompose = mayCompose || r >= firstCombining
	}
	return !afterSpace && (!mayCompose || norm.NFC.IsNormalString(s))
}

// Filled reports whether Clean would leave anything of s.
func Filled(s string) bool {
	for _, r := range s {
		if !isInvisible(r) {
			return true
		}
	}
	return false
}

// MarkupSigns are the characters that begin HTML, a sound, maths or a cloze.
const MarkupSigns = `<&[\{`

// MayHaveMarkup reports whether s has one of MarkupSigns. For a short s it is
// several times as quick as strings.ContainsAny.
func MayHaveMarkup(s string) bool {
	for i := range len(s) {
		if beginsMarkup[s[i]] {
			return true
		}
	}
	return false
}

var beginsMarkup = func() (table [256]bool) {
	for _, sign := range MarkupSigns {
		table[sign] = true
	}
	return table
}()

// isInvisible reports whether r cannot be seen. It is false for joiners and direction marks,
// which some scripts need.
func isInvisible(r rune) bool {
	if r < unicode.MaxASCII {
		return r <= ' '
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}
