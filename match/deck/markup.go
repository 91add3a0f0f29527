package deck

import "strings"

// A markup says what the "<" and "&" in a table's cells are.
type markup int

const (
	unknownMarkup markup = iota
	plainText
	literalText // and so are clozes, as the user says
	htmlText
)

var (
	// usedHTML is markup as it is found in cards: around text, beside text, or media.
	usedHTML = lazyPattern(`(?i)<(b|i|u|em|strong|div|span|font|p|sub|sup|ruby|a|li|small)(\s[^<>]*)?>[^<>]*[\pL\pN].*</\w+>` +
		`|\S ?<br ?/?>\S|[^\s<]<br ?/?>|<br ?/?>[^\s.,?]|<img\s[^<>]*src|\[sound:[^\[\]]+\]|<hr id=` +
		`|[\pL\pN.,]&(nbsp|[a-z]+(uml|acute|grave|circ|tilde|cedil|lig)|#x?\w+|quot|apos);|&(nbsp|[a-z]+(uml|acute|grave|circ)|quot);[\pL\pN]|\pL &amp; \pL`)
	anyHTML = lazyPattern(`</?[a-zA-Z][^<>]*>|&#?\w+;|\[sound:`)
	// htmlTerm is how a deck about HTML explains it.
	htmlTerm = lazyPattern(`(?i)\b(html|tags?|element|entity|attribute|bold|italics?|underlined?|paragraph|hyperlink|line break|emphasis|subscript|superscript)\b`)
)

// findMarkup tells an old Anki export, which has HTML and does not say so, from
// a deck about HTML.
func (t table) findMarkup(o Options, log *noteLog) markup {
	switch {
	case o.HTML:
		return htmlText
	case o.NoHTML:
		return literalText
	case t.markup != unknownMarkup:
		return t.markup
	}
	var using, mentioning, firstLine int
	for r := range t.rows {
		uses, mentions := weighHTML(r)
		if uses && firstLine == 0 {
			firstLine = r.line
		}
		if mentions {
			mentioning++
		} else if uses {
			using++
		}
		if using+mentioning == sampleRows || r.line > maxRows {
			break
		}
	}
	switch {
	case using > mentioning:
		log.add(firstLine, StrippedHTML)
		return htmlText
	case firstLine > 0:
		log.add(firstLine, KeptHTML)
	}
	return plainText
}

// weighHTML reports whether r seems to use HTML, and whether it seems to be about it.
func weighHTML(r *row) (uses, mentions bool) {
	for _, cell := range r.cells {
		cell = cell[:min(len(cell), 4096)]
		if !strings.ContainsAny(cell, "<&[") || !anyHTML().MatchString(cell) {
			continue
		}
		if usedHTML().MatchString(cell) {
			uses = true
		} else if strings.Contains(cell, "<") || !filled(stripHTML(cell)) {
			mentions = true
		}
	}
	if uses {
		for _, cell := range r.cells {
			mentions = mentions || len(cell) <= 4096 && htmlTerm().MatchString(stripHTML(cell))
		}
	}
	return uses, mentions
}
