package markup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// clozeToken matches the marks of {{c1::text}}, {{c1::text::hint}} and {{c1,2::text}}.
var clozeToken = rule.LazyPattern(`\{\{c(\d{1,9}(?:,\d{1,9})*)::|::|\}\}`)

// IsOcclusion reports whether the clozes of field hide parts of a picture.
func IsOcclusion(field string) bool { return strings.Contains(field, "::image-occlusion:") }

// Clozes are a field, cut into pieces at its clozes.
type Clozes struct {
	// Numbers are the cloze numbers that make a card, in order.
	Numbers []string
	pieces  []piece
}

// A piece is a stretch of text, or the start of a cloze.
type piece struct {
	text    string
	numbers []string // the numbers of the cloze that starts here
	hint    string
	end     int // the index of the first piece after a cloze; 0 if it never closes
}

// ParseClozes finds the clozes of a field that is plain text.
func ParseClozes(field string) Clozes {
	var (
		pieces  []piece
		numbers []string
		open    []int // the clozes that have not closed yet, innermost last
	)
	for field != "" {
		at := clozeToken().FindStringSubmatchIndex(field)
		if at == nil {
			pieces = append(pieces, piece{text: field})
			break
		}
		token, rest := field[at[0]:at[1]], field[at[1]:]
		pieces = append(pieces, piece{text: field[:at[0]]})
		switch {
		case at[2] >= 0:
			open = append(open, len(pieces))
			pieces = append(pieces, piece{text: token, numbers: strings.Split(field[at[2]:at[3]], ",")})
		case len(open) == 0:
			pieces = append(pieces, piece{text: token})
		default:
			cloze := &pieces[open[len(open)-1]]
			if token == "::" {
				cloze.hint, rest, _ = strings.Cut(rest, "}}")
			}
			open = open[:len(open)-1]
			cloze.text = ""
			cloze.end = len(pieces)
			numbers = append(numbers, cloze.numbers...)
		}
		field = rest
	}
	slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return Clozes{slices.DeleteFunc(slices.Compact(numbers), func(n string) bool { return n == "0" }), pieces}
}

// Hide returns the question that asks for the clozes of one number, and its answer.
func (c Clozes) Hide(number string) (string, string) {
	var (
		pieces   = c.pieces
		question strings.Builder
		answers  []string
	)
	for i := 0; i < len(pieces); {
		p := pieces[i]
		if p.end == 0 || !slices.Contains(p.numbers, number) {
			question.WriteString(p.text)
			i++
			continue
		}
		question.WriteString("[" + cmp.Or(chars.Clean(p.hint), "…") + "]")
		var hidden strings.Builder
		for ; i < p.end; i++ {
			hidden.WriteString(pieces[i].text)
		}
		if answer := chars.Clean(hidden.String()); answer != "" {
			answers = append(answers, answer)
		}
	}
	return chars.Clean(question.String()), strings.Join(slices.Compact(answers), ", ")
}
