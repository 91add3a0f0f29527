package anki

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A template is the two sides of a card. It is parsed when it is first needed.
type template struct {
	frontText, backText string

	parsed, readable bool
	front, back      []tag
	repeatsFront     bool // its back has no rule to say where the answer begins
}

// A tag is some text, and the instruction that follows it, if any.
type tag struct {
	text    string
	kind    byte // 0 for none, '=' to show a field, or '#' or '^' to show a section if a field has text, or has none
	field   int  // -1 for those that are not the note's, such as Tags
	filters string
	end     int // of a section: the index of the first tag after it
}

var (
	// unseen is what no card shows. It is often most of a template.
	unseen     = rule.LazyPattern(`(?is)<script\b.*?</script>|<style\b.*?</style>|<!--.*?-->`)
	answerRule = rule.LazyPattern(`(?i)<hr\s+id\s*=\s*["']?answer["']?\s*/?>`)
	ownFields  = strings.Fields("FrontSide Tags Type Deck Subdeck Card CardFlag CardID")
)

// parse reports whether t can be read, with a note type that has these fields.
func (t *template) parse(fields []string) bool {
	if !t.parsed {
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
		t.repeatsFront = true
		if rule := answerRule().FindStringIndex(t.backText); rule != nil {
			// What stands above the rule repeats the front. A rule inside a section is left to the HTML reader.
			if below, ok := parseSide(t.backText[rule[1]:], index); ok {
				t.back, t.repeatsFront = below, false
			}
		}
		t.parsed, t.readable = true, frontIsSound && backIsSound
	}
	return t.readable
}

// parseSide is not ok for a field that is unknown, or for sections that do not nest.
func parseSide(text string, index map[string]int) (tags []tag, ok bool) {
	var open []int // the sections that have not closed yet, innermost last
	for rest := unseen().ReplaceAllString(text, ""); rest != ""; {
		var t tag
		before, after, found := strings.Cut(rest, "{{")
		instruction, after, closed := strings.Cut(after, "}}")
		if !found {
			tags = append(tags, tag{text: rest})
			break
		}
		instruction = strings.TrimSpace(instruction)
		if t.text, t.kind, rest = before, '=', after; instruction != "" && strings.ContainsAny(instruction[:1], "#^/") {
			t.kind, instruction = instruction[0], instruction[1:]
		}
		colon := strings.LastIndexByte(instruction, ':')
		t.filters = instruction[:colon+1]
		name := strings.TrimSpace(instruction[colon+1:])
		if t.field, found = index[name]; !closed || !found && !clozeNumber().MatchString(name) || len(tags) == maxParts {
			return nil, false
		} else if !found {
			t.field = -1
		}
		switch t.kind {
		case '#', '^':
			open = append(open, len(tags))
		case '/':
			if len(open) == 0 || tags[open[len(open)-1]].field != t.field {
				return nil, false
			}
			tags[open[len(open)-1]].end, open, t.kind = len(tags)+1, open[:len(open)-1], 0
		}
		tags = append(tags, t)
	}
	return tags, len(open) == 0
}

// clozeNumber names a section that is only for one card of a cloze, such as a hint.
var clozeNumber = rule.LazyPattern(`^c\d+$`)

func (t tag) has(filter string) bool {
	return t.filters != "" && slices.Contains(strings.Split(t.filters, ":"), filter)
}
