package notation

import (
	"slices"
	"strings"
)

// withChoices returns the slots of tokens in which slashes and endings give a choice of
// words. It returns nil if they give none.
func (r reader) withChoices(tokens []token) []slot {
	var slots []slot
	hasChoice := false
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case t.kind == ending:
			if i == 0 || !addEnding(slots, t) {
				slots = append(slots, slot{texts: []string{"", t.text}, spaced: t.spaced, isApart: true})
			}
			hasChoice = true
		case t.kind == slash && isBetweenChoices(tokens, i) && tokens[i-1].isWord() && tokens[i+1].isWord():
			i++
			last := &slots[len(slots)-1]
			last.texts = append(slices.Clip(last.texts), wordTexts(tokens, i)...)
			last.gendered = len(slots) == 1 && len(last.texts) == 2 && isMasculine(last.texts[0])
			hasChoice = true
		default:
			slots = append(slots, r.slotOf(tokens, i))
		}
	}
	if !hasChoice {
		return nil
	}
	return slots
}

// addEnding adds a choice to the last slot: the slot's word with the ending t. If it is not certain
// which word the ending stands for, addEnding changes nothing and returns false.
func addEnding(slots []slot, t token) bool {
	last := &slots[len(slots)-1]
	stem, letters := last.texts[0], lettersOf(t)
	if stem == "" {
		return false
	}
	isFeminine := len(last.texts) == 1 && addFeminine(slots, t)
	// "lekker(e)" is "lekkere", although the French table makes "lekkère" of it.
	isAdded := has(addedEndings, letters) && (t.text[0] == '(' || t.text[0] == '/' && !isFeminine)
	if isAdded && !slices.Contains(last.texts, stem+letters) {
		last.texts = append(slices.Clip(last.texts), stem+letters)
		last.gendered = isFeminine
	}
	return isFeminine || isAdded
}

// addFeminine adds the feminine form of the last of slots, and of the article that it has to agree with.
func addFeminine(slots []slot, t token) bool {
	first, last := &slots[0], &slots[len(slots)-1]
	var article string // is set if the phrase has only a masculine one so far
	hasArticle := len(slots) > 1 && isArticle(first.texts[0]) && !has(amounts, plainly(slots[1].texts[0]))
	if hasArticle && !first.gendered && isMasculine(first.texts[0]) {
		article = first.texts[0]
	}
	// After a word with a capital, "-e" is far more often a German plural, as in "Hund, -e".
	isDashAndE := strings.TrimLeft(lettersOf(t), dashes) == "e" && beginsEnding(lettersOf(t))
	isPlural := !hasArticle && isCapitalised(last.texts[0]) && isDashAndE
	f := feminine(last.texts[0], lettersOf(t), article)
	if f == nil || isPlural || article != "" && len(slots) > 2 {
		return false
	}
	if article != "" {
		first.texts = []string{article, f.article}
		first.gendered = true
	}
	last.texts = []string{last.texts[0], f.word}
	last.gendered = true
	return true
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
			masculine[i].texts = s.texts[:1]
			feminine[i].texts = s.texts[1:]
		}
	}
	return [][]slot{masculine, feminine}
}
