package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markSenseNumbers finds the numbers of "1. bank 2. oever". They must count from 1, at the
// start of the card, to 2 or more, so that "1. Mai" keeps its number.
func markSenseNumbers(tokens []token) []token {
	var marked []token
	next := 1
	for i, t := range tokens {
		number, rest := cutSenseNumber(t.text, next)
		switch {
		case i == 0 && number == "":
			return tokens
		case number == "":
			marked = append(marked, t)
			continue
		}
		next++
		marked = append(marked, token{kind: senseNumber, text: number, spaced: t.spaced})
		if rest != "" {
			marked = append(marked, token{kind: word, text: rest, spaced: true})
		}
	}
	if next <= 2 {
		return tokens
	}
	return marked
}

// cutSenseNumber cuts "2.", "2)" or "(2)" off the start of text, if n is 2. Otherwise the number is "".
func cutSenseNumber(text string, n int) (number, rest string) {
	digits := strconv.Itoa(n)
	for _, number := range []string{digits + ".", digits + ")", "(" + digits + ")"} {
		if rest, ok := strings.CutPrefix(text, number); ok && !beginsWithNumber(rest) {
			return number, rest
		}
	}
	return "", text
}

// groups cuts a card at the semicolons and the numbers that stand between its senses.
func groups(tokens []token) [][]token {
	parts := split(tokens, func(t token) bool { return t.kind == semicolon || t.kind == senseNumber })
	if !arePhrases(parts) {
		return [][]token{tokens}
	}
	return parts
}

// senses cuts a card at the semicolons, commas and dashes that stand between alternatives.
func senses(tokens []token) [][]token {
	var all [][]token
	for _, group := range groups(tokens) {
		parts := split(group, func(t token) bool { return t.kind == comma })
		if dashed := split(group, isDash); len(dashed) > 1 && haveArticles(dashed) {
			parts = dashed
		}
		if len(parts) > 1 && arePhrases(parts) && !isSentence(parts) {
			all = append(all, parts...)
		} else {
			all = append(all, group)
		}
	}
	return all
}

// isDash reports whether t is a dash with a space on each side.
func isDash(t token) bool { return t.isWord() && strings.Trim(t.text, dashes) == "" }

// haveArticles reports whether each of parts begins with an article, as in "Der Wagen, die Kutsche".
// The relative clause of "Der Mann, der dort steht" only seems to.
func haveArticles(parts [][]token) bool {
	for _, part := range parts {
		lead, _ := CutLead(source(part))
		article := plainly(strings.TrimSpace(lead))
		hasNoun := slices.ContainsFunc(part[1:], func(t token) bool { return isCapitalised(t.text) })
		if !isArticle(article) || has(germanArticles, article) && !hasNoun {
			return false
		}
	}
	return true
}

// arePhrases reports whether parts are words, and not pieces of a date or an equation.
func arePhrases(parts [][]token) bool {
	hasLetter := func(t token) bool { return strings.ContainsFunc(t.text, unicode.IsLetter) }
	isEquation := func(t token) bool { return t.isWord() && strings.Contains(t.text, "=") }
	for _, part := range parts {
		if !slices.ContainsFunc(part, hasLetter) || slices.ContainsFunc(part, isEquation) {
			return false
		}
	}
	return true
}

// isSentence reports whether the commas between parts are those of a sentence.
func isSentence(parts [][]token) bool {
	const (
		longestPhrase = 3 // words; a longer part looks like a clause
		shortestTail  = 3 // words; beside a clause, a shorter part is an alternative
	)
	first, second := source(parts[0]), source(parts[1])
	if first != "I" && isCapitalised(first) && !isCapitalised(second) && !haveArticles(parts) {
		return true
	}
	if closesSentence(parts[len(parts)-1]) {
		return true
	}
	lengths := wordCounts(parts)
	return slices.Max(lengths) > longestPhrase && slices.Min(lengths) >= shortestTail
}

// closesSentence reports whether the last word of tokens ends in a mark that ends a sentence. The
// dot of a placeholder or a label does not count.
func closesSentence(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.isWord() || t.kind == placeholder || t.kind == ending {
			return t.isWord() && endsSentence(t.text)
		}
	}
	return false
}

// countWords counts the words among tokens, without the notes.
func countWords(tokens []token) int {
	count := 0
	inWord := false // whether the tokens since the last space or separator have had a word
	for _, t := range tokens {
		if t.spaced || t.isSeparator() {
			inWord = false
		}
		if t.kind == word && !inWord {
			count++
			inWord = true
		}
	}
	return count
}

func wordCounts(parts [][]token) []int {
	counts := make([]int, len(parts))
	for i, part := range parts {
		counts[i] = countWords(part)
	}
	return counts
}

// isBetweenChoices reports whether the slash at tokens[i] stands between alternatives, as in
// "wirr/konfus" or "er/sie geht". The slash in "km/h" or "sb./sth." does not.
func isBetweenChoices(tokens []token, i int) bool {
	if i == 0 || i == len(tokens)-1 {
		return false
	}
	before, after := tokens[i-1], tokens[i+1]
	areNotes := before.kind == placeholder && after.kind == placeholder
	return !areNotes && !isSymbol(before) && !isSymbol(after)
}

// isSymbol reports whether t is a number or a lone consonant, which is no alternative.
func isSymbol(t token) bool {
	return t.kind == word && !hasWord(t.text) && !strings.ContainsAny(t.text, "aeiouyAIàèé")
}

// slashed cuts a sense at its slashes, if each part is an answer by itself. It returns nil for
// "er/sie geht", whose parts share the last word.
func slashed(sense []token) [][]token {
	var parts [][]token
	start := 0
	setApart := false
	for i, t := range sense {
		if t.kind == slash && i > start && isBetweenChoices(sense, i) {
			parts = append(parts, sense[start:i])
			start = i + 1
			setApart = setApart || t.spaced || sense[i+1].spaced || closesSentence(sense[:i])
		}
	}
	parts = append(parts, sense[start:])
	if len(parts) < 2 || !arePhrases(parts) || !setApart && shareWords(parts) {
		return nil
	}
	return parts
}

// shareWords reports whether parts, which stood around slashes, need each other's words.
func shareWords(parts [][]token) bool {
	lengths := wordCounts(parts)
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case slices.Min(lengths) == slices.Max(lengths):
		return false
	case closesSentence(last):
		return true
	case lengths[0] >= lengths[len(lengths)-1]:
		return false
	}
	// If the word before the slash is far longer than the word after it, as in "much/a lot", the
	// two are not alternatives for each other.
	const mostLonger = 2
	return utf8.RuneCountInString(first[len(first)-1].text)-utf8.RuneCountInString(parts[1][0].text) <= mostLonger
}
