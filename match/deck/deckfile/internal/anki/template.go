package anki

import (
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/columns"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A template is the two sides of a card. Its HTML is read once, when it is first needed.
type template struct {
	frontText, backText string

	parsed, readable bool
	front, back      []tag
	hasMedia         bool // whether the front itself has a picture or a sound
	// fitness has the fitness of each field that is shown. It is nil until there is a choice to make.
	fitness map[int]columns.Fitness
}

// A tag is an instruction such as {{Front}}, with the words that show before it.
type tag struct {
	words string
	// kind is '=' to show a field, '#' to show a section if a field has text, '^' to show a section
	// if it has none, or 0 for a tag that has only words.
	kind    byte
	field   int // -1 for a field that is not the note's, such as Tags
	filters []string
	shown   bool // false in an attribute or a hidden element, or behind a filter that hides the field
	end     int  // for a section, the index of the first tag after it
}

var (
	// unseen matches scripts, styles and comments, which no card shows. They are often most of a
	// template.
	unseen = rule.LazyPattern(`(?is)<script\b.*?</script>|<style\b.*?</style>|<!--.*?-->`)
	// horizontalRule also matches <hr id=answer>, which only marks the place that Anki scrolls to.
	horizontalRule = rule.LazyPattern(`(?i)<hr\b[^<>]*>`)
	// clozeNumber names a section that is only for one card of a cloze, such as a hint.
	clozeNumber = rule.LazyPattern(`^c\d+$`)
	ownFields   = strings.Fields("FrontSide Tags Type Deck Subdeck Card CardFlag CardID")
)

// parse reads the two sides, for a note type that has these fields.
func (t *template) parse(fields []string) {
	index := map[string]int{}
	for _, name := range ownFields {
		index[name] = -1
	}
	for i, name := range fields {
		index[name] = i
	}
	var frontIsSound, backIsSound bool
	t.front, frontIsSound = parseSide(t.frontText, index)
	t.back, backIsSound = parseSide(t.backText, index)
	t.parsed = true
	t.readable = frontIsSound && backIsSound
	t.hasMedia = markup.HasMedia(t.frontText)
}

// marker stands on both sides of a tag's number while the HTML is read. No text has this character.
const marker = "\ufdd0"

// parseSide returns false for a field that is unknown, or for sections that do not nest.
func parseSide(text string, index map[string]int) (tags []tag, ok bool) {
	var (
		html strings.Builder
		open []int // the sections that have not closed yet, innermost last
	)
	pieces := strings.Split(strings.ReplaceAll(unseen().ReplaceAllString(text, ""), marker, ""), "{{")
	html.WriteString(pieces[0])
	for i, piece := range pieces[1:] {
		instruction, after, closed := strings.Cut(piece, "}}")
		t, known := parseTag(instruction, index)
		if !closed || !known || html.Len()+len(after) > grid.MaxCard/2 {
			return nil, false
		}
		switch t.kind {
		case '#', '^':
			open = append(open, i)
		case '/':
			if len(open) == 0 || tags[open[len(open)-1]].field != t.field {
				return nil, false
			}
			tags[open[len(open)-1]].end = i + 1
			open = open[:len(open)-1]
		}
		tags = append(tags, t)
		html.WriteString(marker + strconv.Itoa(i) + marker + after)
	}
	return withWords(tags, html.String()), len(open) == 0
}

func parseTag(instruction string, index map[string]int) (t tag, known bool) {
	instruction = strings.TrimSpace(instruction)
	t.kind = '='
	if instruction != "" && strings.ContainsAny(instruction[:1], "#^/") {
		t.kind, instruction = instruction[0], instruction[1:]
	}
	parts := strings.Split(instruction, ":")
	name := strings.TrimSpace(parts[len(parts)-1])
	t.filters = parts[:len(parts)-1]
	t.field, known = index[name]
	if !known {
		t.field = -1
	}
	return t, known || clozeNumber().MatchString(name)
}

var spaces = rule.LazyPattern(`\s+`)

// withWords finds out which tags are shown, and the words before each. In html, each tag has been
// replaced by its number between two markers. A tag is shown if its number is still there once the
// markup is stripped.
func withWords(tags []tag, html string) []tag {
	text := spaces().ReplaceAllString(markup.StripHTML(horizontalRule().ReplaceAllString(html, "<br>")), " ")
	pieces := strings.Split(text, marker) // words and numbers by turns
	for i := 1; i < len(pieces); i += 2 {
		if n, err := strconv.Atoi(pieces[i]); err == nil && 0 <= n && n < len(tags) {
			isSpoken := len(tags[n].filters) > 0 && strings.HasPrefix(tags[n].filters[0], "tts")
			tags[n].words = pieces[i-1]
			tags[n].shown = !isSpoken && !tags[n].has("hint")
		}
	}
	return append(tags, tag{words: pieces[len(pieces)-1]})
}

func (t tag) has(filter string) bool { return slices.Contains(t.filters, filter) }
