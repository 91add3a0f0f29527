package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// An inflection is a feminine word, with the article that goes before it.
type inflection struct{ article, word string }

// feminine returns the feminine form that an ending makes of a stem, or nil if no language has it.
// If the stem follows a masculine article, the form must be of that article's language.
func feminine(stem, letters, article string) *inflection {
	for _, l := range languages {
		if article != "" && l.feminineOf(article) == "" {
			continue
		}
		for entry := range strings.FieldsSeq(l.endings) {
			from, to, _ := strings.Cut(entry, "/")
			if root, ok := strings.CutSuffix(stem, from); ok && isPrintedAs(root, from, to, letters) {
				return &inflection{article: l.feminineOf(article), word: root + to}
			}
		}
	}
	return nil
}

// isPrintedAs reports whether a book could print letters to say that the ending from becomes the
// ending to. A book prints at least the letters that are new. After a dash, it may also repeat some
// of the root.
func isPrintedAs(root, from, to, letters string) bool {
	bare := strings.TrimLeft(letters, dashes)
	isForNouns := to == "in" || to == "innen" // which have a capital in German, unlike "inside/in"
	if !strings.HasSuffix(root+to, bare) || isForNouns && !isCapitalised(root) {
		return false
	}
	if bare == letters && !strings.HasSuffix(to, bare) {
		return false // another word, as in "eat/ate"
	}
	return utf8.RuneCountInString(bare) >= newLetters(from, to)
}

// newLetters counts the letters of to that follow what it shares with from.
// Adding or dropping an accent does not make a letter new.
func newLetters(from, to string) int {
	unaccented := func(text string) []rune {
		isAccent := func(r rune) bool { return unicode.Is(unicode.Mn, r) }
		return slices.DeleteFunc([]rune(norm.NFD.String(text)), isAccent)
	}
	old, changed := unaccented(from), unaccented(to)
	shared := 0
	for shared < min(len(old), len(changed)) && old[shared] == changed[shared] {
		shared++
	}
	return max(len(changed)-shared, 1)
}
