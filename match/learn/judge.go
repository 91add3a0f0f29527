package learn

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A Verdict is what a typed answer comes to.
type Verdict int

// The verdicts.
const (
	Blank    Verdict = iota // nothing was typed, and the question stands
	Accepted                // it is right
	Nearly                  // it is right but for its accents, or for one letter of a long word
	Refused                 // it is wrong, or the player gave up
)

// ShowMe is the answer with which the player gives up on a question.
const ShowMe = "?"

const shortestLongWord = 5 // letters

// judge judges typed as a fair teacher would. Any of answers is right.
func judge(typed string, answers []string) Verdict {
	if strings.TrimSpace(typed) == "" {
		return Blank
	}
	var forms []string
	for _, answer := range answers {
		forms = append(forms, acceptedForms(answer)...)
	}
	verdict := judgeOne(typed, forms)
	// Several right answers may be given, in any order.
	if parts := alternatives(typed); verdict != Accepted && len(parts) > 1 &&
		!slices.ContainsFunc(parts, func(part string) bool { return judgeOne(part, forms) != Accepted }) {
		return Accepted
	}
	return verdict
}

func judgeOne(typed string, forms []string) Verdict {
	verdict, spelled, tidied := Refused, spellings(typed), tidy(typed)
	// In capitals, ß is written SS.
	inCapitals := !strings.ContainsFunc(typed, unicode.IsLower)
	for _, form := range forms {
		if len(form) > 4*utf8.UTFMax*(len(typed)+1) {
			continue // too long to be it, and perhaps slow to tidy
		}
		theirs := spellings(form)
		if spelled[0] == theirs[0] || spelled[1] == theirs[1] || inCapitals && spelled[0] == strings.ReplaceAll(theirs[0], "ß", "ss") {
			return Accepted
		}
		if isNear(tidied, tidy(form)) {
			verdict = Nearly
		}
	}
	return verdict
}

var shapes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "´", "'", "`", "'", "−", "-", "–", "-", "‐", "-", "‑", "-", "…", "...", "¿", "", "¡", "")

// tidy returns text with one shape for each sign, single spaces, and no closing mark.
func tidy(text string) string {
	text = strings.Join(strings.Fields(shapes.Replace(norm.NFC.String(width.Fold.String(text)))), " ")
	if open := strings.TrimRight(text, ".!?。 "); open != "" {
		return open
	}
	return text
}

// spellings returns text in small letters and with no spaces: as most languages
// pair the letter I, and as Turkish does.
func spellings(text string) []string {
	text = unspaced(tidy(text))
	text = strings.ReplaceAll(text, "ς", "σ")
	return []string{strings.ToLower(text), strings.ToLowerSpecial(unicode.TurkishCase, text)}
}

// unspaced keeps only the spaces between digits, as 1 1/2 is not 11/2.
func unspaced(text string) string {
	var joined strings.Builder
	afterDigit := false
	for word := range strings.FieldsSeq(text) {
		if afterDigit && strings.IndexFunc(word, unicode.IsDigit) == 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
		afterDigit = strings.TrimRightFunc(word, unicode.IsDigit) != word
	}
	return joined.String()
}

// plainLetters are for those that Unicode does not take apart into a letter and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "ı", "i", "ł", "l", "ø", "o", "đ", "d", "æ", "ae", "œ", "oe", "ς", "σ")

// bare returns text in small letters with no accents.
func bare(text string) string {
	text, _, _ = transform.String(runes.Remove(runes.In(unicode.Mn)), norm.NFD.String(strings.ToLower(text)))
	return plainLetters.Replace(norm.NFC.String(text))
}

// isNear reports whether two tidy texts differ only in accents, and in one letter of a long word.
func isNear(a, b string) bool {
	a, b = bare(a), bare(b)
	if unspaced(a) == unspaced(b) {
		return true
	}
	x, y := []rune(a), []rune(b)
	if len(x) < len(y) {
		x, y = y, x
	}
	start, end := sharedEnds(x, y)
	longer, shorter := x[start:len(x)-end], y[start:len(y)-end]
	swapped := len(longer) == 2 && len(shorter) == 2 && longer[0] == shorter[1] && longer[1] == shorter[0]
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) || unicode.Is(unicode.Han, r) } // a kanji is a word, not a letter
	if len(longer) != 1 && !swapped || slices.ContainsFunc(longer, notLetter) || slices.ContainsFunc(shorter, notLetter) {
		return false
	}
	from, to := start, start
	for from > 0 && unicode.IsLetter(x[from-1]) {
		from--
	}
	for to < len(x) && unicode.IsLetter(x[to]) {
		to++
	}
	return to-from >= shortestLongWord
}

// sharedEnds returns how many letters x and y have in common at their start, and then at their end.
func sharedEnds(x, y []rune) (start, end int) {
	shortest := min(len(x), len(y))
	for start < shortest && x[start] == y[start] {
		start++
	}
	for end < shortest-start && x[len(x)-1-end] == y[len(y)-1-end] {
		end++
	}
	return start, end
}
