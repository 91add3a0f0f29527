package deck_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck"
)

// lines repeats a line that has a %d in it for its number.
func lines(n int, line string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, line+"\n", i)
	}
	return text.String()
}

func TestGuessedHeaders(t *testing.T) {
	const guessed = "^line 1: skipped, .*--header=false keeps it$"
	for _, header := range []string{"English,Deutsch", "en,de", "Englisch,Deutsch", "anglais,allemand", "英語,ドイツ語", "Country,Capital", "German word,English word"} {
		reading{header + "\ncat,Katze\ndog,Hund", two, guessed}.check(t, deck.Options{})
	}
	checkAll(t, []reading{
		{"Wort,Bedeutung\ncat,Katze\ndog,Hund", two, ""},
		{"перевод,слово\nKatze,cat\nHund,dog", two, ""},
		{"Battle,Fought\nHastings,1066\nBosworth,1485\nWaterloo,1815", "Hastings=1066|Bosworth=1485|Waterloo=1815", guessed},
		{"Ours,Theirs\ncat,кот\ndog,пёс\nox,вол", "cat=кот|dog=пёс|ox=вол", guessed},
	})
	reading{"English,Deutsch\ncat,Katze\ndog,Hund", "English=Deutsch|" + two, ""}.check(t, deck.Options{NoHeader: true})
	reading{"Q,A\ncat,Katze\ndog,Hund", "Q=A|" + two, ""}.check(t, deck.Options{NoHeader: true})
}

func TestColumnsThatAreNoSide(t *testing.T) {
	for _, rows := range []string{
		"1,cat,Katze\n2,dog,Hund",
		"w07,cat,Katze\nw12,dog,Hund",
		"cat,f,Katze\ndog,m,Hund",
		"cat,https://example.org/1,Katze\ndog,https://example.org/2,Hund",
		"cat.mp3,cat,Katze\ndog.mp3,dog,Hund",
		"cat,/kæt/,Katze\ndog,/dɒɡ/,Hund",
	} {
		reading{rows, two, `^lines 1, 2: only columns \d and 3 were read`}.check(t, deck.Options{})
	}
}

func TestTypedLists(t *testing.T) {
	checkAll(t, []reading{
		{"1) cat = Katze\n2) dog = Hund", two, "numbers that count"},
		{"• cat – Katze\n• dog – Hund", two, ""},
		{"# Pets\n\n* **cat**: _Katze_\n* **dog**: _Hund_", two, "^line 1: .*heading"},
		{"cat -Katze\ndog- Hund", two, `split at "-"`},
		{"cat>>>Katze\ndog >>> Hund", two, `split at ">>>"`},
		{"good morning おはよう\ncat 猫", "good morning=おはよう|cat=猫", "change of script"},
		{"Q: cat\nA: Katze\nQ: dog\nA: Hund", two, ""},
		{"Frage: cat\nAntwort: die\nKatze\n\nFrage: dog\nAntwort: Hund", "cat=die Katze|dog=Hund", ""},
		{"cat\nKatze\n\ndog\nHund\n", two, ""},
		{"cat\nKatze\ndog\nHund\n", "", "--separator newline"},
		{"cat\ta pet\nthat purrs, often\ndog\tHund", "cat=a pet that purrs, often|dog=Hund", "^line 2: read as more of the card above$"},
		{"```\ncat\tKatze\ndog\tHund\n```", two, "^lines 1, 4: left out"},
		{"cat\tKatze\nFarm Animals\ndog\tHund", two, "^line 2: left out"},
	})
	reading{"cat\nKatze\ndog\nHund\nox", two, "^line 5: left out"}.check(t, deck.Options{Separator: "newline"})
}

// These only look like what the rules take away.
func TestListsToLeaveAlone(t *testing.T) {
	for _, list := range []string{
		"3. Oktober,Tag der Einheit\n1. Mai,Tag der Arbeit\n25. Dezember,Weihnachten",
		"1. Januar,Neujahr\n2. Februar,Lichtmess\n3. Oktober,Tag der Einheit",
		"1. Stock,first floor\n2. Stock,second floor",
		"-ung,makes a noun\n-lich,makes an adjective\n-los,without",
		"- 5,minus five\n+ 5,plus five",
		"German,Deutsch\nFrench,Französisch\nPolish,Polnisch",
		"Danish,Norwegian\nCzech,Slovak\nSpanish,Portuguese",
		"word,Wort\nhouse,Haus\ntree,Baum",
		"<b>,bold\n<br>,line break\n&amp;,ampersand",
		"1,one\n2,two\n3,three",
		"2 * 3,6\n2 * 4,8\n__init__,constructor",
		"# of legs,4\n# of wings,2",
		"OK,OK\ncat,кот\ndog,пёс\nox,вол",
	} {
		reading{list, strings.NewReplacer(",", "=", "\n", "|").Replace(list), ""}.check(t, deck.Options{})
	}
}

func TestCodePages(t *testing.T) {
	for name, words := range map[string]string{
		"Windows-1252": "Käse Löffel Brücke", "Macintosh": "Käse Löffel Brücke été", "Windows-1250": "łyżka mąka gęś żółć",
		"Windows-1251": "хлеб молоко соль", "KOI8-R": "хлеб молоко соль вода", "Windows-1253": "ψωμί γάλα αλάτι",
		"Windows-1254": "kaşık ağaç ışık", "Windows-1255": "לחם חלב מים", "Windows-1256": "خبز حليب ماء",
		"GBK": "面包 牛奶 学生 老师", "Big5": "麵包 牛奶 學生 老師", "Shift_JIS": "パン 牛乳 みず", "EUC-KR": "우유 소금 학교 사과",
	} {
		var text, pairs []string
		for i, word := range strings.Fields(words) {
			text, pairs = append(text, fmt.Sprint("w", i, ",", word)), append(pairs, fmt.Sprint("w", i, "=", word))
		}
		encoding, err := htmlindex.Get(name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := encoding.NewEncoder().String(strings.Join(text, "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		reading{file, strings.Join(pairs, "|"), "read as " + name + ";"}.check(t, deck.Options{})
	}
}

func TestMarkup(t *testing.T) {
	const old = "<b>cat</b>\tKatze&nbsp;\ndog\t<div>Hund</div>"
	reading{old, two, "taken out.*--html=false"}.check(t, deck.Options{})
	reading{old, "<b>cat</b>=Katze&nbsp;|dog=<div>Hund</div>", ""}.check(t, deck.Options{NoHTML: true})
	reading{"<i>\tcat\tKatze\n<u>\tdog\tHund", two, ""}.check(t, deck.Options{HTML: true})
	checkAll(t, []reading{
		{"<b>x</b>\tbold text\n<i>x</i>\titalic text", "<b>x</b>=bold text|<i>x</i>=italic text", "kept.*--html"},
		{"#html:true\n10<sup>3</sup>\t1000\nH<sub>2</sub>O\twater", "10³=1000|H₂O=water", ""},
		{"#html:true\ncat\tKatze\n<img src=a>\tOchse\ndog\tHund", two, "^line 3: .*only a picture or a sound$"},
	})
}

func TestClozes(t *testing.T) {
	checkAll(t, []reading{
		{"{{c1::Vienna}} is on the {{c2::Danube::river}}\t", "[…] is on the Danube=Vienna|Vienna is on the [river]=Danube", ""},
		{"{{c1,2::a}} and {{c2::b}}\t", "[…] and b=a|[…] and […]=a, b", ""},
		{"{{c1::a {{c2::b}}}} c\t", "[…] c=a b|a […] c=b", ""},
		{"cat\tKatze\n{{c1::image-occlusion:rect:left=.1}}\tx\ndog\tHund", two, "^line 2: left out"},
		{"#notetype column:1\nA\tcat\tKatze\t\nB\t\tdog\tHund", two, ""},
	})
}

func TestNotesAndRefusalsAreFacts(t *testing.T) {
	got, err := deck.ReadText(strings.NewReader("id,en,de\n1,cat,Katze\n2,ox,\n3,dog,Hund"), deck.Options{})
	var facts []string
	for _, n := range got.Notes {
		facts = append(facts, fmt.Sprint(n.Kind, n.Lines, n.Chosen))
		if strings.Contains(n.Text(), "--") {
			t.Errorf("%q names a flag", n.Text())
		}
	}
	want := []string{"guessed header[1]", "unread columns[2 3 4]2,3", "blank side[3]"}
	if !reflect.DeepEqual(facts, want) || got.Columns != [2]int{2, 3} || got.Width != 3 || !got.Header {
		t.Errorf("got %q in %+v, %v", facts, got, err)
	}
	_, _, err = deck.Read(strings.NewReader("a,b\nc,d"), deck.Options{Separator: "/"})
	if refusal, ok := errors.AsType[*deck.Error](err); !ok || refusal.Kind != deck.MissingSeparator || refusal.Chosen != "/" {
		t.Errorf("got %#v", err)
	}
}

func TestAHeaderMayStandInRow20(t *testing.T) {
	const list = "Back\tFront\nKatze\tcat\nHund\tdog"
	reading{lines(19, "title %d\t") + list, two, "^lines 1, .* skipped"}.check(t, deck.Options{})
	reading{lines(20, "title %d\t") + list, "Back=Front|Katze=cat|Hund=dog", "^lines 1, .* left out"}.check(t, deck.Options{})
}

func TestTheSampleIs300Rows(t *testing.T) {
	// Either separator splits every row but the last.
	for rows, want := range map[int]string{299: "a0;b=c", 300: "a0=b,c"} {
		if pairs, _ := read(lines(rows, "a%d;b,c")+"x,y", deck.Options{}); !strings.HasPrefix(pairs, want+"|") {
			t.Errorf("after %d rows: got %.20q, want %q", rows, pairs, want)
		}
	}
}

func TestARowHas16384Cells(t *testing.T) {
	gap := strings.Repeat(",", 16383)
	reading{"cat" + gap + "Katze\ndog" + gap + "Hund", two, ""}.check(t, deck.Options{Columns: [2]int{1, 16384}})
	reading{"cat" + gap + ",Katze\ndog" + gap + ",Hund", "", "only 16384"}.check(t, deck.Options{Columns: [2]int{1, 16385}})
}

func TestLimits(t *testing.T) {
	xtest.Slow(t)
	const list = "cat\tKatze\ndog\tHund\n"
	card := strings.Repeat("x", 1<<20)
	checkAll(t, []reading{
		{list + "x\t" + card, two + "|x=" + card, ""},
		{list + "x\tx" + card, "", "^line 3: the deck is over 1 MiB in one card"},
		{"#html:true\n" + list + "x\t<b" + strings.Repeat(" a", 5<<20) + ">", "", "over 1 MiB in one card"},
		{"#html:true\n" + list + "ox\tOchse<img src=\"data:;base64," + card + "\">", two + "|ox=Ochse", ""},
		{strings.Repeat(list, 1_000_000), two, "repeats an earlier pair"},
		{strings.Repeat(list, 1_000_000) + "a\tb", "", "over 2,000,000 rows"},
		{list + strings.ReplaceAll(lines(30_000, "{{c%d::x}}"), "\n", " "), "", "a card for each cloze"},
	})
}
