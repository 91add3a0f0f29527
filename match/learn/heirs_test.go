package learn_test

import (
	"strings"
	"testing"

	"github.com/guessing/guessing/match/learn"
)

func TestAMendedPairKeepsItsHistory(t *testing.T) {
	const others = " ox Ochse hen Henne " // which are in every list below
	for name, c := range map[string]struct {
		answered, listed, elsewhere string // a bar stands between two days
		rights                      []int
	}{
		"a letter":             {"berry Erdbere" + others, "berry Erdbeere", "", []int{1}},
		"a capital":            {others + "roof dach", "Roof Dach", "", []int{1}},
		"an accent":            {"cafe coffee" + others, "café coffee", "", []int{1}},
		"every capital":        {"roof dach dog hund", "roof Dach dog Hund", "", []int{1, 1}},
		"answered since":       {"berry Erdbere" + others + "berry Erdbeere", "berry Erdbeere", "", []int{2}},
		"mended twice":         {"berry Erbere" + others + "berry Erdbere", "berry Erdbeere", "", []int{2}},
		"an edit undone":       {"berry Erdbeere" + others + "| berry Erdbere" + others, "berry Erdbeere", "", []int{2}},
		"undone and answered":  {"berry Erdbeere | berry Erdbere" + others + "| berry Erdbeere", "berry Erdbeere", "", []int{3}},
		"among another unit":   {"berry Erdbere bee Biene", "berry Erdbeere", "bee Biene", []int{1}},
		"beside a lost word":   {"bee Biene berry Erdbere" + others, "berry Erdbeere", "", []int{1}},
		"a day after French":   {"dog chien cow vache bee abeille | berry Erdbere" + others, "berry Erdbeere", "", []int{1}},
		"both are in the list": {"you Sie" + others, "you Sie you sie", "", []int{1, 0}},
		"in another unit":      {"you Sie" + others, "you sie", "you Sie", []int{0}},
		"they took turns":      {"you sie" + others + "you Sie | you sie" + others + "you Sie", "you sie", "", []int{2}},
		"it could be either":   {"you SIE" + others, "you Sie you sie", "", []int{0, 0}},
		"another meaning":      {"house Haus" + others, "house Maus", "", []int{0}},
		"another number":       {"year 17890" + others, "year 17891", "", []int{0}},
		"both sides":           {"horse Pferde" + others, "horses Pferd", "", []int{0}},
		"the other direction":  {"berry Erdbeere" + others, "Erdbeere berry", "", []int{0}},
		"nothing around it":    {"cat gato | cat gato", "cat gatto", "", []int{0}},
		"another language":     {"dog perro cat gato moon luna", "cat gatto dog cane moon luna", "", []int{0, 0, 1}},
		"and this one next":    {"dog perro cow vaca cat gato" + others + "dog cane", "cat gatto dog cane", "", []int{0, 1}},
	} {
		record := new(memory)
		for day, answered := range strings.Split(c.answered, "|") {
			for _, p := range list(strings.Fields(answered)...).Pairs {
				record.answers = append(record.answers, learn.Answer{Time: monday.AddDate(0, 0, day), Pair: p, Outcome: learn.Right})
			}
		}
		lesson, err := learn.New(list(strings.Fields(c.listed+others)...), learn.Options{Record: record, Elsewhere: list(strings.Fields(c.elsewhere)...).Pairs})
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range c.rights {
			if got := lesson.Tallies()[i]; got.Right != want {
				t.Errorf("%s: got %+v", name, got)
			}
		}
	}
}
