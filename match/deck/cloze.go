package deck

import (
	"cmp"
	"slices"
	"strings"
)

// clozeToken matches the marks of {{c1::text}}, {{c1::text::hint}} and {{c1,2::text}}.
var clozeToken = lazyPattern(`\{\{c(\d{1,9}(?:,\d{1,9})*)::|::|\}\}`)

var clozeStart = lazyPattern(`(?s)\{\{c\d{1,9}(?:,\d{1,9})*::.*?\}\}`)

func hasCloze(s string) bool { return strings.Contains(s, "{{c") && clozeStart().MatchString(s) }

// clozeField returns the first cell of r that has a cloze, or "".
func (t table) clozeField(r *row) string {
	if t.markup == literalText {
		return ""
	}
	if i := slices.IndexFunc(r.cells, hasCloze); i >= 0 {
		return r.cells[i]
	}
	return ""
}

// collectClozes puts a pair on p for each number among the clozes of field.
func (t table) collectClozes(p *pile, r *row, field string) {
	if strings.Contains(field, "::image-occlusion:") {
		p.log.add(r.line, MediaOnly)
		return
	}
	field = t.card(field)
	if len(field) > maxCard {
		p.refuse(r.line, "1 MiB in one card")
		return
	}
	pieces, numbers := parseClozes(field)
	if len(numbers) == 0 {
		p.log.add(r.line, BlankSide)
	}
	for _, number := range numbers {
		// Each number makes a copy of the field, so a small file could make a huge deck.
		p.expanded += len(field)
		if p.expanded > maxSize {
			p.refuse(r.line, "64 MiB, with a card for each cloze")
			return
		}
		if pair := hide(pieces, number); pair.Answer == "" {
			p.log.add(r.line, BlankSide)
		} else {
			p.add(r.line, pair)
		}
	}
}

// A piece is a stretch of text, or the start of a cloze.
type piece struct {
	text    string
	numbers []string // of a cloze
	hint    string
	end     int // the index of the first piece after a cloze; 0 if it never closes
}

// parseClozes cuts field into pieces, and returns the numbers that it uses, in order.
func parseClozes(field string) (pieces []piece, numbers []string) {
	var open []int // the clozes that have not closed yet, innermost last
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
			open, cloze.text, cloze.end = open[:len(open)-1], "", len(pieces)
			numbers = append(numbers, cloze.numbers...)
		}
		field = rest
	}
	slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return pieces, slices.Compact(numbers)
}

// hide returns the pair that asks for the clozes of one number.
func hide(pieces []piece, number string) Pair {
	var (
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
		question.WriteString("[" + cmp.Or(clean(p.hint), "…") + "]")
		var hidden strings.Builder
		for ; i < p.end; i++ {
			hidden.WriteString(pieces[i].text)
		}
		if answer := clean(hidden.String()); answer != "" {
			answers = append(answers, answer)
		}
	}
	return Pair{clean(question.String()), strings.Join(slices.Compact(answers), ", ")}
}
