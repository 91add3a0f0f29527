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
	placeholder      // an abbreviated one, such as "sb."
	ending           // such as ", -e", "/in" or "(-a)"
	label            // such as "f." or "+ Dat."
	senseNumber      // such as "2."
	comma
	semicolon
	slash
)

// A token is one piece of a card.
type token struct {
	kind   kind
	text   string
	spaced bool // whether a space stands before text
}

func (t token) isSeparator() bool { return t.kind == comma || t.kind == semicolon || t.kind == slash }

func (t token) isWord() bool { return t.kind == word && t.text != "" }

// standsApart reports whether t must not be run into the word before it.
func (t token) standsApart() bool {
	return t.kind == ending || t.kind == label || t.kind == bracket && t.spaced
}

// closers has the closing bracket for each opening one.
var closers = map[rune]rune{'(': ')', '[': ']', '{': '}', '<': '>', '（': '）', '［': '］', '【': '】'}

const dashes = "-‐‑–—−"

// read cuts a card into tokens, and finds those that are no words of the answer.
func read(card string) []token { return markEndings(markLabels(markSenseNumbers(scan(card)))) }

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
		_, isSign := signAt(card, start+i)
		endsWord := unicode.IsSpace(r) && !isInPlaceholder(text[:i], text[i:])
		if isSign || endsWord || r == '+' && beginsWithCase(text[i+1:]) {
			text = text[:i]
			break
		}
	}
	if spellingOf(text).isAbbreviated {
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
		if letters := endingAfterComma(after); letters != "" {
			return token{kind: ending, text: sign + letters}, true
		}
		return token{kind: comma, text: sign}, true
	case ';', '；', '؛':
		return token{kind: semicolon, text: sign}, true
	case '/', '／':
		return token{kind: slash, text: sign}, !isInSeparableVerb(before, after)
	}
	text := bracketed(card[at:])
	if text == "" || isInFormula(before, text, card[at+len(text):]) {
		return token{}, false
	}
	return token{kind: bracket, text: text}, true
}

// isInSeparableVerb reports whether the slash between two texts is that of a German verb such as "an/rufen".
func isInSeparableVerb(before, after string) bool {
	verb := firstWord(after)
	isInfinitive := strings.HasSuffix(verb, "en") || strings.HasSuffix(verb, "eln") || strings.HasSuffix(verb, "ern")
	if !isInfinitive || isCapitalised(verb) || has(noVerbs, verb) {
		return false
	}
	prefix := plainly(lastWord(before))
	return has(separablePrefixes, prefix) && !strings.HasPrefix(verb, prefix) // or "zu/zusammen" would be a verb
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
