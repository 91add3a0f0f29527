package notation

import (
	"slices"
	"strings"
)

// A slot is a place in a phrase, with the texts that may stand there.
type slot struct {
	texts  []string // the shortest way to write the phrase takes the first
	spaced bool     // whether a space stands before the text
	// isApart is set if the text is a note or an ending, which must not be run into its word.
	isApart bool
	// gendered is set if texts are a masculine and then a feminine form.
	gendered bool
}

// A reader reads the phrases of one card.
type reader struct {
	whole bool // whether every part of the card is needed
	// hasPhonetics is set if the card's square brackets give its pronunciation.
	hasPhonetics bool
}

// slotOf returns the slot of one token.
func (r reader) slotOf(tokens []token, i int) slot {
	t := tokens[i]
	s := slot{texts: []string{t.text}, spaced: t.spaced && !t.isSeparator(), isApart: t.standsApart()}
	switch t.kind {
	case word:
		s.texts = wordTexts(tokens, i)
	case placeholder:
		s.texts = append([]string{""}, spellingOf(t.text).inFull...)
	case label, senseNumber:
		s.texts = []string{"", t.text}
		s.spaced = true
	case ending:
		s.texts = r.endingTexts(tokens, i)
	case bracket:
		s.texts = r.bracketTexts(t, isJoined(tokens, i))
		s.isApart = !isJoined(tokens, i)
	case comma, semicolon, slash:
	}
	return s
}

// wordTexts returns the ways to write the word at tokens[i]. A placeholder that is written in full,
// such as "somebody", has its other spellings too. It may also be left out, unless it is part of a
// sentence or is itself the word to be learned.
func wordTexts(tokens []token, i int) []string {
	text := tokens[i].text
	if prefix, verb, _ := strings.Cut(text, "/"); isInSeparableVerb(prefix, verb) {
		return []string{prefix + verb, text}
	}
	inFull := spellingOf(text).inFull
	if inFull == nil {
		return []string{text}
	}
	isOwnWord := func(t token) bool { return t.isWord() && spellingOf(t.text).inFull == nil && !has(elses, t.text) }
	if closesSentence(tokens) || !slices.ContainsFunc(tokens, isOwnWord) {
		return inFull
	}
	return append([]string{""}, inFull...)
}

// endingTexts returns an ending as it is printed. Where every part is needed, the word that it stands for will do too.
func (r reader) endingTexts(tokens []token, i int) []string {
	texts := []string{tokens[i].text}
	if r.whole && i > 0 && tokens[i-1].isWord() {
		if f := feminine(tokens[i-1].text, lettersOf(tokens[i]), ""); f != nil {
			texts = append(texts, " "+f.word)
		}
	}
	return texts
}

// bracketTexts returns the ways to write what stands in brackets: not at all, all of it, or one of
// its alternatives.
func (r reader) bracketTexts(t token, joined bool) []string {
	note := inside(t.text)
	isPronunciation := r.hasPhonetics && t.text[0] == '['
	switch {
	case r.whole && joined:
		return []string{t.text}
	case r.whole && !isPronunciation && !isAside(t.text):
		return appendNote(nil, note)
	case firstWord(note) == note && spellingOf(note).inFull == nil:
		return []string{"", note} // most notes are one word, and reading them would only take time
	}
	texts := appendNote([]string{""}, note)
	if parts := Parts(note); len(parts) > 1 {
		for _, part := range parts {
			texts = appendNote(texts, part)
		}
	}
	return texts
}

// appendNote appends the ways to write a note that texts lacks. The note is read as a card of which
// every part is needed, so only its labels and placeholders vary.
func appendNote(texts []string, note string) []string {
	tokens := read(note)
	for i := range tokens {
		if tokens[i].kind == bracket {
			tokens[i].kind = word // or the time would double with each bracket that is inside another
		}
	}
	for _, form := range fill(reader{whole: true}.asWritten(tokens), 0) {
		// A placeholder that is left out leaves its space or slash behind.
		if text := strings.Trim(form.Lead+form.Rest, " /"); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// isJoined reports whether the bracket at tokens[i] touches a word.
func isJoined(tokens []token, i int) bool {
	touchesPrevious := i > 0 && !tokens[i].spaced && !tokens[i-1].isSeparator()
	touchesNext := i+1 < len(tokens) && !tokens[i+1].spaced && tokens[i+1].isWord() && hasWord(tokens[i+1].text)
	return touchesPrevious || touchesNext && tokens[i].text[0] == '('
}

// asWritten returns the slots of tokens in which only the notes may vary.
func (r reader) asWritten(tokens []token) []slot {
	slots := make([]slot, len(tokens))
	for i := range tokens {
		slots[i] = r.slotOf(tokens, i)
	}
	return slots
}

// fill returns the ways to fill slots, at most mostOfPhrase of them. A form gets a Lead only if the
// phrase has another word besides the lead. Otherwise leaving the lead out could leave only a note.
func fill(slots []slot, words int) []Form {
	ways := 1
	for _, s := range slots {
		ways = min(ways*len(s.texts), mostOfPhrase)
	}
	forms := make([]Form, ways)
	for way := range forms {
		form := &forms[way]
		// The number way is read as one digit for each slot, and the digit picks that slot's text.
		digits := way
		var text strings.Builder
		for _, s := range slots {
			chosen := s.texts[digits%len(s.texts)]
			digits /= len(s.texts)
			if s.spaced && text.Len() > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(chosen)
			form.HasNote = form.HasNote || s.isApart && chosen != ""
		}
		form.Lead, form.Rest = CutLead(text.String())
		if words < 2 && strings.HasSuffix(form.Lead, " ") {
			form.Lead, form.Rest = "", text.String()
		}
	}
	return forms
}
