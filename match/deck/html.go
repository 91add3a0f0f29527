package deck

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	spoken     = lazyPattern(`(?s)\[sound:[^\[\]]*\]|\[anki:tts[^\[\]]*\][^\[]*\[/anki:tts\]|\[anki:play:[^\[\]]*\]|\[\[type:[^\[\]]*\]\]`)
	media      = lazyPattern(`(?i)\[sound:|\[anki:|<(img|audio|video|svg|object)\b`)
	inlineFile = lazyPattern(`;base64,[A-Za-z0-9+/=\s]+`)
)

func hasMedia(cell string) bool { return media().MatchString(cell) }

// breaks are the elements that part the words on either side of them.
var breaks = strings.Fields("br hr p div li ul ol dl dt dd table tr td th h1 h2 h3 h4 h5 h6 blockquote pre")

// stripHTML returns the words that Anki would show for a field.
func stripHTML(field string) string {
	if strings.Contains(field, "[") {
		field = spoken().ReplaceAllString(field, " ")
	}
	if !strings.ContainsAny(field, "<&") {
		return field
	}
	if len(field) > maxCard {
		field = inlineFile().ReplaceAllString(field, "")
	}
	if len(field) > maxCard {
		return field // to be refused: its tokens could take fifty times its size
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
}

func (s *stripper) take(token html.Token) {
	opens := token.Type == html.StartTagToken
	switch name := token.Data; {
	case token.Type == html.TextToken:
		if !s.hidden {
			s.text = append(s.text, token.Data...)
		}
	case name == "style" || name == "script" || name == "rp":
		s.hidden = opens
	case name == "rt" && opens:
		s.endRuby()
		s.text, s.hidden, s.inRuby = append(s.text, " ("...), false, true
	case name == "rt" || name == "ruby":
		s.endRuby()
	case (name == "sup" || name == "sub") && opens:
		s.raised = len(s.text) + 1
	case (name == "sup" || name == "sub") && s.raised > 0:
		from := s.raised - 1
		s.text, s.raised = append(s.text[:from], shifted(string(s.text[from:]), name)...), 0
	case name == "hr" && slices.Contains(token.Attr, html.Attribute{Key: "id", Val: "answer"}):
		*s = stripper{} // what came before repeats the front of the card
	case slices.Contains(breaks, name):
		s.text = append(s.text, ' ')
	}
}

func (s *stripper) endRuby() {
	if s.inRuby {
		s.text = append(s.text, ')')
	}
	s.hidden, s.inRuby = false, false
}

// shifted writes the text of a sup or sub element with the characters that
// Unicode has for that. Otherwise 10<sup>3</sup> would read as 103.
func shifted(text, element string) string {
	const level = "0123456789+-−=()n"
	forms, mark := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), "^"
	if element == "sub" {
		forms, mark = []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"), "_"
	}
	switch {
	case strings.Trim(text, level) == "":
		return strings.Map(func(r rune) rune { return forms[slices.Index([]rune(level), r)] }, text)
	case !filled(text) || slices.Contains(strings.Fields("st nd rd th e er re ème o a ® ™"), text):
		return text // as in 1st
	case len([]rune(text)) == 1:
		return mark + text
	}
	return mark + "(" + text + ")"
}
