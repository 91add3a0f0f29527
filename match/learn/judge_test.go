package learn

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestTypedAnswers(t *testing.T) {
	// Each answer has what is accepted, what is nearly right, and what is refused, between bars.
	for answer, typed := range map[string][3]string{
		// German
		"die Straße":               {"die straße|DIE STRASSE|  die  Straße. |dieStraße", "die Strasse|die Straßr", "Straße|der Straße|?"},
		"der Käse":                 {"der Ka\u0308se", "der Kase", "der Kese"},
		"Erdbeere":                 {"erdbeere!", "Erdbere|Erdbeeree|Erdbeeer|Erdbiere", "Erdbre"},
		"Hund":                     {"hund", "", "Hunt|Mund|Hun"},
		"wirr/konfus":              {"konfus|wirr|wirr / konfus|konfus, wirr", "konfuz", "wirr, klar"},
		"er/sie geht":              {"er geht|sie geht|er/sie geht", "", "er|geht"},
		"(sich) freuen":            {"freuen|sich freuen|(sich) freuen", "freuem", "sich"},
		"der Tisch, -e":            {"der Tisch, -e", "", "-e"},
		"Ja, bitte":                {"ja, bitte", "", "ja|bitte"},
		"Ich weiß, was du willst.": {"ich weiß, was du willst", "", "Ich weiß"},
		// English
		"child, boy":                       {"boy|child|boy, child", "chilt", "girl"},
		"to go (on foot, slowly); to walk": {"to go|to walk|to go on foot, slowly", "", "slowly"},
		"if you are ready, we can go":      {"if you are ready, we can go", "", "we can go"},
		// French
		"l’école": {"l'école|L´ÉCOLE", "l'ecole", "école"},
		"Ça va ?": {"ça va|ça va?", "ca va", "va"},
		"le cœur": {"le Cœur", "le coeur", "la cœur"},
		// Spanish
		"¿Cómo estás?": {"cómo estás|¿cómo estás", "como estas", "cómo"},
		"el año":       {"EL AÑO", "el ano", "los años"},
		// Turkish
		"İstanbul": {"istanbul|İSTANBUL", "ıstanbul", "Ankara"},
		"ılık":     {"ILIK|Ilık", "ilik", "ılı"},
		// Russian
		"ёжик":   {"ЁЖИК", "ежик", "ёж"},
		"молоко": {"Молоко.", "малоко", "малако"},
		// Japanese
		"猫 (ねこ)":  {"猫|猫（ねこ）", "", "犬"},
		"テレビ":     {"ﾃﾚﾋﾞ|テレビ。", "テレヒ", "てれび"},
		"山、やま":    {"山|やま", "", "川"},
		"日本語学校です": {"日本語学校です", "", "日本語高校です"},
		// Arithmetic
		"1/2":      {"1 / 2|１/２", "", "2|1|1/3|12"},
		"3,5":      {"3,5", "", "5|3|35|3,6"},
		"1 1/2":    {"1  1/2", "", "11/2|1/2"},
		"1234567":  {"1234567.", "", "1234568|123456|1234576"},
		"−5":       {"-5", "", "5"},
		"10³":      {"10³", "", "103"},
		"2(x + 1)": {"2(x+1)", "", "2"},
		"km/h":     {"KM/H", "", "km|h"},
		"3,5 km":   {"3,5km", "", "5 km"},
		"?":        {"?", "", "!"},
	} {
		for i, want := range []Verdict{Accepted, Nearly, Refused} {
			for each := range strings.SplitSeq(typed[i], "|") {
				if got := judge(each, []string{answer}); each != "" && got != want {
					t.Errorf("%q for %q: got verdict %d, want %d", each, answer, got, want)
				}
			}
		}
		if got := judge(" \t", []string{answer}); got != Blank {
			t.Errorf("nothing for %q: got verdict %d", answer, got)
		}
	}
}

func TestTheLettersThatDifferAreMarked(t *testing.T) {
	for _, c := range [][3]string{
		{"Erdbeere", "erdbere", "Erdbe[e]re"}, {"der Käse", "die Kese", "de[r] K[ä]se"}, {"Hund", "Hundd", "Hun[d]"},
		{"wirr/konfus", "confuz", "wirr/[k]onfu[s]"}, {"Hund", ShowMe, "Hund"}, {"Hund", "Katze", "Hund"},
	} {
		if got := (Try{Marked: mark(c[0], c[1])}).Bracketed(); got != c[2] {
			t.Errorf("%q for %q: got %q", c[1], c[0], got)
		}
	}
}

func FuzzJudge(f *testing.F) {
	f.Add("(sich) er/sie geht; a, b [c]", "er geht")
	f.Fuzz(func(t *testing.T, answer, typed string) {
		if strings.TrimSpace(answer) == "" || !utf8.ValidString(answer) {
			return
		}
		if judge(typed, []string{answer}); judge(answer, []string{answer}) != Accepted {
			t.Fatal("the answer itself is not accepted")
		}
		var whole strings.Builder
		for _, span := range mark(answer, typed) {
			whole.WriteString(span.Text)
		}
		if whole.String() != answer {
			t.Fatalf("it is marked as %q", whole.String())
		}
	})
}

// BenchmarkJudge has a card of the largest size, and the longest answer that a screen takes.
func BenchmarkJudge(b *testing.B) {
	answer := strings.Repeat("Käse, (a)/b ", 1<<20/13)
	typed := answer[:1000]
	for b.Loop() {
		judge(typed, []string{answer})
		mark(answer, typed)
	}
}
