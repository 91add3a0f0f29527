package guessing

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	minusSigns = "-−－"
	plusSigns  = "+＋"
	// Comma, point, apostrophes, the Arabic mark, and spaces of four widths.
	groupMarks = ",.'’٬ \u00a0\u2009\u202f"
)

// ParseNumber reads a whole number as people type it: with an optional sign, in
// the decimal digits of any script, with space around it, and with thousands
// grouped as in "1,000", "1.000" or "1 000".
//
// The error is a [*GuessError]. It matches [ErrNotNumber], or [ErrOutOfRange]
// for a number that no int can hold.
func ParseNumber(s string) (int, error) {
	sign, digits := cutSign(strings.Map(asciiDigit, trim(s)))
	digits = ungroup(digits)
	if digits == "" || strings.ContainsFunc(digits, notDigit) {
		return 0, &GuessError{Input: s, Err: ErrNotNumber}
	}
	n, err := strconv.Atoi(sign + digits)
	if err != nil {
		return 0, &GuessError{Input: s, Err: ErrOutOfRange}
	}
	return n, nil
}

func cutSign(s string) (sign, rest string) {
	first, width := utf8.DecodeRuneInString(s)
	switch {
	case strings.ContainsRune(minusSigns, first):
		return "-", s[width:]
	case strings.ContainsRune(plusSigns, first):
		return "", s[width:]
	}
	return "", s
}

// ungroup removes the marks from "12,345,678". What might be a fraction, such
// as "5.5", "0.500" or "1,000.000", is left as it is.
func ungroup(s string) string {
	i := strings.IndexAny(s, groupMarks)
	if i < 1 || i > 3 || s[0] == '0' {
		return s
	}
	mark, _ := utf8.DecodeRuneInString(s[i:])
	groups := strings.Split(s, string(mark))
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return s
		}
	}
	return strings.Join(groups, "")
}

// asciiDigit turns a decimal digit of any script into its ASCII twin.
func asciiDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	// Unicode lays digits out in runs of ten, from 0 to 9. One run may directly follow another.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

func notDigit(r rune) bool { return r < '0' || r > '9' }

// trim removes the space and byte order marks around an answer.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}
