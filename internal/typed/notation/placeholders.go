package notation

import (
	"strings"
	"sync"
)

// A spelling is one way to write a placeholder.
type spelling struct {
	inFull        []string // the placeholder's words, of which the first is the usual one
	isAbbreviated bool
}

var spellings = sync.OnceValue(func() map[string]spelling {
	all := map[string]spelling{}
	for _, p := range placeholders {
		inFull := strings.Split(p.inFull, "|")
		for _, word := range inFull {
			all[word] = spelling{inFull: inFull}
		}
		for abbreviation := range strings.FieldsSeq(p.abbreviations) {
			all[abbreviation] = spelling{inFull: inFull, isAbbreviated: true}
		}
	}
	return all
})

// spellingOf returns the zero spelling if word is no placeholder.
func spellingOf(word string) spelling {
	return spellings()[strings.ReplaceAll(strings.TrimRight(word, ".!?"), "’", "'")]
}

// WithPlaceholdersInFull returns text with each placeholder in its usual spelling, as the forms of a card have it.
func WithPlaceholdersInFull(text string) string {
	if len(text) > longestCard {
		return text
	}
	tokens := scan(text)
	hasAny := false
	for i, t := range tokens {
		if t.kind == bracket {
			tokens[i].text = strings.Replace(t.text, inside(t.text), WithPlaceholdersInFull(inside(t.text)), 1)
		} else if inFull := spellingOf(strings.ToLower(t.text)).inFull; inFull != nil && t.text != "Sb" {
			tokens[i].text = inFull[0]
		}
		hasAny = hasAny || tokens[i].text != t.text
	}
	if !hasAny {
		return text
	}
	return source(tokens)
}

// isInPlaceholder reports whether the space with which after begins is the one inside "quelque chose".
func isInPlaceholder(before, after string) bool {
	return before == "quelque" && strings.HasPrefix(after, " chose")
}
