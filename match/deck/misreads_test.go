package deck_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/match/deck"
)

func readText(t *testing.T, text string) deck.Reading {
	t.Helper()
	r, err := deck.ReadText(strings.NewReader(text), deck.Options{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func TestFrontMatterIsLeftOut(t *testing.T) {
	const cards = "- chat: cat\n- chien: dog\n- loup:\n- oie: goose\n"
	want := readText(t, cards).Deck.Pairs
	for _, matter := range []string{
		"---\ntitle: Animals\ntags: french\n---\n",
		"---\r\ntitle: Animals\r\n---\r\n\r\n",
		"\n---\ntags:\n  - french\n- animals\n\ndate: 2026-10-03\n...\n",
	} {
		r := readText(t, matter+cards)
		line := strings.Count(matter, "\n") + 3
		isAtLine := func(n deck.Note) bool { return slices.Contains(n.Lines, line) }
		if !slices.Equal(r.Deck.Pairs, want) || want[0].Question != "chat" || !slices.ContainsFunc(r.Notes, isAtLine) {
			t.Errorf("below %q: got %q, with %v", matter, r.Deck.Pairs, r.Notes)
		}
	}
}

func TestCardsBetweenRulesAreNoFrontMatter(t *testing.T) {
	for _, text := range []string{"---\ncat: Katze\ndog: Hund\n---\nox: Ochse\n", "---\ntitle: Titel\ndate: Datum\nox: Ochse\n---\n"} {
		if pairs := readText(t, text).Deck.Pairs; len(pairs) != 3 {
			t.Errorf("%q: got %q", text, pairs)
		}
	}
}

func TestAJapaneseHeaderForPhrases(t *testing.T) {
	if r := readText(t, "語句,意味\n猫,cat\n犬,dog\n"); !r.Header || len(r.Deck.Pairs) != 2 {
		t.Errorf("got %q", r.Deck.Pairs)
	}
}

func TestAUnitIsNamedByANumberThatOnlyItHas(t *testing.T) {
	r := deck.Reading{}
	for _, name := range []string{"Unité 2 – Au collège", "Unité 12", "Unité 03", "Unité 4 A", "Unité 4 B", "5", "Unité 5"} {
		r.Units = append(r.Units, deck.Deck{Name: name, Pairs: []deck.Pair{{Question: name, Answer: "a"}, {Question: name, Answer: "b"}}})
	}
	for number, want := range map[string]string{"2": "Unité 2 – Au collège", "3": "Unité 03", "5": "5", "4": "", "1": ""} {
		d, err := r.Only(number)
		if want == "" && err == nil || want != "" && (len(d.Pairs) != 2 || d.Pairs[0].Question != want || r.Label(number) != want) {
			t.Errorf("%s: got %q, %v", number, d.Pairs, err)
		}
	}
}
