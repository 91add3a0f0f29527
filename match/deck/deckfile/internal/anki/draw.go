package anki

import (
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A note is the Anki note whose cards are being drawn. Its cards share the reading of its
// fields.
type note struct {
	*noteType
	cells  []string
	texts  []string // the plain text of the cells that have been read so far
	clozes map[int]markup.Clozes
}

// A use is one appearance of a field on a side of a card, with the text that it shows there.
type use struct {
	field int
	text  string
}

// A side is what one side of a card shows.
type side struct {
	pieces []string // the side's words and fields, in order
	uses   []use
	typed  []use    // the fields that the player is to type
	clozed []string // what the card's clozes hide
	media  string   // the raw cells, if the side has a picture or a sound
}

// emptyField matches a field that Anki treats as empty, when it decides whether to show a section.
var emptyField = rule.LazyPattern(`(?i)^(\s|</?(br|div) ?/?>)*$`)

// draw fills s with a side of the card numbered ord. It stops early once the budget is spent.
func (c *Collection) draw(s *side, tags []tag, ord int64, hasMedia bool) {
	*s = side{pieces: s.pieces[:0], uses: s.uses[:0]}
	for i := 0; i < len(tags) && c.spend(tagCost+len(tags[i].filters)+len(s.uses)); i++ {
		t := tags[i]
		s.pieces = append(s.pieces, t.words)
		cell := ""
		if t.kind != 0 && 0 <= t.field && t.field < len(c.note.cells) {
			cell = c.note.cells[t.field]
		}
		switch {
		case t.kind == '#' || t.kind == '^':
			isEmpty := !chars.Filled(cell) || cell[0] <= '<' && c.spendOn(cell) && emptyField().MatchString(cell)
			if isEmpty == (t.kind == '#') {
				i = t.end - 1
			}
		case t.kind == '=' && cell != "":
			if c.spend(len(cell)+len(s.media)) && s == &c.front && (hasMedia || markup.HasMedia(cell)) {
				s.media += cell
			}
			c.showField(s, t, ord)
		}
	}
}

func (c *Collection) showField(s *side, t tag, ord int64) {
	if !t.shown {
		return
	}
	if t.has("cloze") && c.note.isCloze {
		c.showCloze(s, t, ord)
		return
	}
	u := use{t.field, c.textOf(t)}
	switch {
	case !chars.Filled(u.text) || slices.Contains(s.uses, u):
	case t.has("type"):
		s.typed = append(s.typed, u)
	default:
		s.pieces = append(s.pieces, u.text)
		s.uses = append(s.uses, u)
	}
}

var furigana = rule.LazyPattern(` ?([^ >\[\]]+)\[([^\[\]:]+)\]`)

// textOf returns a tag's field without its HTML, and with the part of any furigana that the tag asks for.
func (c *Collection) textOf(t tag) string {
	n, cell := &c.note, c.note.cells[t.field]
	for _, filter := range [][2]string{{"furigana", "$1 ($2)"}, {"kana", "$2"}, {"kanji", "$1"}} {
		if t.has(filter[0]) && c.spend(2*bracketCost*len(cell)) {
			return markup.StripHTML(furigana().ReplaceAllString(strings.ReplaceAll(cell, "&nbsp;", " "), filter[1]))
		}
	}
	if n.texts[t.field] == "" && c.spendOn(cell) {
		n.texts[t.field] = markup.StripHTML(cell)
	}
	return n.texts[t.field]
}

// showCloze adds a cloze field to s. It adds nothing if the field has no cloze with this card's
// number.
func (c *Collection) showCloze(s *side, t tag, ord int64) {
	cell := c.note.cells[t.field]
	if t.has("type") || len(cell) > grid.MaxCard || !c.spend(len(cell)) || markup.IsOcclusion(cell) {
		return
	}
	clozes, parsed := c.note.clozes[t.field]
	if !parsed && c.spendOn(cell) {
		clozes = markup.ParseClozes(chars.Clean(markup.StripHTML(cell)))
		c.note.clozes[t.field] = clozes
	}
	if question, answer := clozes.Hide(strconv.FormatInt(ord+1, 10)); answer != "" {
		s.pieces = append(s.pieces, question)
		s.clozed = append(s.clozed, answer)
	}
}

// text returns all that a side shows.
func (s *side) text() string {
	return chars.Clean(strings.Join(slices.DeleteFunc(s.pieces, func(piece string) bool { return piece == "" }), ""))
}
