package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const operators = "+=×÷^"

// IsFormula reports whether text is a number or a formula, in which brackets and signs have a meaning.
func IsFormula(text string) bool { return !hasWord(text) || strings.ContainsAny(text, operators) }

// HasSymbols reports whether text is an ion such as "Cl-", or has a function such as "tan(x)".
// Those look like words, but a minus counts in them.
func HasSymbols(text string) bool {
	if len(text) > longestCard {
		return false
	}
	return isIon(text) || hasFunction(text)
}

func isIon(text string) bool {
	text = strings.TrimSpace(text)
	symbols := strings.TrimRight(text, dashes)
	if symbols == text {
		return false
	}
	for element := range strings.FieldsSeq(twoLetterElements) {
		symbols = strings.ReplaceAll(symbols, element, "X")
	}
	isOther := func(r rune) bool { return (r < 'A' || r > 'Z') && !unicode.IsNumber(r) && r != ' ' }
	return !strings.ContainsFunc(symbols, isOther)
}

func hasFunction(text string) bool {
	for i, r := range text {
		if r != 'x' && r != 'θ' && r != 'α' {
			continue
		}
		next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
		if !unicode.IsLetter(next) && endsInFunction(strings.TrimRight(text[:i], " (²0123456789")) {
			return true
		}
	}
	return false
}

func endsInFunction(text string) bool { return has(functions, strings.ToLower(lastWord(text))) }

// isInFormula reports whether brackets are those of "Ca(OH)2", "2(x + y)" or "tan(x)".
func isInFormula(before, brackets, after string) bool {
	content := inside(brackets)
	if endsInNumber(before) || beginsWithNumber(after) {
		return true
	}
	if hasWord(content) {
		return false
	}
	return strings.ContainsAny(content, operators) || endsInFunction(before) && hasFunction(before+brackets)
}
