// Package markup is the stage of the list reader that turns HTML and Anki's clozes into the text of
// cards.
package markup

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// Cells read the cells of one table, as its markup says.
type Cells struct{ markup grid.Markup }

// Card returns the text that a cell has on a card.
func (c Cells) Card(cell string) string { return chars.Clean(c.text(cell)) }

// HasText reports whether a cell would have any text on a card.
func (c Cells) HasText(cell string) bool { return chars.Filled(c.text(cell)) }

// Hides reports whether Card leaves out words or signs that the cell has outside its tags.
func (c Cells) Hides(cell string) bool {
	if c.markup != grid.HTML || !chars.MayHaveMarkup(cell) {
		return false
	}
	return hiding().MatchString(cell) || mathsBracket().MatchString(cell)
}

func (c Cells) text(cell string) string {
	if c.markup == grid.HTML {
		return StripHTML(cell)
	}
	return cell
}

// HasCloze reports whether r makes its pairs from a cloze.
func (c Cells) HasCloze(r *grid.Row) bool { return c.ClozeField(r) != "" }

// ClozeField returns the first cell of r that has a cloze, or "".
func (c Cells) ClozeField(r *grid.Row) string {
	if c.markup == grid.LiteralText {
		return ""
	}
	if i := slices.IndexFunc(r.Cells, chars.HasCloze); i >= 0 {
		return r.Cells[i]
	}
	return ""
}

const weighedBytes = 4096 // how much of a cell is looked at, to tell whether it has HTML

var (
	// usedHTML matches HTML that formats a card: tags around or beside text, entities within words,
	// and media.
	usedHTML = rule.LazyPattern(`(?i)<(b|i|u|em|strong|div|span|font|p|sub|sup|ruby|a|li|small)` +
		`(\s[^<>]*)?>[^<>]*[\pL\pN].*</\w+>` +
		`|\S ?<br ?/?>\S|[^\s<]<br ?/?>|<br ?/?>[^\s.,?]|<img\s[^<>]*src|\[sound:[^\[\]]+\]|<hr id=` +
		`|[\pL\pN.,]&(nbsp|[a-z]+(uml|acute|grave|circ|tilde|cedil|lig)|#x?\w+|quot|apos);` +
		`|&(nbsp|[a-z]+(uml|acute|grave|circ)|quot);[\pL\pN]|\pL &amp; \pL`)
	anyHTML = rule.LazyPattern(`</?[a-zA-Z][^<>]*>|&#?\w+;|\[sound:`)
	// htmlTerm matches the words with which a deck about HTML would explain a tag.
	htmlTerm = rule.LazyPattern(`(?i)\b(html|tags?|element|entity|attribute|bold|italics?|underlined?` +
		`|paragraph|hyperlink|line break|emphasis|subscript|superscript)\b`)
)

// Find returns the way to read the cells of t. The user may have said that they are HTML, or text.
func Find(t grid.Table, isHTML, isText bool, log *note.Log) Cells {
	switch {
	case isHTML:
		return Cells{grid.HTML}
	case isText:
		return Cells{grid.LiteralText}
	case t.Markup != grid.UnknownMarkup:
		return Cells{t.Markup}
	}
	return Cells{guess(t, log)}
}

// guess decides whether the tags in t are markup or text. An old Anki export has HTML markup and
// does not say so, while a deck about HTML has tags as text.
func guess(t grid.Table, log *note.Log) grid.Markup {
	var using, mentioning, firstLine int
	for r := range t.Rows {
		if r.Remark {
			continue
		}
		uses, mentions := weighHTML(r)
		if uses && firstLine == 0 {
			firstLine = r.Line
		}
		if mentions {
			mentioning++
		} else if uses {
			using++
		}
		if using+mentioning == grid.SampleRows || r.Line > grid.MaxRows {
			break
		}
	}
	switch {
	case using > mentioning:
		log.Add(firstLine, note.StrippedHTML)
		return grid.HTML
	case firstLine > 0:
		log.Add(firstLine, note.KeptHTML)
	}
	return grid.PlainText
}

// weighHTML reports whether r seems to use HTML, and whether it seems to be about it.
func weighHTML(r *grid.Row) (uses, mentions bool) {
	for _, cell := range r.Cells {
		cell = cell[:min(len(cell), weighedBytes)]
		if !chars.MayHaveMarkup(cell) || !anyHTML().MatchString(cell) {
			continue
		}
		if usedHTML().MatchString(cell) {
			uses = true
		} else if strings.Contains(cell, "<") || !chars.Filled(StripHTML(cell)) {
			mentions = true
		}
	}
	if uses {
		for _, cell := range r.Cells {
			mentions = mentions || len(cell) <= weighedBytes && htmlTerm().MatchString(StripHTML(cell))
		}
	}
	return uses, mentions
}
