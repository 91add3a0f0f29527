package notation

import (
	"slices"
	"strings"
)

// A slot is a place in a phrase, with the texts that may stand there.
type slot struct {
	texts    []string // the shortest way to write the phrase takes the first
	spaced   bool     // whether a space stands before the text
	isEnding bool     // whether the text is an ending after a comma
	gendered bool     // whether texts are a masculine and a feminine form
}

// slotOf returns the slot of one token. With whole, endings and joined brackets are needed.
func slotOf(tokens []token, i int, whole bool) slot {
	t := tokens[i]
	s := slot{texts: []string{t.text}, spaced: t.spaced && !t.isSeparator(), isEnding: t.kind == commaEnding}
	switch {
	case t.kind == placeholder:
		s.texts = append([]string{"", t.text}, spelledOut(t.text)...)
	case t.kind == commaEnding && !whole:
		s.texts = []string{"", t.text}
	case isBracketedEnding(tokens, i), t.kind == bracket && whole && isJoined(tokens, i):
		// It stays as it is written.
	case t.kind == bracket:
		s.texts = append([]string{""}, noteTexts(inside(t.text))...)
	}
	return s
}

// isBracketedEnding reports whether tokens[i] is a feminine ending, as in "cansado(a)".
func isBracketedEnding(tokens []token, i int) bool {
	t := tokens[i]
	return t.kind == bracket && !t.spaced && i > 0 && tokens[i-1].kind == word && isFeminine(inside(t.text))
}

// isJoined reports whether the bracket at tokens[i] touches a word.
func isJoined(tokens []token, i int) bool {
	touchesPrevious := i > 0 && !tokens[i].spaced && !tokens[i-1].isSeparator()
	touchesNext := i+1 < len(tokens) && !tokens[i+1].spaced && tokens[i+1].kind == word && hasWord(tokens[i+1].text)
	return touchesPrevious || touchesNext && tokens[i].text[0] == '('
}

// noteTexts returns the ways to write what stands in brackets: as it is, one of
// its alternatives, or with its placeholder spelled out.
func noteTexts(note string) []string {
	texts := append([]string{note}, spelledOut(note)...)
	if parts := Parts(note); len(parts) > 1 {
		texts = append(texts, parts...)
	}
	return texts
}

// asWritten returns the slots of tokens in which only the notes may vary.
func asWritten(tokens []token, whole bool) []slot {
	slots := make([]slot, 0, len(tokens))
	for i := range tokens {
		slots = append(slots, slotOf(tokens, i, whole))
	}
	return slots
}

// withChoices returns the slots of tokens in which slashes and endings give a choice of words.
func withChoices(tokens []token) []slot {
	var slots []slot
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if i == 0 {
			slots = append(slots, slotOf(tokens, i, false))
			continue
		}
		last := &slots[len(slots)-1]
		switch {
		case isBracketedEnding(tokens, i):
			last.addEnding(inside(t.text))
		case t.kind == slash && roleOf(tokens, i) == beforeEnding:
			i++
			last.addEnding(strings.TrimRight(tokens[i].text, ".!?"))
		case t.kind == slash && roleOf(tokens, i) == betweenChoices && tokens[i-1].kind == word && tokens[i+1].kind == word:
			i++
			last.texts = append(last.texts, tokens[i].text)
			last.gendered = len(slots) == 1 && areArticles(last.texts)
		default:
			slots = append(slots, slotOf(tokens, i, false))
		}
	}
	return slots
}

// addEnding adds the slot's word with an ending, as one more choice.
func (s *slot) addEnding(ending string) {
	s.texts = append(s.texts, inflect(s.texts[0], ending))
	s.gendered = len(s.texts) == 2 && isFeminine(ending)
}

// areArticles reports whether words may be a masculine and a feminine article.
func areArticles(words []string) bool {
	return len(words) == 2 && len(words[0]) <= longestArticle
}

// agreeing returns the slots once for each gender, so that "der/die Lehrer/in"
// does not stand for "der Lehrerin".
func agreeing(slots []slot) [][]slot {
	if !slices.ContainsFunc(slots, func(s slot) bool { return s.gendered }) {
		return [][]slot{slots}
	}
	masculine := slices.Clone(slots)
	feminine := slices.Clone(slots)
	for i, s := range slots {
		if s.gendered {
			masculine[i].texts, feminine[i].texts = s.texts[:1], s.texts[1:]
		}
	}
	return [][]slot{masculine, feminine}
}

// fill returns the ways to fill slots, up to mostOfPhrase of them. The phrase has
// so many words that are no notes.
func fill(slots []slot, words int) []Form {
	ways := 1
	for _, s := range slots {
		ways = min(ways*len(s.texts), mostOfPhrase)
	}
	forms := make([]Form, ways)
	for way := range ways {
		// The number of the way has one digit for each slot, which picks its text.
		digits := way
		var text strings.Builder
		for _, s := range slots {
			chosen := s.texts[digits%len(s.texts)]
			digits /= len(s.texts)
			if s.spaced && text.Len() > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(chosen)
			forms[way].HasEnding = forms[way].HasEnding || s.isEnding && chosen != ""
		}
		forms[way].Lead, forms[way].Rest = cutLead(text.String(), words)
	}
	return forms
}
