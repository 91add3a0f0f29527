package anki

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// maxWork bounds the bytes of all the sides that are drawn. Real templates have
// a few hundred for each card, and a small file could ask for any number.
const maxWork = 8 * grid.MaxSize

// A face is a card as it shows.
type face struct {
	card
	question, answer string // as plain text
	media            string // the pictures and sounds of the question
	front, back      []use  // the fields that each side shows
}

// A use is a field, in one of its forms.
type use struct {
	field   int
	reading string // the filter that picks a part of its furigana, or ""
}

// A drawing is one side of one card, as it is put together.
type drawing struct {
	*Collection
	cells   []string
	isCloze bool
	ord     int64
	isFront bool
	hidden  []use // not to be shown again

	shown    []use
	clozed   []string // what the clozes of this card hide
	toType   int      // the field that the front has typed, or -1
	noFields bool
}

// draw returns the card c of a note that has these cells. It is not ok if it has no text on a side.
func (c *Collection) draw(t *noteType, cells []string, which card) (f face, ok bool) {
	f.card = which
	tmpl := t.templates[which.ord]
	if t.isCloze {
		tmpl = t.templates[0]
	}
	if tmpl == nil || !tmpl.parse(t.fields) {
		return f, false
	}
	blank := drawing{Collection: c, cells: cells, isCloze: t.isCloze, ord: which.ord, toType: -1}
	front := blank
	front.isFront = true
	raw := front.side(tmpl.front)
	if f.question, f.front = plain(raw), front.shown; chars.MayHaveMarkup(raw) && markup.HasMedia(raw) {
		f.media = raw
	}
	if t.isCloze {
		f.answer = strings.Join(slices.Compact(front.clozed), ", ")
		return f, f.question != "" && f.answer != ""
	}

	back := blank
	back.hidden = front.shown
	f.answer, f.back = plain(back.side(tmpl.back)), back.shown
	if tmpl.repeatsFront {
		frame := blank
		frame.noFields = true
		f.answer = strings.TrimSpace(strings.TrimPrefix(f.answer, plain(frame.side(tmpl.front))))
	}
	if f.back == nil && front.toType >= 0 {
		f.answer, f.back = plain(cells[front.toType]), []use{{field: front.toType}}
	}
	return f, f.question != "" && f.answer != "" && f.front != nil && f.back != nil
}

func plain(html string) string { return chars.Clean(markup.StripHTML(html)) }

// side returns the HTML of a side. It stops early once the collection is over maxWork.
func (d *drawing) side(tags []tag) string {
	d.pieces = d.pieces[:0]
	for i := 0; i < len(tags) && d.work <= maxWork; i++ {
		t := tags[i]
		d.write(t.text)
		field := ""
		if t.kind != 0 && 0 <= t.field && t.field < len(d.cells) {
			field = d.cells[t.field]
		}
		d.work += 16 + len(t.text) + len(t.filters) + len(field) + len(d.shown) + len(d.hidden)
		switch t.kind {
		case '#', '^':
			if chars.Filled(field) != (t.kind == '#') {
				i = t.end - 1
			}
		case '=':
			d.showField(t, field)
		}
	}
	return strings.Join(d.pieces, "")
}

// write leaves out space at the start, so that a side of one field needs no copy.
func (d *drawing) write(html string) {
	if html != "" && (len(d.pieces) > 0 || chars.Filled(html)) {
		d.pieces = append(d.pieces, html)
	}
}

var furigana = rule.LazyPattern(` ?([^ >\[\]]+)\[([^\[\]:]+)\]`)

func (d *drawing) showField(t tag, field string) {
	u := use{field: t.field}
	for _, filter := range []string{"kanji", "kana", "furigana"} {
		if t.has(filter) {
			u.reading = filter
		}
	}
	switch {
	case field == "" || d.noFields || strings.HasPrefix(t.filters, "tts"):
	case d.isFront && t.has("type"):
		d.toType = t.field
	case d.isFront && t.has("hint"):
	case t.has("cloze") && d.isCloze:
		d.showCloze(field)
	case slices.Contains(d.hidden, u) || slices.Contains(d.shown, u):
	default:
		if u.reading != "" {
			field = furigana().ReplaceAllString(field, map[string]string{"kanji": "$1", "kana": "$2", "furigana": "$1 ($2)"}[u.reading])
		}
		if d.write(field); chars.Filled(markup.StripHTML(field)) {
			d.shown = append(d.shown, u)
		}
	}
}

// showCloze shows nothing of a field that lacks the card's number.
func (d *drawing) showCloze(field string) {
	if markup.IsOcclusion(field) || len(field) > grid.MaxCard {
		return
	}
	if question, answer := markup.ParseClozes(plain(field)).Hide(strconv.FormatInt(d.ord+1, 10)); answer != "" {
		d.write(asHTML(question))
		d.clozed = append(d.clozed, answer)
	}
}

var signs = strings.NewReplacer("{", "&#123;", "[", "&#91;", `\`, "&#92;")

// asHTML returns HTML that shows text, with nothing that could pass for a cloze, a sound or maths.
func asHTML(text string) string {
	if !chars.MayHaveMarkup(text) {
		return text
	}
	return signs.Replace(html.EscapeString(text))
}
