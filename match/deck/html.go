package deck

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

var soundTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[sound:[^\[\]]*\]`) })

// breaks are the elements that part the words on either side of them.
var breaks = strings.Fields("br hr p div li ul ol dl dt dd table tr td th h1 h2 h3 h4 h5 h6 blockquote pre")

// htmlText returns the words that Anki would show for a field.
func htmlText(field string) string {
	if strings.Contains(field, "[sound:") {
		field = soundTag().ReplaceAllString(field, " ")
	}
	if !strings.ContainsAny(field, "<&") {
		return field
	}
	var text strings.Builder
	hidden := false
	for tokens := html.NewTokenizer(strings.NewReader(field)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch {
		case token.Type == html.TextToken:
			if !hidden {
				text.WriteString(token.Data)
			}
		case token.Data == "style" || token.Data == "script":
			hidden = token.Type == html.StartTagToken
		case token.Data == "hr" && slices.Contains(token.Attr, html.Attribute{Key: "id", Val: "answer"}):
			text.Reset() // what came before repeats the front of the card
		case slices.Contains(breaks, token.Data):
			text.WriteByte(' ')
		}
	}
	return text.String()
}
