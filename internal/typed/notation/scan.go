package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is what a token of a card is.
type kind int

const (
	word        kind = iota
	bracket          // a pair of brackets, with all that is in them
	placeholder      // such as "sb."
	commaEnding      // such as ", -e"
	comma
	semicolon
	slash
)

// A token is one piece of a card.
type token struct {
	kind   kind
	text   string
	at     int  // where text begins in the card, in bytes
	spaced bool // whether a space stands before text
}

func (t token) isSeparator() bool { return t.kind == comma || t.kind == semicolon || t.kind == slash }

// closers has the closing bracket for each opening one.
var closers = map[rune]rune{'(': ')', '[': ']', '{': '}', '<': '>', '（': '）', '［': '］', '【': '】'}

const dashes = "-‐‑–—−"

// scan cuts a card into tokens.
func scan(card string) []token {
	var tokens []token
	spaced := false
	for at := 0; at < len(card); {
		r, size := utf8.DecodeRuneInString(card[at:])
		if unicode.IsSpace(r) {
			spaced = true
			at += size
			continue
		}
		t, ok := signAt(card, at)
		if !ok {
			t = wordAt(card, at)
		}
		t.at = at
		t.spaced = spaced || t.kind == bracket && r > unicode.MaxASCII // a wide bracket has its space built in
		tokens = append(tokens, t)
		spaced = false
		at += len(t.text)
	}
	return tokens
}

// wordAt returns the word or placeholder that begins at card[start].
func wordAt(card string, start int) token {
	text := card[start:]
	for i, r := range text {
		if i == 0 || unicode.IsLetter(r) {
			continue
		}
		if _, isSign := signAt(card, start+i); isSign || unicode.IsSpace(r) {
			text = text[:i]
			break
		}
	}
	if spelledOut(text) != nil {
		return token{kind: placeholder, text: text}
	}
	return token{kind: word, text: text}
}

// signAt returns the bracket, ending or separator that begins at card[at], if one does.
func signAt(card string, at int) (t token, ok bool) {
	r, size := utf8.DecodeRuneInString(card[at:])
	sign := card[at : at+size]
	before := card[:at]
	after := card[at+size:]
	if endsInNumber(before) && beginsWithNumber(after) {
		return token{}, false // as in 3,5 or 1/2
	}
	switch r {
	case ',', '，', '、', '،':
		if ending := endingAfterComma(after); ending != "" {
			return token{kind: commaEnding, text: sign + ending}, true
		}
		return token{kind: comma, text: sign}, true
	case ';', '；', '؛':
		return token{kind: semicolon, text: sign}, true
	case '/', '／':
		return token{kind: slash, text: sign}, true
	}
	text := bracketed(card[at:])
	if text == "" || isInFormula(before, text, card[at+len(text):]) {
		return token{}, false
	}
	return token{kind: bracket, text: text}, true
}

// endingAfterComma returns the start of text if that is an ending such as " -e",
// " ¨-er" or " -s/-en". Otherwise it returns "".
func endingAfterComma(text string) string {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	if !beginsEnding(rest) {
		return ""
	}
	end := len(text)
	for i, r := range rest {
		if unicode.IsDigit(r) {
			return "" // a negative number
		}
		if unicode.IsSpace(r) || r == ',' || r == ';' || r == '/' && !beginsEnding(rest[i+1:]) {
			end -= len(rest) - i
			break
		}
	}
	return text[:end]
}

// beginsEnding reports whether text begins with a dash or with a sign for an umlaut.
// Some lists type that sign as a quotation mark before the dash.
func beginsEnding(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"“”`))
	return strings.ContainsRune(dashes+"¨⸚\u0308", first)
}

// bracketed returns the brackets with which text begins, or "" if it begins with
// none or they are never closed.
func bracketed(text string) string {
	opener, _ := utf8.DecodeRuneInString(text)
	closer, ok := closers[opener]
	if !ok {
		return ""
	}
	depth := 0
	for i, r := range text {
		switch r {
		case opener:
			depth++
		case closer:
			depth--
		}
		if depth == 0 {
			return text[:i+utf8.RuneLen(closer)]
		}
	}
	return ""
}

// inside returns what stands between the brackets of a bracket token.
func inside(brackets string) string {
	_, opener := utf8.DecodeRuneInString(brackets)
	_, closer := utf8.DecodeLastRuneInString(brackets)
	return brackets[opener : len(brackets)-closer]
}

// isInFormula reports whether brackets are those of "Ca(OH)2" or "sin(x + y)".
func isInFormula(before, brackets, after string) bool {
	content := inside(brackets)
	return endsInNumber(before) || beginsWithNumber(after) || strings.ContainsAny(content, operators) && !hasWord(content)
}

func beginsWithNumber(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsNumber(first)
}

func endsInNumber(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsNumber(last)
}

// source returns the stretch of the card that tokens came from, with single spaces.
func source(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// split cuts tokens at each token for which isCut is true. It leaves out empty parts.
func split(tokens []token, isCut func(token) bool) [][]token {
	var parts [][]token
	start := 0
	for i := range len(tokens) + 1 {
		if i < len(tokens) && !isCut(tokens[i]) {
			continue
		}
		if i > start {
			parts = append(parts, tokens[start:i])
		}
		start = i + 1
	}
	return parts
}
