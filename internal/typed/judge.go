// Package typed judges a typed answer as a fair teacher would. Package notation works out the ways
// to write a card. This package compares each way with the answer, and marks the letters that
// differ.
package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/internal/typed/notation"
)

// A Grade is how well an answer fits a card.
type Grade int

// The grades, from the worst to the best.
const (
	Wrong Grade = iota
	Near        // right but for its accents, its article, or one letter of a long word
	Right
)

// Rules say how strictly the answers to a list are judged.
type Rules struct {
	Whole         bool // whether every part of a card is needed
	IgnoreAccents bool // whether the marks on Latin and Greek letters may be left out
}

// Judge grades what was typed for a card.
func (r Rules) Judge(typed, card string) Grade {
	grade := r.judge(typed, card)
	if grade == Right || !hasDecimal(typed) {
		return grade
	}
	// The texts were first compared as they stand, because the comma of "(3,4)" may not be a decimal one.
	return max(grade, r.judge(withUsualDecimals(typed), withUsualDecimals(card)))
}

func (r Rules) judge(typed, card string) Grade {
	inFull := notation.WithPlaceholdersInFull(typed)
	c := r.readCard(card, max(len(typed), len(inFull)))
	if inFull != typed {
		return max(c.grade(typed), c.grade(inFull))
	}
	return c.grade(typed)
}

// A card is the forms that an answer may have, as spell gives them.
type card struct {
	Rules
	forms      []notation.Form
	hasSymbols bool // see [notation.HasSymbols]
	hasLead    bool // whether any form begins with an article or "to"
}

// readCard returns the forms of a card. It leaves out any form that is many times longer than the
// answer, whose length in bytes is answerSize. Such a form cannot match, and may be slow to spell.
func (r Rules) readCard(text string, answerSize int) card {
	forms := notation.Forms(text, r.Whole)
	hasSymbols := func(f notation.Form) bool { return notation.HasSymbols(f.Rest) }
	c := card{Rules: r, hasSymbols: slices.ContainsFunc(forms, hasSymbols)}
	for _, form := range forms {
		c.hasLead = c.hasLead || form.Lead != ""
		if len(form.Rest) <= 4*utf8.UTFMax*(answerSize+1) {
			form.Lead, form.Rest = c.spellForm(form)
			c.forms = append(c.forms, form)
		}
	}
	return c
}

func (c card) grade(typed string) Grade {
	spelled := spellWith(typed, c.hasSymbols)
	lead, rest := notation.CutLead(spelled)
	switch {
	case c.matches(spelled, c.isRight):
		return Right
	case !c.Whole && c.takesEachOf(notation.Parts(typed)):
		return Right
	case lead != "" && c.isHeadword(rest): // with another article, even if a second form is one letter away
		return Wrong
	case c.matches(spelled, c.isNearlyRight):
		return Near
	case lead != "" && !c.hasLead && c.matches(rest, c.isRight): // an article that the card does not have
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
func (c card) spellForm(form notation.Form) (lead, rest string) {
	spelled := spellWith(form.Lead+form.Rest, c.hasSymbols)
	end := strings.IndexAny(spelled, " '")
	if form.Lead == "" || end < 0 {
		return "", spelled
	}
	return spelled[:end+1], spelled[end+1:]
}

// isHeadword reports whether text is what follows the article in the card's first form that has one.
func (c card) isHeadword(text string) bool {
	i := slices.IndexFunc(c.forms, func(form notation.Form) bool { return form.Lead != "" })
	return i >= 0 && isSameWords(text, c.forms[i].Rest)
}

// takesEachOf reports whether parts are two or more right answers, in any order.
func (c card) takesEachOf(parts []string) bool {
	if len(parts) < 2 {
		return false
	}
	for _, part := range parts {
		if !c.matches(spellWith(part, c.hasSymbols), c.isRight) {
			return false
		}
	}
	return true
}

func (c card) matches(typed string, fits func(string, notation.Form) bool) bool {
	return slices.ContainsFunc(c.forms, func(form notation.Form) bool { return fits(typed, form) })
}

func (r Rules) isRight(typed string, form notation.Form) bool {
	return compareForm(typed, form, func(a, b string) bool {
		if form.HasNote {
			return isSameWords(r.needed(a), r.needed(b))
		}
		return isSame(r.needed(a), r.needed(b))
	})
}

func (r Rules) isNearlyRight(typed string, form notation.Form) bool {
	lacksArticle := form.Lead != "" && isSame(r.needed(typed), r.needed(form.Rest))
	return lacksArticle || compareForm(typed, form, isNear)
}

// compareForm compares typed with a form. An English "to" or "the" may be left out. "To" may be
// added, and so may an English article where the form has none.
func compareForm(typed string, form notation.Form, alike func(a, b string) bool) bool {
	if alike(typed, form.Lead+form.Rest) {
		return true
	}
	first, rest, hasMore := strings.Cut(typed, " ")
	switch {
	case isToOrThe(strings.TrimSpace(form.Lead)):
		return alike(typed, form.Rest)
	case hasMore && strings.EqualFold(first, "to"):
		return alike(rest, form.Lead+form.Rest)
	case hasMore && notation.IsEnglishArticle(first) && form.Lead == "":
		// The first form is the card as it stands, with no Lead cut off.
		ownLead, _ := notation.CutLead(form.Rest)
		return ownLead == "" && !notation.IsFormula(form.Rest) && alike(rest, form.Rest)
	}
	return false
}

func isToOrThe(word string) bool {
	return strings.EqualFold(word, "to") || strings.EqualFold(word, "the")
}
