// Package notation reads a card, written as a textbook prints it, into the forms
// that it stands for. The card "der/die Lehrer/in (m/f)" stands for "der Lehrer"
// and "die Lehrerin", with or without the note.
//
// Comparing a form with a typed answer is left to the caller.
package notation

import "slices"

const (
	// MostForms is the most forms that a card is read into.
	MostForms = 64

	mostOfPhrase   = 16  // the most forms of one alternative
	longestCard    = 500 // in bytes; a longer card is a text, and has only one form
	longestArticle = 3   // in letters
)

// A Form is one way to write a card.
type Form struct {
	// Lead is a short first word with the space or apostrophe after it, or "".
	// Rest is what follows.
	Lead, Rest string
	// HasEnding is set if the form has an ending such as ", -en", which must not
	// be run into its word.
	HasEnding bool
}

// Forms returns the ways to write a card, of which the first is the card itself.
// With whole, nothing is an alternative, and endings and joined brackets are needed.
func Forms(card string, whole bool) []Form {
	if len(card) > longestCard || !hasWord(card) {
		return []Form{{Rest: card}}
	}
	tokens := scan(card)
	hasEnding := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == commaEnding })
	forms := []Form{{Rest: card, HasEnding: hasEnding}}
	phrases := [][]token{tokens}
	if !whole {
		phrases = append(alternatives(tokens), tokens)
	}
	for _, phrase := range phrases {
		for _, form := range formsOf(phrase, whole) {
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

// alternatives returns the stretches of a card that are answers by themselves.
func alternatives(tokens []token) [][]token {
	var all [][]token
	for _, sense := range senses(tokens) {
		all = append(all, slashed(sense)...)
		if len(sense) < len(tokens) {
			all = append(all, sense)
		}
	}
	return all
}

// formsOf returns the forms of one phrase. A phrase that has only notes is no answer.
func formsOf(phrase []token, whole bool) []Form {
	words := countWords(phrase)
	if words == 0 {
		return nil
	}
	written := asWritten(phrase, whole)
	forms := fill(written, words)
	if whole {
		return forms
	}
	if choices := withChoices(phrase); len(choices) < len(written) {
		for _, slots := range agreeing(choices) {
			forms = append(fill(slots, words), forms...)
		}
	}
	return forms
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

// A Stretch is card[Start:End].
type Stretch struct{ Start, End int }

// Stretches returns each run of words between a card's separators and notes.
func Stretches(card string) []Stretch {
	if len(card) > longestCard {
		return nil
	}
	var stretches []Stretch
	for _, run := range split(scan(card), func(t token) bool { return t.kind != word }) {
		last := run[len(run)-1]
		stretches = append(stretches, Stretch{run[0].at, last.at + len(last.text)})
	}
	return stretches
}
