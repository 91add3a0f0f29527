package deck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/guessing/guessing/match/deck"
)

func ExampleReading_Only() {
	list, err := deck.ReadText(strings.NewReader("Week 1\ncat - Katze\ndog - Hund\n\nWeek 2\nox - Ochse\ncat - Katze\n"), deck.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(list.Only("week 2"))
	// Output: { [{cat Katze} {ox Ochse}]} <nil>
}

func TestWhatMakesAUnit(t *testing.T) {
	for text, want := range map[string]string{
		"Lektion 1: Tiere\ncat: Katze\nLektion 2: Hof\ndog: Hund\nox: Ochse":                         "Lektion 1: Tiere 1, Lektion 2: Hof 2",
		"Unit 1,Pets\ncat,Katze\ndog,Hund\nUnit 2,\nox,Ochse":                                        "Unit 1 - Pets 2, Unit 2 1",
		"# Year\n\n## Pets\n\n- cat - Katze\n- dog - Hund\n\n## Farm\n\n- ox - Ochse\n- hen - Henne": "Pets 2, Farm 2",
		"Pets:\ncat\tKatze\ndog\tHund\n\nFarm\nox\tOchse\nhen\tHenne":                                "Pets 2, Farm 2",
		"Word,Meaning,Chapter\ncat,Katze,A\ndog,Hund,\nox,Ochse,B":                                   "A 2, B 1",
		"cat,Katze,home\ndog,Hund,home\nox,Ochse,farm\nhen,Henne,farm":                               "home 2, farm 2",
		"Word,Meaning,Topic,Unit\ncat,Katze,a,1\ndog,Hund,b,1\nox,Ochse,a,2\nhen,Henne,b,2":          "1 2, 2 2",
		"#deck column:1\nA::B\tcat\tKatze\nA::C\tdog\tHund":                                          "A 2, A::B 1, A::C 1",
		"#deck column:1\n1::2::3::4::5::6::7::8::9\tcat\tKatze\n\tdog\tHund":                         "1 2, 1::2 2, 1::2::3 2, 1::2::3::4 2, 1::2::3::4::5 2, 1::2::3::4::5::6 2, 1::2::3::4::5::6::7 2, 1::2::3::4::5::6::7::8 2",

		"cat,Katze,f\nhen,Henne,f\ndog,Hund,m\nox,Ochse,m":         "", // genders
		"cat,Katze\nox\ndog,Hund":                                  "", // a word that lacks its answer
		"Chapter 1 - The Storm\nChapter 2 - The Island":            "", // cards
		"lesson 1 - lección 1\ncat - gato\ndog - perro\nox - buey": "",
	} {
		r, err := deck.ReadText(strings.NewReader(text), deck.Options{})
		var units []string
		for _, unit := range r.Units {
			units = append(units, fmt.Sprint(unit.Name, " ", len(unit.Pairs)))
		}
		if got := strings.Join(units, ", "); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestWhatGivesTheUnitsNeedsNoNote(t *testing.T) {
	checkAll(t, []reading{
		{"Week 1\ncat - Katze\ndog - Hund\nWeek 2\nox - Ochse", two + "|ox=Ochse", ""},
		{"Pets:\ncat\tKatze\ndog\tHund\n\nFarm\nox\tOchse\nhen\tHenne", two + "|ox=Ochse|hen=Henne", ""},
		{"cat,Katze,home\ndog,Hund,home\nox,Ochse,farm\nhen,Henne,farm", two + "|ox=Ochse|hen=Henne", ""},
		{"ox\ncat,Katze\ndog,Hund", two, "^line 1: left out"}, // it may be a word that lacks its answer
		{"Week 1\nWeek 2\ncat - Katze\ndog - Hund", two, "^line 1: left out"},
	})
}

func TestANumberedUnitTakesTheTitleOfItsColumn(t *testing.T) {
	r, err := deck.ReadText(strings.NewReader("Week,Q,A\n1,cat,Katze\n1,dog,Hund\nExam,ox,Ochse"), deck.Options{})
	if err != nil || r.Label("1") != "Week 1" || r.Label("Exam") != "Exam" {
		t.Fatalf("got %+v, %v", r, err)
	}
	for _, name := range []string{"1", "week 1"} {
		if d, err := r.Only(name); len(d.Pairs) != 2 {
			t.Errorf("%s: got %v, %v", name, d, err)
		}
	}
	if _, err := r.Only("Exam"); !strings.HasPrefix(fmt.Sprint(err), `"Exam" has only one pair, and a game needs two or more: take another unit`) {
		t.Errorf("got %v", err)
	}
}

func TestKindsOfListThatWereMisread(t *testing.T) {
	checkAll(t, []reading{
		{"12 : 3 = 4\n10 : 2 = 5", "12 : 3=4|10 : 2=5", "--separator"},
		{"1,5 m = 150 cm\n2,5 m = 250 cm", "1,5 m=150 cm|2,5 m=250 cm", "--separator"},
		{"cat = Katze\ndog＝Hund", two, ""},
		{"No,Question,Rep\n1,cat,Katze\n2,dog,Hund", two, "^line 1: skipped"},
		{"7 - 3,4\n9 - 4,5", "7 - 3=4|9 - 4=5", "--separator"},
		{"1 m = 100 cm\n2 m = 200 cm\n3 l = 3000 ml\n4 h = 240 min\n5 t = 5000 kg", "1 m=100 cm|2 m=200 cm|3 l=3000 ml|4 h=240 min|5 t=5000 kg", ""},
		{"1789,French Revolution,France\n1848,March,Germany\n1917,October,Russia", "1789=French Revolution|1848=March|1917=October", "columns 1 and 2"},
		{"cat\n[kæt]\nKatze\n\ndog\n[dɒɡ]\nHund", two, "^lines 2, 6: .*pronunciation$"},
		{"### cat\nKatze, die\n### dog\nHund, der", "cat=Katze, die|dog=Hund, der", "each heading"},
		{"word,ord\nhouse,hus\ntree,träd", "word=ord|house=hus|tree=träd", "^line 1: read as a pair"},
		{"Some words.\n\nzz | yy\n--|--\ncat | Katze\na \\| b | or", "cat=Katze|a | b=or", "line 3: skipped"},
		{"#html:true\n<details><summary>cat</summary><details>a</details>b</details>\tKatze<i hidden>x</i>\n\\(dog\\)\t[latex]Hund[/latex]", two, "^lines 2, 3: text that the card hides"},
	})
}
