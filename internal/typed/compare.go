package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The functions in this file compare texts that have been through spell.

const shortestLongWord = 5 // in letters

// isSame reports whether a and b differ only in capitals and spaces.
func isSame(a, b string) bool { return areOfLikeSize(a, b) && isSameWords(unspaced(a), unspaced(b)) }

// areOfLikeSize is a quick test that rules out most of a card's forms before the slow comparison.
// It leaves room for a typing slip, and for letters such as ß that may be written as two.
func areOfLikeSize(a, b string) bool {
	x, y := countLetters(a), countLetters(b)
	return max(x, y) <= min(x, y)*5/4+2
}

func countLetters(text string) int {
	n := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

// isSameWords reports whether a and b differ only in capitals.
func isSameWords(a, b string) bool {
	inCapitals := !strings.ContainsFunc(a, unicode.IsLower)
	if inCapitals && strings.EqualFold(a, strings.ReplaceAll(b, "ß", "ss")) {
		return true
	}
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		// Turkish pairs I with ı, and İ with i.
		isTurkishMatch := unicode.TurkishCase.ToLower(x) == unicode.TurkishCase.ToLower(y)
		if unicode.ToLower(x) != unicode.ToLower(y) && !isTurkishMatch {
			return false
		}
		a, b = a[xSize:], b[ySize:]
	}
	return a == b
}

// unspaced keeps only the spaces between digits, as 1 1/2 is not 11/2.
func unspaced(text string) string {
	if !strings.Contains(text, " ") {
		return text
	}
	var joined strings.Builder
	joined.Grow(len(text))
	var last rune
	for word := range strings.SplitSeq(text, " ") {
		first, _ := utf8.DecodeRuneInString(word)
		if unicode.IsDigit(last) && unicode.IsDigit(first) {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	return joined.String()
}

// plainLetters are for the letters that Unicode does not take apart into a letter and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "ı", "i", "ł", "l", "ø", "o", "đ", "d", "æ", "ae")

// bare returns text in small letters, with no accents, and with a space for each apostrophe.
func bare(text string) string {
	dropAccent := func(r rune) rune {
		switch {
		case r == '\'':
			return ' '
		case r == umlautSign || unicode.Is(unicode.Mn, r):
			return -1
		}
		return r
	}
	return plainLetters.Replace(norm.NFC.String(strings.Map(dropAccent, norm.NFD.String(strings.ToLower(text)))))
}

// isNear reports whether a and b differ only in accents, and in one letter of a long word.
func isNear(a, b string) bool {
	if !areOfLikeSize(a, b) {
		return false
	}
	a = bare(a)
	b = bare(b)
	return unspaced(a) == unspaced(b) || differByOneLetter([]rune(a), []rune(b))
}

// differByOneLetter reports whether a long word has one letter wrong, missing,
// added, or swapped with the next.
func differByOneLetter(longer, shorter []rune) bool {
	if len(longer) < len(shorter) {
		longer, shorter = shorter, longer
	}
	start, end := sharedEnds(longer, shorter)
	x := longer[start : len(longer)-end]
	y := shorter[start : len(shorter)-end]
	swapped := len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
	if len(x) != 1 && !swapped {
		return false
	}
	// A kanji is a word, and not a letter.
	notLetter := func(r rune) bool { return !isLetterOrSign(r) || unicode.Is(unicode.Han, r) }
	if slices.ContainsFunc(x, notLetter) || slices.ContainsFunc(y, notLetter) {
		return false
	}
	wordStart, wordEnd := start, start
	for wordStart > 0 && isLetterOrSign(longer[wordStart-1]) {
		wordStart--
	}
	for wordEnd < len(longer) && isLetterOrSign(longer[wordEnd]) {
		wordEnd++
	}
	return wordEnd-wordStart >= shortestLongWord
}

// isLetterOrSign reports whether r is a letter, or a vowel sign such as those of Hindi.
func isLetterOrSign(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// sharedEnds returns how many letters x and y have in common at their start, and then at their end.
func sharedEnds[Letter rune | string](x, y []Letter) (start, end int) {
	shortest := min(len(x), len(y))
	for start < shortest && x[start] == y[start] {
		start++
	}
	for end < shortest-start && x[len(x)-1-end] == y[len(y)-1-end] {
		end++
	}
	return start, end
}
