package anki

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/columns"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
)

// A face is the pair that a card makes.
type face struct {
	question, answer string // as plain text; the answer is "" if the note lacks it
	media            string // see [side]
	front, back      []use  // the fields that the front shows, and those that the back adds
}

// faceOf returns the pair of one card of c.note. It returns false if a side shows no field.
func (c *Collection) faceOf(ord int64) (f face, ok bool) {
	t := c.note.templates[ord]
	if c.note.isCloze {
		t = c.note.templates[0]
	}
	if t != nil && !t.parsed && c.spend(markupCost*(len(t.frontText)+len(t.backText)+len(c.note.fields))) {
		t.parse(c.note.fields)
	}
	if t == nil || !t.readable {
		return f, false
	}
	front, back := &c.front, &c.back
	c.draw(front, t.front, ord, t.hasMedia)
	f.media = front.media
	if c.note.isCloze {
		f.question = front.text()
		f.answer = strings.Join(slices.Compact(front.clozed), ", ")
		return f, f.answer != ""
	}
	c.draw(back, t.back, ord, false)
	answers := added(front.uses, front.typed, append(back.uses, back.typed...))
	if len(front.uses) == 0 || len(answers) == 0 {
		return f, false
	}
	f.front = slices.Clone(front.uses)
	f.back = answers
	question := c.best(t, front.uses)
	answer := c.best(t, answers)
	if typed := added(front.uses, front.typed); typed != nil {
		answer = typed[0]
	}
	f.question = chars.Clean(question.text)
	f.answer = chars.Clean(answer.text)
	if showsOnly(front.uses, question.field) {
		f.question = front.text()
	}
	if front.typed == nil && c.standsIn(t, answer) {
		f.answer = ""
	} else if !showsOnly(front.uses, question.field) || !showsOnly(answers, answer.field) {
		c.notePassedOver(question.field, answer.field)
	}
	return f, true
}

func showsOnly(uses []use, field int) bool {
	return !slices.ContainsFunc(uses, func(u use) bool { return u.field != field })
}

// added returns the fields among others that the front does not show. If there are none, it returns
// the front's own fields where others show them differently, such as in kana.
func added(front []use, others ...[]use) []use {
	var fields, readings []use
	for _, u := range slices.Concat(others...) {
		if !slices.ContainsFunc(front, func(shown use) bool { return shown.field == u.field }) {
			fields = append(fields, u)
		} else if !slices.Contains(front, u) {
			readings = append(readings, u)
		}
	}
	if fields == nil {
		return readings
	}
	return fields
}

// best returns the use whose field is most likely a question or an answer. Of equally likely
// fields, it takes the first.
func (c *Collection) best(t *template, uses []use) use {
	if len(uses) == 1 {
		return uses[0]
	}
	fitness := c.fitnessIn(t)
	return slices.MinFunc(uses, func(a, b use) int {
		return cmp.Or(int(fitness[a.field]-fitness[b.field]), a.field-b.field)
	})
}

// standsIn reports whether answer was chosen only because this note's real answer field is empty.
// The chosen field is then an example or a similar aside.
func (c *Collection) standsIn(t *template, answer use) bool {
	return slices.ContainsFunc(t.back, func(other tag) bool {
		isShownField := other.kind == '=' && other.shown && 0 <= other.field && other.field < len(c.note.cells)
		if !isShownField || c.note.cells[other.field] != "" {
			return false
		}
		fitness := c.fitnessIn(t)
		return fitness[other.field] == columns.NamedSide && fitness[answer.field] >= columns.Aside
	})
}

// fitnessIn judges the fields of a template as the columns of a table are judged.
func (c *Collection) fitnessIn(t *template) map[int]columns.Fitness {
	if t.fitness != nil {
		return t.fitness
	}
	c.takeSamples()
	t.fitness = map[int]columns.Fitness{}
	for _, each := range slices.Concat(t.front, t.back) {
		if _, judged := t.fitness[each.field]; judged || each.kind != '=' || each.field < 0 {
			continue
		}
		var values []string
		for _, cells := range c.note.sample {
			if each.field < len(cells) && c.spendOn(cells[each.field]) {
				values = append(values, chars.Clean(markup.StripHTML(cells[each.field])))
			}
		}
		t.fitness[each.field] = columns.FitnessOf(c.note.fields[each.field], values)
	}
	return t.fitness
}

// takeSamples gives each note type the fields of its first notes.
func (c *Collection) takeSamples() {
	if c.sampled {
		return
	}
	c.sampled = true
	room := grid.MaxSize
	_ = c.eachNote(func(_ int64, t *noteType, fields string) error { // EachRow reports any error later
		if len(t.sample) < grid.SampleRows && room > 0 {
			t.sample = append(t.sample, splitFields(fields))
			room -= 16 * len(fields) // each byte could be a cell of its own
		}
		return nil
	})
}

// notePassedOver tells which fields were read, once for each note type.
func (c *Collection) notePassedOver(question, answer int) {
	const mostNotes = 20
	if !c.note.noted && len(c.Notes) < mostNotes {
		c.note.noted = true
		names := []string{c.note.fields[question], c.note.fields[answer]}
		chosen := fmt.Sprint(question+1, ",", answer+1)
		c.Notes = append(c.Notes, deck.Note{Kind: deck.UnreadFields, Chosen: chosen, Others: names})
	}
}
