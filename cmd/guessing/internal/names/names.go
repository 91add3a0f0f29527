// Package names cleans and compares the names of learners and pupils.
package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/guessing/guessing/internal/plain"
)

// Longest is the most characters in a name.
const Longest = 30

// The errors of [Clean].
var (
	ErrBlank   = errors.New("a name must not be blank")
	ErrTooLong = fmt.Errorf("a name may have %d letters at most", Longest)
)

// Clean returns a person's name with single spaces, and nothing that could upset a screen.
func Clean(typed string) (string, error) {
	name := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff' {
			return -1
		}
		return r
	}, norm.NFC.String(plain.Text(typed)))
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case Key(name) == "":
		return "", ErrBlank
	case utf8.RuneCountInString(name) > Longest:
		return "", ErrTooLong
	}
	return name, nil
}

// Key returns a text that is equal for two names that differ only in letter case,
// or in characters that cannot be seen.
func Key(name string) string {
	const blankBraille = '\u2800'
	seen := strings.Map(func(r rune) rune {
		isInvisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
		if isInvisible || r == blankBraille {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(cases.Fold().String(strings.Join(strings.Fields(seen), " ")))
}
