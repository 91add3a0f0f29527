package typed

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/internal/typed/notation"
)

var usual, everyPart = Rules{}, Rules{Whole: true}

func TestTypedAnswers(t *testing.T) {
	// Each answer has what is accepted, what is nearly right, and what is refused, between bars.
	for answer, typed := range map[string][3]string{
		// German
		"die Straße":               {"die straße|DIE STRASSE|  die  Straße. |dieStraße", "die Strasse|die Straßr|Straße", "der Straße|?"},
		"der Käse":                 {"der Ka\u0308se", "der Kase", "der Kese"},
		"Erdbeere":                 {"erdbeere!", "Erdbere|Erdbeeree|Erdbeeer|Erdbiere", "Erdbre"},
		"Hund":                     {"hund", "", "Hunt|Mund|Hun"},
		"wirr/konfus":              {"konfus|wirr|wirr / konfus|konfus, wirr", "konfuz", "wirr, klar"},
		"er/sie geht":              {"er geht|sie geht|er/sie geht", "", "er|geht"},
		"(sich) freuen":            {"freuen|sich freuen|(sich) freuen", "freuem", "sich"},
		"der Tisch, -e":            {"der Tisch, -e|der Tisch e", "der Tische|Tisch, -e", "-e"},
		"Ja, bitte":                {"ja, bitte", "", "ja|bitte"},
		"Ich weiß, was du willst.": {"ich weiß, was du willst", "", "Ich weiß"},
		// English
		"child, boy":                       {"boy|child|boy, child", "chilt", "girl"},
		"to go (on foot, slowly); to walk": {"to go|to walk|to go on foot, slowly", "", "slowly"},
		"if you are ready, we can go":      {"if you are ready, we can go", "", "we can go"},
		// French
		"l’école": {"l'école|L´ÉCOLE", "l'ecole|école|lécole", "la école"},
		"Ça va ?": {"ça va|ça va?", "ca va", "ça|va"},
		"le cœur": {"le Cœur|le coeur", "le ceur", "la cœur"},
		// Spanish
		"¿Cómo estás?": {"cómo estás|¿cómo estás", "como estas", "cómo"},
		"el año":       {"EL AÑO", "el ano", "los años"},
		// Turkish
		"İstanbul": {"istanbul|İSTANBUL", "ıstanbul", "Ankara"},
		"ılık":     {"ILIK|Ilık", "ilik", "ılı"},
		// Russian
		"ёжик":   {"ЁЖИК|ежик", "", "ёж"},
		"молоко": {"Молоко.", "малоко", "малако"},
		// Japanese
		"猫 (ねこ)":  {"猫|猫（ねこ）", "", "犬"},
		"テレビ":     {"ﾃﾚﾋﾞ|テレビ。", "テレヒ", "てれび"},
		"山、やま":    {"山|やま", "", "川"},
		"日本語学校です": {"日本語学校です", "", "日本語高校です"},
		// Notation
		"die Frau, -en":                  {"die Frau|die Frau -en", "die Frauen", "die Frau, -e"},
		"das Haus, ¨-er":                 {"das Haus -¨er|das Haus, ¨er", "das Haus, -er", "er"},
		"der Mann, -(e)s, ¨-er":          {"der Mann|der Mann, ¨-er", "", "es"},
		"der Arzt, ¨-e/die Ärztin, -nen": {"der Arzt|die Ärztin, -nen|die Ärztin; der Arzt", "", "nen"},
		"Hut, ¨-e":                       {"Hut", "", "¨-e"},
		"cat (n.)":                       {"cat|cat n", "", "n"},
		"el/la profesor/a":               {"el profesor|la profesora", "el profesora", "el|a"},
		"un(e) ami(e)":                   {"un ami|une amie", "", "une ami"},
		"nosotros/as":                    {"nosotros|nosotras", "", "as"},
		"bon/ne":                         {"bon|bonne", "", "ne"},
		"jede/r/s":                       {"jede|jeder|jedes", "", "r|s"},
		"Estoy cansado/a.":               {"estoy cansada|estoy cansado", "", "a"},
		"amigo/a (m/f)":                  {"amiga|amigo/a|amigo (m)", "", "m|f"},
		"er/sie/es ist":                  {"es ist|sie ist", "", "sie|es"},
		"his/her friend(s)":              {"his friends|her friend", "", "his"},
		"much/a lot":                     {"much|a lot", "", "a"},
		"a/an":                           {"a|an", "", "the"},
		"inside/in":                      {"in|inside", "", "on"},
		"colo(u)r":                       {"color|colour", "colur", "u"},
		"to look after sb./sth.":         {"look after|to look after something|look after sb/sth", "", "sth"},
		"to help (sb.)":                  {"help someone", "", "someone"},
		"to see sb., to meet sb.":        {"to meet|see somebody", "", "sb"},
		"Wie heißt du/er?":               {"wie heißt er", "", "er"},
		"l' eau (f.)":                    {"l'eau", "eau", "f"},
		"un enfant":                      {"Un enfant", "enfant", "une enfant"},
		"day":                            {"the day", "", "today"},
		"the cat":                        {"cat", "", "a cat|to cat"},
		"COVID-19":                       {"covid 19|covid19", "", "covid"},
		"May 5, 2020":                    {"May 5 2020", "", "2020|May 52020"},
		"किताब":                          {"किताब", "कताब", "कलम"},
		// Arithmetic
		"50%":        {"50 %", "", "50"},
		"y = mx - b": {"y=mx-b", "", "y = mx b"},
		"Ca(OH)2":    {"ca(oh)2", "", "CaOH2"},
		"1, 2, 3":    {"1,2,3", "", "123|1"},
		"0.5":        {"0.5.", "", "05|5"},
		"1/2":        {"1 / 2|１/２", "", "2|1|1/3|12"},
		"3,5":        {"3,5", "", "5|3|35|3,6"},
		"1 1/2":      {"1  1/2", "", "11/2|1/2"},
		"1234567":    {"1234567.", "", "1234568|123456|1234576"},
		"−5":         {"-5", "", "5"},
		"10³":        {"10³", "", "103"},
		"2(x + 1)":   {"2(x+1)", "", "2"},
		"km/h":       {"KM/H", "", "km|h"},
		"3,5 km":     {"3,5km", "", "5 km"},
		"?":          {"?", "", "!"},
	} {
		for i, want := range []Grade{Right, Near, Wrong} {
			for each := range strings.SplitSeq(typed[i], "|") {
				if got := usual.Judge(each, answer); each != "" && got != want {
					t.Errorf("%q for %q: got %v, want %v", each, answer, got, want)
				}
			}
		}
	}
}

func TestTheLettersThatDifferAreMarked(t *testing.T) {
	for _, c := range [][3]string{
		{"Erdbeere", "erdbere", "Erdbe[e]re"}, {"der Käse", "die Kese", "de[r] K[ä]se"}, {"Hund", "Hundd", "Hun[d]"},
		{"wirr/konfus", "confuz", "wirr/[k]onfu[s]"}, {"Hund", "?", "Hund"}, {"Hund", "Katze", "Hund"},
		{"le/la professeur", "le profeseur", "le/la profes[s]eur"}, {"le/la professeur", "la profeseur", "le/la profes[s]eur"},
		{"der Hund; der Köter", "dir Köter", "der Hund; d[e]r Köter"}, {"heureux, -euse", "heureuze", "heureux, -eu[s]e"},
		{"Hund, der", "der Hunt", "Hun[d], der"}, {"to help sb.", "to halp", "to h[e]lp sb."},
		{"der Hund, -e", "der Hunt", "der Hun[d], -e"}, {"किताब", "कताब", "[कि]ताब"}, {"молоко́", "мулоко", "м[о]локо́"},
	} {
		var got strings.Builder
		for _, span := range usual.Mark(c[0], c[1]) {
			if span.Differs {
				span.Text = "[" + span.Text + "]"
			}
			got.WriteString(span.Text)
		}
		if got.String() != c[2] {
			t.Errorf("%q for %q: got %q", c[1], c[0], got.String())
		}
	}
}

// rowsOf returns the card, the answer, the verdict and any flag of each row of the model-labelled tables.
func rowsOf(t *testing.T) (rows [][]string) {
	for _, path := range []string{"testdata/typed-answers.tsv", "testdata/more-answers.tsv"} {
		table, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			rows = append(rows, strings.Split(row, "\t"))
		}
	}
	return rows
}

// rulesOf returns the rules that the flags of a row ask for.
func rulesOf(cells []string) Rules {
	return Rules{Whole: slices.Contains(cells, "--whole"), IgnoreAccents: slices.Contains(cells, "--ignore-accents")}
}

func TestTheAnswersOfSeveralCardsMayBeWrittenTogether(t *testing.T) {
	cards := []string{"die Bank, -en", "das Ufer", "Ja, bitte", "1/2"}
	for typed, want := range map[string]int{
		"die Bank / das Ufer": 2, "das ufer, die bank": 2, "das Ufer;die Bank, -en;1/2": 3, "das Ufer, ja, bitte": 2,
		"die Bank": 0, "das Ufer / das Ufer": 0, "die Bank / der Ufer": 0, "die Bank / das Ufer / die Maus": 0, "das Ufer, ja": 0, "das Ufer / 2": 0,
	} {
		if got := usual.Together(typed, cards); len(got) != want {
			t.Errorf("%q answers %q", typed, got)
		}
	}
	verbs := []string{"go, went, gone", "walk, walked, walked"}
	if everyPart.Together("walk, walked, walked, go, went, gone", verbs) == nil || everyPart.Together("go, walk", verbs) != nil {
		t.Error("where every part is needed, it is needed of each card")
	}
}

func TestTheTablesOfNotation(t *testing.T) {
	grades := map[string][]Grade{"right": {Right}, "nearly": {Near}, "wrong": {Wrong}, "not right": {Near, Wrong}}
	for _, cells := range rowsOf(t) {
		if got := rulesOf(cells).Judge(cells[1], cells[0]); !slices.Contains(grades[cells[2]], got) {
			t.Errorf("%q: got %v", cells, got)
		}
	}
}

func TestALabelOrANoteNeverTurnsAHeadwordWrong(t *testing.T) {
	isOtherRow := func(cells []string) bool {
		typesALabel := strings.HasSuffix(cells[1], " m") // which is more than the headword
		isNumber := strings.ContainsAny(cells[0], "0123456789") && notation.IsFormula(cells[0])
		return cells[2] != "right" || rulesOf(cells) != usual || typesALabel || isNumber
	}
	rows := rapid.SampledFrom(slices.DeleteFunc(rowsOf(t), isOtherRow))
	additions := rapid.SampledFrom([]string{
		" f.", ", m.", " n", ", m./f.", " Pl.", " adj.", " + Dat.", " + subjunctive",
		" (BE)", " (f.)", " (a note, or two)", " (= the same)", " [ˈnəʊt]", " (rare) (old)",
	})
	property.Check(t, func(t *rapid.T) {
		for range 30 {
			row := rows.Draw(t, "row")
			card := row[0] + additions.Draw(t, "addition")
			if usual.Judge(row[1], card) != Right || everyPart.Judge(card, card) != Right {
				t.Fatalf("%q refuses %q, or its own text", card, row[1])
			}
		}
	})
}

// checkCard returns what is wrong with the judging of any card, or "".
func checkCard(card, typed string) string {
	for _, r := range []Rules{usual, everyPart, {IgnoreAccents: true}} {
		r.Judge(typed, card)
		if r.Judge(card, card) != Right {
			return "the card is not accepted as its own answer"
		}
		if len(notation.Forms(card, r.Whole)) > notation.MostForms {
			return "the card has too many forms"
		}
		var marked strings.Builder
		for _, span := range r.Mark(card, typed) {
			marked.WriteString(span.Text)
		}
		if marked.String() != card {
			return "the card is marked as " + marked.String()
		}
	}
	return ""
}

func TestAnyCardIsItsOwnAnswer(t *testing.T) {
	pieces := append(strings.Fields("der Hund to the a e in f. Dat. 1. 2. heureux euse someone Cl- tan x ! sb. etw. l' 3 ß İ ё ा 猫 , ; / ( ) [ ] - ¨ . ? + = | … \u200c \u0301"), " ", " ", ", -")
	cards := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 40), func(pieces []string) string { return strings.Join(pieces, "") })
	property.Check(t, func(t *rapid.T) {
		card := cards.Draw(t, "card")
		if fault := checkCard(card, cards.Draw(t, "typed")); fault != "" && strings.TrimSpace(card) != "" {
			t.Fatal(fault)
		}
	})
}

func TestIgnoringAccentsNeverMakesAVerdictWorse(t *testing.T) {
	rows := rapid.SampledFrom(rowsOf(t))
	pieces := append(strings.Fields("à a the thé to der é e İ ı I ß SS ā ǖ ᾠ ς й и ぶ ふ ( ) , / - ¨ ' \u0301 \u0304"), " ")
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 4), func(pieces []string) string { return strings.Join(pieces, "") })
	property.Check(t, func(t *rapid.T) {
		for range 30 {
			row, addition := rows.Draw(t, "row"), texts.Draw(t, "addition")
			for _, c := range [][2]string{{row[0], row[1]}, {addition + row[0], addition + row[1]}, {addition, texts.Draw(t, "typed")}} {
				strict, lenient := rulesOf(row), rulesOf(row)
				strict.IgnoreAccents, lenient.IgnoreAccents = false, true
				if before, after := strict.Judge(c[1], c[0]), lenient.Judge(c[1], c[0]); after < before {
					t.Fatalf("%q for %q: %v becomes %v", c[1], c[0], before, after)
				}
			}
		}
	})
}

func TestOnlyLatinAndGreekLettersHaveAccents(t *testing.T) {
	for text, want := range map[string]bool{
		"amīcus": true, "ami\u0304cus": true, "λόγος": true, "Käse": true,
		"amicus": false, "Straße": false, "мой": false, "ぶた": false, "किताब": false, "한국": false, "x ≠ y": false,
	} {
		if HasAccents(text) != want {
			t.Errorf("%q: got %v", text, !want)
		}
	}
	got := Rules{IgnoreAccents: true}.Mark("amīcus", "amicum")
	if want := []Span{{Text: "amīcu"}, {Text: "s", Differs: true}}; !slices.Equal(got, want) {
		t.Errorf("an accent that is not needed is marked: %v", got)
	}
}

// If each bracket were read once more for each of its parts, this card would take years.
func TestBracketsWithinBracketsAreReadOnce(t *testing.T) {
	card := "word " + strings.Repeat("(AB, ", 80) + strings.Repeat(")", 80)
	if usual.Judge("word", card) != Right {
		t.Error("the headword is not right")
	}
}

func FuzzJudge(f *testing.F) {
	f.Add("(sich) er/sie geht; a, b [c]", "er geht")
	f.Add("der/die Lehrer/in, -nen (sb./sth.) ami(e)", "die Lehrerin")
	f.Fuzz(func(t *testing.T, card, typed string) {
		if fault := checkCard(card, typed); fault != "" && strings.TrimSpace(card) != "" {
			t.Fatal(fault)
		}
	})
}

// BenchmarkJudge compares each card with a plain word of the same length. The
// answer is the card with its first letter missing, so that every form is tried.
func BenchmarkJudge(b *testing.B) {
	for name, card := range map[string]string{
		"largest":  strings.Repeat("Käse, (a)/b ", 1<<20/13),
		"brackets": strings.Repeat("Käse (alt)/", 25) + "Brot",
	} {
		for kind, card := range map[string]string{"card": card, "plain": strings.Repeat("Käsebrot", len(card)/9)} {
			b.Run(name+"/"+kind, func(b *testing.B) {
				for b.Loop() {
					usual.Judge(card[1:], card)
				}
			})
		}
	}
}
