package typed

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/guessing/guessing/internal/typed/notation"
)

// umlautSign stands for an umlaut in an ending, as in "das Haus, ¨-er".
const umlautSign = '¨'

// spell returns the part of text that decides whether it is right: its words
// with single spaces between them, and only the signs that have a meaning.
func spell(text string) string { return spellWith(text, false) }

// spellWith is spell for the answer to a card that may have symbols, in which a minus counts.
func spellWith(text string, hasSymbols bool) string {
	runes := []rune(strings.Map(usualShape, norm.NFC.String(width.Fold.String(text))))
	inFormula := notation.IsFormula(text)
	minusCounts := inFormula || hasSymbols || slices.Contains(runes, '-') && notation.HasSymbols(text)
	var spelled strings.Builder
	for i, r := range runes {
		switch {
		case r == 'œ':
			spelled.WriteString("oe")
		case r == 'Œ':
			spelled.WriteString("OE")
		case unicode.IsLetter(r), r == '-' && minusCounts:
			spelled.WriteRune(r)
		case isStress(runes, i), r == '|' && !inFormula:
		case r == umlautSign:
			spelled.WriteString(" ¨ ")
		case !isSign(r) || hasMeaning(runes, i, inFormula):
			spelled.WriteRune(r)
		default:
			spelled.WriteByte(' ')
		}
	}
	words := strings.Fields(spelled.String())
	if len(words) == 0 {
		// In a text that has only signs, the signs are the answer.
		words = strings.Fields(string(runes))
	}
	return strings.Join(words, " ")
}

// usualShape returns one shape for the characters that are typed in several
// ways. It returns -1 for one that cannot be seen, or that writers leave out.
func usualShape(r rune) rune {
	if r <= unicode.MaxASCII && r != '`' {
		return r
	}
	switch r {
	case '’', '‘', 'ʼ', '´', '`':
		return '\''
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '⸚':
		return umlautSign
	case 'ё':
		return 'е'
	case 'Ё':
		return 'Е'
	case 'ş':
		return 'ș'
	case 'Ş':
		return 'Ș'
	case 'ţ':
		return 'ț'
	case 'Ţ':
		return 'Ț'
	case 'ς':
		return 'σ'
	}
	if '₀' <= r && r <= '₉' {
		return '0' + r - '₀'
	}
	isInvisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	if isInvisible || isVowelMark(r) {
		return -1
	}
	return r
}

// isVowelMark reports whether r is one of the marks that Hebrew and Arabic are
// usually written without, or the stroke that only stretches an Arabic word.
func isVowelMark(r rune) bool {
	isHebrew := '\u0591' <= r && r <= '\u05c7' && unicode.IsMark(r)
	isArabic := '\u064b' <= r && r <= '\u0652' || r == '\u0670' || r == '\u0640'
	return isHebrew || isArabic
}

// isStress reports whether runes[i] marks the stress of a Cyrillic word.
func isStress(runes []rune, i int) bool {
	return (runes[i] == '\u0301' || runes[i] == '\u0300') && unicode.Is(unicode.Cyrillic, runeAt(runes, i-1))
}

// isSign reports whether r is punctuation. Unicode counts % and & as punctuation, but people read them as words.
func isSign(r rune) bool {
	return r == '~' || unicode.IsPunct(r) && !strings.ContainsRune(`%‰#&@§′″`, r)
}

// hasMeaning reports whether the sign at runes[i] is part of a word, a number or a formula.
func hasMeaning(runes []rune, i int, inFormula bool) bool {
	before, after := runeAt(runes, i-1), runeAt(runes, i+1)
	nextSeen := after
	if after == ' ' {
		nextSeen = runeAt(runes, i+2)
	}
	lastSeen := before
	if before == ' ' {
		lastSeen = runeAt(runes, i-2)
	}
	betweenNumbers := unicode.IsNumber(lastSeen) && unicode.IsNumber(nextSeen)
	beginsNumber := unicode.IsNumber(after) && !unicode.IsLetter(before)

	switch runes[i] {
	case '\'':
		isElided := !unicode.IsLetter(runeAt(runes, i-2)) && unicode.IsLetter(nextSeen) // as in "l' eau"
		isPrime := inFormula && before != 0 && before != ' ' && runes[0] != '\''        // and no closing quote
		return isPrime || unicode.IsLetter(before) && (unicode.IsLetter(after) || isElided)
	case '!':
		return inFormula
	case '.', ',', ';':
		return beginsNumber && before != '.' || inFormula && betweenNumbers
	case '-', '/', ':', '*', '·':
		return inFormula || beginsNumber || betweenNumbers
	case '(', ')', '[', ']', '{', '}':
		return inFormula || runes[i] == ')' && unicode.IsNumber(after)
	}
	return false
}

// runeAt returns runes[i], or 0 beyond either end.
func runeAt(runes []rune, i int) rune {
	if i < 0 || i >= len(runes) {
		return 0
	}
	return runes[i]
}
