// Package notation reads a card that is written as a textbook prints it, and returns the forms that
// the card stands for. The card "der/die Lehrer/in (m/f)" stands for "der Lehrer" and "die
// Lehrerin", each with or without the note.
//
// Package typed compares the forms with a typed answer.
package notation

import (
	"slices"
	"strings"
)

const (
	// MostForms is the most forms that a card is read into.
	MostForms = 64

	mostOfPhrase = 16  // the most forms of one alternative
	longestCard  = 500 // in bytes; a longer card is a text, and has only one form
)

// A Form is one way to write a card.
type Form struct {
	// Lead is an article or an English "to", with the space or apostrophe after it, or "".
	// Rest is what follows.
	Lead, Rest string
	// HasNote is set if the form has a note, or an ending as it is printed. Spaces count in such a
	// form. Otherwise "die Frauen" would be accepted as "die Frau, -en".
	HasNote bool
}

// Forms returns the ways to write a card, of which the first is the card itself.
// With whole, nothing is an alternative, and endings and most brackets are needed.
func Forms(card string, whole bool) []Form {
	if len(card) > longestCard || !hasWord(card) && !isAbbreviation(card) {
		return []Form{{Rest: card}}
	}
	tokens := read(card)
	r := reader{whole: whole, hasPhonetics: strings.ContainsFunc(card, isPhonetic)}
	forms := []Form{{Rest: card, HasNote: slices.ContainsFunc(tokens, token.standsApart)}}
	for _, phrase := range phrasesOf(tokens, whole) {
		for _, form := range r.formsOf(phrase) {
			if len(forms) == MostForms {
				return forms
			}
			if !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

func isPhonetic(r rune) bool { return 'ɐ' <= r && r <= '˿' && r != 'ʼ' }

// phrasesOf returns the stretches of a card that are answers by themselves, with the whole card last.
func phrasesOf(tokens []token, whole bool) [][]token {
	if whole {
		return [][]token{withArticleInFront(tokens), tokens}
	}
	var phrases [][]token
	for _, group := range groups(tokens) {
		phrases = append(phrases, withArticleInFront(group))
	}
	for _, sense := range senses(tokens) {
		phrases = append(phrases, slashed(sense)...)
		if len(sense) < len(tokens) {
			phrases = append(phrases, sense)
		}
	}
	return append(phrases, tokens)
}

// formsOf returns the forms of one phrase. A phrase that has only notes is no answer.
func (r reader) formsOf(phrase []token) []Form {
	words := countWords(phrase)
	if words == 0 {
		return nil
	}
	var forms []Form
	if choices := r.withChoices(phrase); choices != nil && !r.whole {
		for _, slots := range agreeing(choices) {
			forms = append(forms, fill(slots, words)...)
		}
	}
	return append(forms, fill(r.asWritten(phrase), words)...)
}

// Parts cuts text at every comma, semicolon and slash outside brackets and
// numbers. An ending stays with its word.
func Parts(text string) []string {
	if len(text) > longestCard {
		return []string{text}
	}
	var parts []string
	for _, part := range split(scan(text), token.isSeparator) {
		parts = append(parts, source(part))
	}
	return parts
}
