package play

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/internal/grapheme"
	"github.com/guessing/guessing/match/deck"
)

// pronunciation matches a note in square brackets, whose signs no one has to type.
var pronunciation = regexp.MustCompile(`\s\[[^\]]*\]`)

const (
	umlautSign  = "¨"
	umlautSigns = umlautSign + "⸚\u0308" // the ways in which a list may print it
)

// SpecialLetters returns the letters of the answers that are not in ASCII, each together with its
// accents and vowel signs. If that would make too many buttons, it returns the letters and the
// signs separately. It never returns kanji or Hangul. The sign for an umlaut in an ending, as in
// "das Haus, ¨-er", is returned only if endings have to be typed.
func SpecialLetters(pairs []deck.Pair, needsEndings bool) []view.Letter {
	const most = 50
	whole, parts := map[string]bool{}, map[string]bool{}
	for _, pair := range pairs {
		for _, letter := range grapheme.Split(pronunciation.ReplaceAllString(pair.Answer, "")) {
			letter = strings.ToLower(letter)
			if strings.ContainsAny(letter, umlautSigns) && !strings.ContainsFunc(letter, unicode.IsLetter) {
				if needsEndings {
					whole[umlautSign], parts[umlautSign] = true, true
				}
				continue
			}
			if !strings.ContainsFunc(letter, needsButton) {
				continue
			}
			whole[letter] = true
			for _, r := range letter {
				if needsButton(r) {
					parts[string(r)] = true
				}
			}
		}
	}
	switch {
	case len(whole) <= most:
		return lettersOf(whole)
	case len(parts) <= most:
		return lettersOf(parts)
	}
	return nil
}

func needsButton(r rune) bool {
	isLetter := unicode.IsLetter(r) || unicode.IsMark(r)
	return r > unicode.MaxASCII && isLetter && !unicode.In(r, unicode.Han, unicode.Hangul, unicode.Variation_Selector)
}

func lettersOf(texts map[string]bool) []view.Letter {
	var letters []view.Letter
	for _, text := range slices.Sorted(maps.Keys(texts)) {
		letter := view.Letter{Text: text, Label: text}
		// A sign is shown on the dotted circle that stands for its letter.
		if text == umlautSign {
			letter.Label = "◌\u0308"
		} else if strings.IndexFunc(text, unicode.IsMark) == 0 {
			letter.Label = "◌" + text
		}
		letters = append(letters, letter)
	}
	return letters
}
