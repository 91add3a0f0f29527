package deckfile_test

import (
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

var fields = []string{"Word", "Meaning", "Extra"}

// pets returns two notes that have these cards each.
func pets(cards ...deckgen.Card) []deckgen.Note {
	return []deckgen.Note{{Fields: []string{"cat", "Katze", ""}, Cards: cards}, {Fields: []string{"dog", "Hund", "m"}, Cards: cards}}
}

func TestACardIsWhatItsTemplateShows(t *testing.T) {
	for sides, want := range map[[2]string]string{
		{"{{Meaning}}", "{{FrontSide}}<hr id=answer>{{Word}}"}:                             "Katze=cat|Hund=dog",
		{"Say: {{Word}}", "Say: {{Word}}<br>{{Meaning}}"}:                                  "Say: cat=Katze|Say: dog=Hund",
		{"{{Word}} {{hint:Extra}} {{type:Meaning}}", "{{FrontSide}}"}:                      two,
		{"{{ text:Word }}{{tts de:Word}}{{Tags}}", `<hr id="answer">{{Word}}{{Meaning}}`}:  two,
		{"{{Word}}{{^Extra}}!{{/Extra}}", "<b title={{Extra}}>{{Meaning}}</b>, well done"}: "cat!=Katze|dog=Hund",
		{"{{Word}}<i hidden>{{Extra}}</i>", "{{hint:Extra}}{{type:Meaning}}"}:              two,
		{"{{Word}}<script>{{Nonsense</script>", "{{Meaning}}<details>{{Extra}}</details>"}: two,
	} {
		for _, schema := range []int{11, 18} {
			check(t, deckgen.AnkiOf(t, schema, deckgen.NoteType{Fields: fields, Templates: [][2]string{sides}}, pets(deckgen.Card{})...), deckfile.Options{}, want, silence)
		}
	}
}

func TestFieldsStandInForATemplateThatFails(t *testing.T) {
	for _, front := range []string{"{{Missing}}", "{{#Word}}{{Word}}", "{{/Word}}", "{{Word", "<script>draw()</script>", "Guess!"} {
		file := deckgen.AnkiOf(t, 18, deckgen.NoteType{Fields: fields, Templates: [][2]string{{front, "{{Meaning}}"}}}, pets(deckgen.Card{})...)
		check(t, file, deckfile.Options{}, two, "^notes 1, 2: two of its fields were read")
	}
}

func TestReversesSuspendedCardsAndPictures(t *testing.T) {
	both := deckgen.NoteType{Fields: fields, Templates: [][2]string{{"{{Word}}", "{{Meaning}} {{Extra}}"}, {"{{Meaning}}", "{{Word}} {{Extra}}"}}}
	notes := pets(deckgen.Card{}, deckgen.Card{Ord: 1})
	for _, cells := range [][]string{{"Whose flag? <img src=a>", "Peru"}, {"Whose flag? <img src=b>", "Chad"}, {"ox [sound:ox.mp3]", "{{c1::Ochse}} &lt;b&gt;"}} {
		notes = append(notes, deckgen.Note{Fields: cells, Cards: []deckgen.Card{{}}})
	}
	notes = append(notes,
		deckgen.Note{Fields: []string{"bee", "Biene"}, Cards: []deckgen.Card{{Suspended: true}, {Ord: 1}}},
		deckgen.Note{Fields: []string{"owl", "Eule"}, Cards: []deckgen.Card{{Suspended: true}}})
	file := deckgen.AnkiOf(t, 18, both, notes...)
	check(t, file, deckfile.Options{}, "cat=Katze|dog=Hund|ox={{c1::Ochse}} <b>|Biene=bee", "^notes 3, 4: .*picture.*\nnotes 6, 7: .*suspended in Anki\n.*only \"Word\" and \"Meaning\" were read; --columns")

	byFields := deckfile.Options{Options: deck.Options{Columns: [2]int{2, 1}}}
	check(t, deckgen.AnkiOf(t, 18, both, notes[:2]...), byFields, "Katze=cat|Hund=dog", silence)
}

func TestFuriganaShowAsTheirFilterSays(t *testing.T) {
	kind := deckgen.NoteType{Fields: fields, Templates: [][2]string{{"{{kanji:Word}}", "{{kana:Word}}, {{furigana:Meaning}}"}}}
	notes := []deckgen.Note{{Fields: []string{"猫[ねこ]", "cat"}, Cards: []deckgen.Card{{}}}, {Fields: []string{"お 茶[ちゃ]", "茶[cha]"}, Cards: []deckgen.Card{{}}}}
	check(t, deckgen.AnkiOf(t, 11, kind, notes...), deckfile.Options{}, "猫=cat|お茶=茶 (cha)", silence)
	kind.Templates[0][1] = "{{kana:Word}}"
	notes[1].Fields[0] = "お&nbsp;茶[ちゃ]"
	check(t, deckgen.AnkiOf(t, 11, kind, notes...), deckfile.Options{}, "猫=ねこ|お茶=おちゃ", silence)
}

// withCard returns notes that have one card each.
func withCard(rows ...[]string) (notes []deckgen.Note) {
	for _, row := range rows {
		notes = append(notes, deckgen.Note{Fields: row, Cards: []deckgen.Card{{}}})
	}
	return notes
}

func TestAFieldOfEmptyMarkupOpensNoSection(t *testing.T) {
	kind := deckgen.NoteType{Fields: fields, Templates: [][2]string{{"{{#Extra}}the {{/Extra}}{{Word}}", "{{Meaning}}"}}}
	notes := withCard([]string{"cat", "Katze", "<br>"}, []string{"dog", "Hund", " <div></div>"}, []string{"ox", "Ochse", "y"})
	check(t, deckgen.AnkiOf(t, 18, kind, notes...), deckfile.Options{}, two+"|the ox=Ochse", silence)
}

func TestAnExampleDoesNotStandInForAMissingAnswer(t *testing.T) {
	kind := deckgen.NoteType{Fields: []string{"Word", "Example", "Meaning"}, Templates: [][2]string{{"{{Word}}", "{{Example}}<br>{{Meaning}}"}}}
	notes := withCard([]string{"cat", "A cat sat.", "Katze"}, []string{"ox", "An ox ate.", ""}, []string{"dog", "", "Hund"})
	check(t, deckgen.AnkiOf(t, 18, kind, notes...), deckfile.Options{}, two, "^note 2: left out, as one side has no text\n.*\"Word\" and \"Meaning\"")
}

func TestATemplateCannotMakeWorkWithoutEnd(t *testing.T) {
	// Each tag is charged for its field, whether or not that is shown.
	kind := deckgen.NoteType{Fields: fields, Templates: [][2]string{{"{{Word}}", "{{Meaning}}" + strings.Repeat("{{hint:Extra}}", 256)}}}
	withExtra := func(size int) []byte {
		notes := pets(deckgen.Card{})
		notes[0].Fields[2] = strings.Repeat("x", size)
		return deckgen.AnkiOf(t, 18, kind, notes...)
	}
	check(t, withExtra(1000<<10), deckfile.Options{}, two, silence)
	wantRefusal(t, "a field hundreds of times over", withExtra(1100<<10), deck.TooBig)
}
