package dialogtest

import (
	"fmt"
	"regexp"
	"strings"
)

// The texts that the contract sends. A card may be any text, so most of them are
// what some screen would take for markup, an escape or an option.
const (
	markup   = `<b>R_D</b> &amp; C:\new é`
	longLine = "Which composer, born in Bonn during December 1770, moved to Vienna as a young man, studied briefly " +
		"under Haydn, slowly lost his hearing, yet went on writing nine symphonies, thirty-two piano sonatas, " +
		"sixteen string quartets, five concertos for keyboard, plus just one opera, which he called Fidelio"
)

var (
	colours = []string{"red", "green", "blue"}
	// twins has an option twice, as a deal has if two of its pairs share an answer.
	twins = []string{"bank", "bank", "shore"}
	// cards are as many as the options of a default deal.
	cards = []string{
		"--help", markup, "100%s of %d, %41", "$HOME ${PATH} $(id)", "*one* __two__ `3`", "[a](b) # ~~c~~ :cat:",
		"🐈 ✔ 語 ж", `"it's" a|b; {{.}} {0}`, `“Käse” — \t \\ a+b`, "[red]x[/red] <i", "Restart Game",
	}
	// scripts have marks that combine, writing from right to left, and what a shell takes
	// for a comment. The Hebrew word is a palindrome, as a screen may hold it in either order.
	scripts = []string{"молоко\u0301, कुत्ता", "אבא", "#1 hit"}
	// status has the lines that stand above a Match Game's question. With the question, the prompt
	// has five lines.
	status = []string{"Match Game", "Guesses: 15 of 20", "Wrong!", "Warning: only 5 left."}
)

// findShown returns what follows text on the screen, or an error if it is not there.
func findShown(screen, text string) (rest string, err error) {
	if _, rest, found := strings.Cut(screen, text); found {
		return rest, nil
	}
	at := regexp.MustCompile(wrapped(text)).FindStringIndex(screen)
	if at == nil {
		return "", fmt.Errorf("%s is missing, changed or out of order", brief(text))
	}
	return screen[at[1]:], nil
}

// frame is a pattern for what may stand at either end of a line: colours, spaces and signs.
const frame = `(?:\x1b\[[\d;]*m|[^\pL\pN\n])*?`

// wrapped returns a pattern for text that may be broken into lines anywhere.
// The lines may have a frame, or be joined again by spaces.
func wrapped(text string) string {
	lineBreak, space := frame+`\n`+frame, `\s+`
	if text == longLine {
		// A text this long cannot be matched by chance, so its lines may be framed by anything.
		lineBreak, space = `.*\n.*?`, `\s*`
	}
	var words []string
	for word := range strings.FieldsSeq(text) {
		var characters []string
		for _, r := range word {
			characters = append(characters, regexp.QuoteMeta(string(r)))
		}
		words = append(words, strings.Join(characters, `(?:\s*|`+lineBreak+`)`))
	}
	return strings.Join(words, `(?:`+space+`|`+lineBreak+`)`)
}

// brief quotes text for a failure, without the middle of a long one.
func brief(text string) string {
	const kept = 120 // characters at each end
	if runes := []rune(text); len(runes) > 2*kept {
		text = string(runes[:kept]) + " … " + string(runes[len(runes)-kept:])
	}
	return fmt.Sprintf("%q", text)
}
