package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// An ending is printed in one of three ways: "heureux, -euse", "heureux/euse" or "heureux (-euse)".

// markEndings makes one token of each ending that follows a slash or stands in brackets.
// The scanner has found those that follow a comma.
func markEndings(tokens []token) []token {
	marked := make([]token, 0, len(tokens))
	var stem token // the last word, while only endings have followed it
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.kind == bracket && isBracketedEnding(stem, t):
			t.kind = ending
		case t.kind == slash && stem.isWord() && isSlashedEnding(stem.text, tokens[i+1:]):
			t = token{kind: ending, text: source(tokens[i : i+2]), spaced: t.spaced}
			i++
		}
		if t.kind != ending {
			stem = t
		}
		marked = append(marked, t)
	}
	return marked
}

// isBracketedEnding reports whether brackets hold an ending. After a space, only a dash makes one.
func isBracketedEnding(stem, brackets token) bool {
	letters := inside(brackets.text)
	if !stem.isWord() || strings.ContainsFunc(letters, unicode.IsDigit) {
		return false
	}
	return beginsEnding(letters) || !brackets.spaced && feminine(stem.text, letters, "") != nil
}

// isSlashedEnding reports whether the tokens that follow a stem and a slash begin with
// an ending, as in "amigo/a", and not with another word, as in "in/on".
func isSlashedEnding(stem string, after []token) bool {
	const shortestStem = 3 // or "il/le" would be "ille"
	if len(after) == 0 || !after[0].isWord() || !hasWord(stem) || !strings.ContainsAny(stem, vowels) {
		return false // a word with no vowel is a unit, as in km/s
	}
	letters := strings.TrimRight(after[0].text, ".!?")
	switch {
	case beginsEnding(letters):
		return strings.ContainsFunc(letters, unicode.IsLetter)
	case has(addedEndings, letters):
		return true
	case after[0].spaced || len(stem) < shortestStem:
		return false
	case letters == "a" && len(after) > 1 && after[1].isWord() && strings.HasSuffix(stem, "e"):
		return false // the English article, as in "some/a few"
	}
	return feminine(stem, letters, "") != nil
}

// lettersOf returns an ending as it is printed, with any dash, but without its comma, slash or brackets.
func lettersOf(t token) string {
	if bracketed(t.text) == t.text {
		return strings.TrimSpace(inside(t.text))
	}
	_, sign := utf8.DecodeRuneInString(t.text)
	return strings.TrimRight(strings.TrimSpace(t.text[sign:]), ".!?")
}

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
