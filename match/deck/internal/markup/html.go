package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

var (
	spoken = rule.LazyPattern(`(?s)\[sound:[^\[\]]*\]|\[anki:tts[^\[\]]*\][^\[]*\[/anki:tts\]` +
		`|\[anki:play:[^\[\]]*\]|\[\[type:[^\[\]]*\]\]`)
	mathsBracket = rule.LazyPattern(`(?i)\[/?(latex|\$\$?)\]|\\[()\[\]]`)
	hiding       = rule.LazyPattern(`(?i)<details|display\s*:\s*none|<\w[^<>]*\shidden[\s=>]`)
	inlineFile   = rule.LazyPattern(`;base64,[A-Za-z0-9+/=\s]+`)
)

// HasMedia reports whether a cell has a picture or a sound.
func HasMedia(cell string) bool {
	if !chars.MayHaveMarkup(cell) {
		return false
	}
	cell = strings.ToLower(cell)
	return slices.ContainsFunc(media, func(start string) bool { return strings.Contains(cell, start) })
}

var media = strings.Fields("[sound: [anki: <img <audio <video <svg <object")

// breaks are the elements that separate the words on either side of them.
var breaks = strings.Fields(`br hr p div li ul ol dl dt dd table tr td th
	h1 h2 h3 h4 h5 h6 blockquote pre details summary`)

// StripHTML returns the words that Anki would show for a field.
func StripHTML(field string) string {
	if !chars.MayHaveMarkup(field) {
		return field
	}
	if strings.ContainsAny(field, `[\`) {
		field = mathsBracket().ReplaceAllString(spoken().ReplaceAllString(field, " "), "")
	}
	if !strings.ContainsAny(field, "<&") {
		return field
	}
	if len(field) > grid.MaxCard {
		field = inlineFile().ReplaceAllString(field, "")
	}
	if len(field) > grid.MaxCard {
		// A field this long is refused later, and its tokens could take fifty times its size.
		return field
	}
	var s stripper
	for tokens := html.NewTokenizer(strings.NewReader(field)); tokens.Next() != html.ErrorToken; {
		s.take(tokens.Token())
	}
	return string(s.text)
}

// A stripper keeps the text of HTML tokens.
type stripper struct {
	text   []byte
	hidden bool
	raised int // where in text the open sup or sub began, plus 1; or 0
	inRuby bool

	folded    string // the name of the outermost open element that hides its text, or ""
	depth     int    // how many elements of that name are open
	inSummary bool   // whether the summary of that element is open, as a summary always shows
}

func (s *stripper) take(token html.Token) {
	opens := token.Type == html.StartTagToken
	s.followFolding(token)
	name := token.Data
	switch {
	case token.Type == html.TextToken:
		if !s.hidden && (s.folded == "" || s.inSummary) {
			s.text = append(s.text, token.Data...)
		}
	case name == "style" || name == "script" || name == "rp":
		s.hidden = opens
	case name == "rt" && opens:
		s.endRuby()
		s.text = append(s.text, " ("...)
		s.hidden = false
		s.inRuby = true
	case name == "rt" || name == "ruby":
		s.endRuby()
	case (name == "sup" || name == "sub") && opens:
		s.raised = len(s.text) + 1
	case (name == "sup" || name == "sub") && s.raised > 0:
		from := s.raised - 1
		s.text = append(s.text[:from], Shifted(string(s.text[from:]), name)...)
		s.raised = 0
	case name == "hr" && slices.Contains(token.Attr, html.Attribute{Key: "id", Val: "answer"}):
		*s = stripper{} // what came before repeats the front of the card
	case slices.Contains(breaks, name):
		s.text = append(s.text, ' ')
	}
}

// voids are the elements that have no end tag.
var voids = strings.Fields("br hr img input source wbr link meta")

// followFolding keeps track of the elements whose text a card does not show.
func (s *stripper) followFolding(token html.Token) {
	name, opens := token.Data, token.Type == html.StartTagToken
	switch {
	case !opens && token.Type != html.EndTagToken:
	case s.folded == "" && opens && folds(token):
		s.folded, s.depth = name, 1
	case name == "summary":
		s.inSummary = opens && s.folded == "details" && s.depth == 1
	case name == s.folded && opens:
		s.depth++
	case name == s.folded:
		s.depth--
		if s.depth == 0 {
			s.folded, s.inSummary = "", false
		}
	}
}

func folds(start html.Token) bool {
	isFolded := start.Data == "details"
	for _, a := range start.Attr {
		switch {
		case a.Key == "hidden", a.Key == "style" && hiding().MatchString(a.Val):
			return !slices.Contains(voids, start.Data)
		case a.Key == "open":
			isFolded = false
		}
	}
	return isFolded
}

func (s *stripper) endRuby() {
	if s.inRuby {
		s.text = append(s.text, ')')
	}
	s.hidden, s.inRuby = false, false
}

// Shifted writes the text of a sup or sub element in Unicode's raised or lowered characters.
// Otherwise 10<sup>3</sup> would read as 103.
func Shifted(text, element string) string {
	const level = "0123456789+-−=()n"
	forms := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
	mark := "^"
	if element == "sub" {
		forms = []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")
		mark = "_"
	}
	switch {
	case strings.Trim(text, level) == "":
		return strings.Map(func(r rune) rune { return forms[slices.Index([]rune(level), r)] }, text)
	case !chars.Filled(text) || slices.Contains(strings.Fields("st nd rd th e er re ème o a ® ™"), text):
		return text // as in 1st
	case len([]rune(text)) == 1:
		return mark + text
	}
	return mark + "(" + text + ")"
}
