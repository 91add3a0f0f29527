package notation

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var articles = sync.OnceValue(func() map[string]bool {
	all := map[string]bool{}
	for _, l := range languages {
		for entry := range strings.FieldsSeq(l.articles) {
			article, _, _ := strings.Cut(entry, "/")
			all[article] = true
		}
	}
	return all
})

// plainly returns a word as the tables spell it: in small letters, and with a plain apostrophe.
func plainly(word string) string { return strings.ReplaceAll(strings.ToLower(word), "’", "'") }

func isArticle(word string) bool { return articles()[plainly(word)] }

// IsEnglishArticle reports whether word is "the", "a" or "an".
func IsEnglishArticle(word string) bool { return has(englishArticles, plainly(word)) }

// CutLead cuts an article or an English "to" off the start of text, together with the space
// or the apostrophe after it. The lead is "" if text begins with neither, or has nothing after it.
func CutLead(text string) (lead, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if end <= 0 {
		return "", text
	}
	after, size := utf8.DecodeRuneInString(text[end:])
	lead, rest = text[:end+size], text[end+size:]
	isLead := isArticle(lead) // true for an elided article, as in "l'eau"
	if after == ' ' {
		isLead = isArticle(text[:end]) || strings.EqualFold(text[:end], "to")
	}
	if !isLead || strings.TrimSpace(rest) == "" {
		return "", text
	}
	return lead, rest
}

// feminineOf returns the feminine of a masculine article of the language, or "".
func (l language) feminineOf(article string) string {
	for entry := range strings.FieldsSeq(l.articles) {
		if masculine, feminine, _ := strings.Cut(entry, "/"); masculine == plainly(article) {
			return feminine
		}
	}
	return ""
}

// isMasculine reports whether an article has a feminine in any language.
func isMasculine(article string) bool {
	return slices.ContainsFunc(languages, func(l language) bool { return l.feminineOf(article) != "" })
}

// withArticleInFront turns "Hund, der" into "der Hund", and "paard (het)" into "het paard". It
// returns nil for a phrase whose noun is not followed by an article.
func withArticleInFront(phrase []token) []token {
	if len(phrase) == 0 || isArticle(phrase[0].text) {
		return nil
	}
	for i, t := range phrase {
		var article string
		end := i + 1
		switch {
		case t.kind == bracket && t.spaced && !has(prepositions, inside(t.text)):
			article = inside(t.text)
		case t.kind == comma && end < len(phrase):
			article = phrase[end].text
			end++
		}
		if i == 0 || !isArticle(article) || slices.ContainsFunc(phrase[end:], token.isWord) {
			continue
		}
		turned := slices.Concat([]token{{kind: word, text: article}}, phrase[:i], phrase[end:])
		turned[1].spaced = !strings.HasSuffix(plainly(article), "'")
		return turned
	}
	return nil
}
