// Package typed judges a typed answer as a fair teacher would. Package notation
// reads the card into its forms; this package compares them with the answer, and
// marks the letters that differ.
package typed

import (
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/internal/typed/notation"
)

// A Grade is how well an answer fits a card.
type Grade int

// The grades.
const (
	Wrong Grade = iota
	Near        // right but for its accents, its article, or one letter of a long word
	Right
)

// Judge grades what was typed for a card. With whole, every part of the card is needed.
func Judge(typed, card string, whole bool) Grade {
	var forms []notation.Form
	for _, form := range notation.Forms(card, whole) {
		// A form that is many times as long cannot be it, and may be slow to spell.
		if len(form.Rest) <= 4*utf8.UTFMax*(len(typed)+1) {
			form.Lead, form.Rest = spellForm(form)
			forms = append(forms, form)
		}
	}
	spelled := spell(typed)
	switch {
	case matchesAny(spelled, forms, isRight):
		return Right
	case !whole && isSeveralAnswers(typed, forms):
		return Right
	case matchesAny(spelled, forms, isNearlyRight):
		return Near
	}
	return Wrong
}

// Same reports whether two texts differ only in what never decides an answer,
// such as capitals, spacing and punctuation.
func Same(a, b string) bool { return a == b || isSame(spell(a), spell(b)) }

// SameLetters is [Same] for texts that may also differ in their accents.
func SameLetters(a, b string) bool { return unspaced(bare(spell(a))) == unspaced(bare(spell(b))) }

// OneSlipApart is [SameLetters] for texts that may also differ in one letter of a long word.
func OneSlipApart(a, b string) bool { return isNear(spell(a), spell(b)) }

// spellForm returns the two parts of a form as they are spelled together.
func spellForm(form notation.Form) (lead, rest string) {
	spelled := spell(form.Lead + form.Rest)
	end := strings.IndexAny(spelled, " '")
	if form.Lead == "" || end < 0 {
		return "", spelled
	}
	return spelled[:end+1], spelled[end+1:]
}

// isSeveralAnswers reports whether typed is two or more right answers, in any order.
func isSeveralAnswers(typed string, forms []notation.Form) bool {
	parts := notation.Parts(typed)
	if len(parts) < 2 {
		return false
	}
	for _, part := range parts {
		if !matchesAny(spell(part), forms, isRight) {
			return false
		}
	}
	return true
}

func matchesAny(typed string, forms []notation.Form, matches func(string, notation.Form) bool) bool {
	for _, form := range forms {
		if matches(typed, form) {
			return true
		}
	}
	return false
}

func isRight(typed string, form notation.Form) bool {
	if form.HasEnding { // or the plural "die Frauen" would pass for "die Frau, -en"
		return compareForm(typed, form, isSameWords)
	}
	return compareForm(typed, form, isSame)
}

func isNearlyRight(typed string, form notation.Form) bool {
	lacksArticle := form.Lead != "" && isSame(typed, form.Rest)
	return lacksArticle || compareForm(typed, form, isNear)
}

// compareForm compares typed with a form. One of the two may have an English "to"
// or "the" that the other lacks.
func compareForm(typed string, form notation.Form, alike func(a, b string) bool) bool {
	if alike(typed, form.Lead+form.Rest) {
		return true
	}
	first, rest, hasMore := strings.Cut(typed, " ")
	switch {
	case isToOrThe(strings.TrimSpace(form.Lead)):
		return alike(typed, form.Rest)
	case hasMore && isToOrThe(first):
		return alike(rest, form.Lead+form.Rest)
	}
	return false
}

func isToOrThe(word string) bool {
	return strings.EqualFold(word, "to") || strings.EqualFold(word, "the")
}
