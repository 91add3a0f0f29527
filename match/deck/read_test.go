package deck_test

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/guessing/guessing/match/deck"
)

// read returns the pairs as "question=answer|…", and the notes or the error.
func read(text string, o deck.Options) (pairs, says string) {
	d, notes, err := deck.Read(strings.NewReader(text), o)
	if err != nil {
		return "", err.Error()
	}
	var joined []string
	for _, pair := range d.Pairs {
		joined = append(joined, pair.Question+"="+pair.Answer)
	}
	return strings.Join(joined, "|"), strings.Join(notes, "\n")
}

// A reading is a file and what it gives. No pairs is a refusal, and says is a
// pattern for the notes or the error; without one there must be neither.
type reading struct{ text, pairs, says string }

func (want reading) check(t *testing.T, o deck.Options) {
	t.Helper()
	pairs, says := read(want.text, o)
	if pairs != want.pairs || (says == "") != (want.says == "") || !regexp.MustCompile(want.says).MatchString(says) {
		t.Errorf("%.200q with %+v\n got %.200q, saying %q\nwant %.200q, saying %q", want.text, o, pairs, says, want.pairs, want.says)
	}
}

func checkAll(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		r.check(t, deck.Options{})
	}
}

// two is the deck that most cases spell in their own way.
const two = "cat=Katze|dog=Hund"

func TestEncodingsAndLineEnds(t *testing.T) {
	checkAll(t, []reading{
		{"cat,Katze\rdog,Hund", two, ""},
		{"\n\ncat,Katze\r\n\r\n,\n \t\rdog,Hund\n\n\x1a", two, ""},
		{"\xfe\xff\x00a\x00,\x00\xe4\x00\n\x00b\x00,\x65\xe5", "a=ä|b=日", ""},
		{"\xff\xfe\x00\x00a\x00\x00\x00,\x00\x00\x00b\x00\x00\x00\n\x00\x00\x00c\x00\x00\x00,\x00\x00\x00d\x00\x00\x00", "a=b|c=d", ""},
		{"\xff\xfea\x00,\x00b\x00\n\x00c\x00,\x00d\x00e", "a=b|c=d\ufffd", "line 2: .*unreadable"},
		{"Käse,cheese\nL\xf6ffel,\x93spoon\x94", "Käse=cheese|Löffel=“spoon”", "^line 2: .*--encoding$"},
	})
	reading{"cat,\xea\xee\xf2\ndog,\xef\xb8\xf1", "cat=кот|dog=пёс", ""}.check(t, deck.Options{Encoding: "Windows-1251"})
	reading{"cat,\x94\x4c\ndog,\x8c\xa2", "cat=猫|dog=犬", ""}.check(t, deck.Options{Encoding: "shift_jis"})
	reading{"a\x00,\x00b\x00\n\x00c\x00,\x00d\x00", "a=b|c=d", ""}.check(t, deck.Options{Encoding: "utf-16le"})
	reading{"\ufeffa,ä\nb,ö", "a=ä|b=ö", ""}.check(t, deck.Options{Encoding: "latin-1"})
}

func TestSeparators(t *testing.T) {
	for _, s := range []string{
		"\t", ";", ",", "|", ", ", " | ", " - ", " – ", " — ", " -- ", "\u00a0-\u00a0", " = ", "=", " -> ", " => ", " → ", ": ", " : ", "，", "    ",
	} {
		reading{"cat" + s + "Katze\ndog" + s + "Hund\n", two, ""}.check(t, deck.Options{})
	}
	checkAll(t, []reading{
		{"cat - Katze\ndog – Hund", two, ""},
		{"\"sep=|\"\ncat|a,b\ndog|c,d", "cat=a,b|dog=c,d", ""},
		{"sep=§\ncat§Katze\ndog§Hund", two, ""},
		{"sep=,,,\ncat,a;b,\ndog,c;d,", "cat=a;b|dog=c;d", ""},
		{"cat\ta, b\ndog\tc, d", "cat=a, b|dog=c, d", ""},
		{"cat\t\tKatze\nelephant\tElefant", "cat=Katze|elephant=Elefant", "--separator"},
		{"half;0,5\nquarter;0,25", "half=0,5|quarter=0,25", `^line 1: split at ";", though "," .*--separator`},
		{"cat,\"a; b\"\ndog,\"c; d\"", "cat=a; b|dog=c; d", ""},
		{"cat,Katze;\ndog,Hund;", "cat=Katze;|dog=Hund;", ""},
		{"cat,a small, furry pet\ndog,Hund\nox,Ochse", "cat=a small, furry pet|dog=Hund|ox=Ochse", "^line 1: more than one separator"},
		{"cat - pet - small\ndog - Hund\nox - Ochse", "cat=pet - small|dog=Hund|ox=Ochse", "^line 1: more than one separator"},
		{"| Word | Meaning |\n|---|:---:|\n| cat | Katze |\n| dog | Hund |", two, ""},
		{"one\ntwo\nthree\nfour, five\nsix, seven", "", "--separator"},
		{"sep=;\ncat,Katze\ndog,Hund", "", `no line has the separator ";".*--separator`},
	})
	reading{"sep=;\ncat/Katze\ndog/Hund", two, ""}.check(t, deck.Options{Separator: "/"})
	reading{"a;b\tc\nd;e\tf", "a=b c|d=e f", ""}.check(t, deck.Options{Separator: "Semicolon"})
}

func TestQuotes(t *testing.T) {
	checkAll(t, []reading{
		{`"a, b","say ""hi"""` + "\n" + `"c", "d, e" `, `a, b=say "hi"|c=d, e`, ""},
		{"\"two\nlines\",x\n,gap\ny,z", "two lines=x|y=z", "^line 3: left out"},
		{"\"Hi\" means,Hallo\n5\" nail,Nagel\n\"\",empty", `"Hi" means=Hallo|5" nail=Nagel`, "^line 3: left out"},
		{"\"a,1\n\"b,2\n\"c,3", `"a=1|"b=2|"c=3`, ""},
		{"\"open\t1\nnail 5\"\t2\nlast\t3", "open 1 nail 5=2|last=3", "^line 1: a quote runs on"},
	})
}

func TestHeadersAndColumns(t *testing.T) {
	checkAll(t, []reading{
		{"BACK,Front\nKatze,cat\nHund,dog", two, ""},
		{"id,Words,tags,Translation:\n1,cat,x,Katze\n2,dog,,Hund", two, ""},
		{"Answer (German),Term (English)\nKatze,cat\nHund,dog", two, ""},
		{"English,German\ncat,Katze", "English=German|cat=Katze", "^line 1: read as a pair"},
		{"Q,A\ncat,Katze\n\ufeffQ,A\ndog,Hund", two, "^line 3: .*repeats the header"},
		{"Pets\nby the class\nfor May\nunit 3\nTerm;Definition\ncat;Katze\ndog;Hund", two, "^lines 1, 2, 3, 4: skipped"},
		{"Exported,2026-01-05\nAnswer,Question\nKatze,cat\nHund,dog", two, "^line 1: skipped"},
		{"Source,class list\n\nQuestion,Answer\ncat,Katze\ndog,Hund", two, "^line 1: skipped"},
		{"hot,cold\nfront,back\nup,down", "hot=cold|front=back|up=down", "^line 2: read as a pair"},
		{"Pets\ncat,Katze\ndog,Hund", two, "^line 1: left out"},
		{"Pets, unit 3\n\ncat,Katze\ndog,Hund", "Pets=unit 3|" + two, "^line 1: .*--header"},
		{",cat,,Katze\n,dog,,Hund", two, ""},
		{"cat,,Katze\ndog,x,Hund\nox,,Ochse", two + "|ox=Ochse", "^line 2: only columns 1 and 3 .*--columns"},
		{"cat,Katze,pet\ndog,Hund,pet", two, "^lines 1, 2: only columns 1 and 2"},
		{"a,\nb,\nc,\ncat,Katze\ndog,Hund", two, "^lines 1, 2, 3: left out"},
		{"cat,Katze\ndog,Hund\n" + strings.Repeat("cat,Katze\n", 20), two, "^lines 3, 4, 5, 6, 7, 8, 9, 10 and 12 more: [^\n]*$"},
	})
	reading{"Pets,\nEnglish,German\ncat,Katze\ndog,Hund", two, "^line 1: skipped"}.check(t, deck.Options{Header: true})
	reading{"No,English,German\n1,cat,Katze\n2,dog,Hund", two, "--columns"}.check(t, deck.Options{Header: true})
	reading{"Katze,1,cat\nHund,2,dog", two, ""}.check(t, deck.Options{Columns: [2]int{3, 1}})
	reading{"Word,Meaning,German\ncat,pet,Katze\ndog,pet,Hund", two, ""}.check(t, deck.Options{Columns: [2]int{1, 3}})
	reading{"cat,Katze\ndog,Hund", "", "column 3, but the rows have only 2"}.check(t, deck.Options{Columns: [2]int{1, 3}})
}

func TestAnki(t *testing.T) {
	checkAll(t, []reading{
		{"#separator:;;;\n#deck:Pets;;\ncat;Katze;\n# note\ndog;Hund;", two, ""},
		{"#separator: \ncat Katze\ndog Hund", two, ""},
		{"#separator:Pipe\n# note\n#columns:Notes|Back|Front\nx|Katze|cat\ny|Hund|dog", two, ""},
		{"#html:false\n#new key:x\n#tags column:1\npet\tcat\tKatze\npet\tdog\tHund", two, ""},
		{"#html:false\n\"#1\"\t<b>\n&amp;\t[sound:x]", "#1=<b>|&amp;=[sound:x]", ""},
		{"#html:true\nc<i>a</i>t\t[sound:c.mp3]\t<style>p{}</style>Katze\ndog\t<img src=d>\tdog<hr id=\"answer\">Hund", two, ""},
		{"#html:true\na<br/>b\t1 &lt; 2\n1 < 2\tR&D<!-- x -->", "a b=1 < 2|1 < 2=R&D", ""},
		{"#define: x,macro\n#if,test", "#define: x=macro|#if=test", ""},
	})
}

func TestCleaning(t *testing.T) {
	checkAll(t, []reading{
		{" \x1b[1;31mc\x00at\x1b(B\x1b[m\u200b;Kat\aze\u00a0\ndog;\x1b]0;title\aHund", two, ""},
		{"a \u00a0\u2003b,e\u0301\nمی\u200cروم,👩\u200d🏫", "a b=é|می\u200cروم=👩\u200d🏫", ""},
		{"<html>,starts a page\n[1],a list", "<html>=starts a page|[1]=a list", ""},
	})
}

func TestRefusals(t *testing.T) {
	checkAll(t, []reading{
		{"\ufeff \n", "", "empty"},
		{"#separator:tab\n", "", "empty"},
		{"Question,Answer\n", "", "^no pairs"},
		{"cat,Katze\ncat,Katze\n", "", "^only one pair.*line 2: .*repeats"},
		{"PK\x03\x04a,b\nc,d", "", "workbook.*CSV.*Notes in Plain Text"},
		{"\xd0\xcf\x11\xe0\xa1\xb1", "", "workbook.*CSV"},
		{"%PDF-1.7\na,b\nc,d", "", "PDF"},
		{"{\\rtf1\na,b\\\nc,d}", "", "RTF"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR,\x00\n,", "", "binary"},
		{"a\x00,\x00b\x00\n\x00c\x00,\x00d\x00", "", "--encoding utf-16le"},
		{"[\n[\"a\",\"b\"],\n[\"c\",\"d\"]\n]", "", "JSON"},
		{"<html>\na,b\nc,d\n</HTML>\n", "", "web page"},
	})
	for says, o := range map[string]deck.Options{
		`--encoding "klingon" is unknown`: {Encoding: "klingon"},
		"--columns 2,2":                   {Columns: [2]int{2, 2}},
		"must be UTF-8":                   {Separator: "\xa0"}, // it would split a letter in two
		"--columns 0,1":                   {Columns: [2]int{0, 1}},
		"--separator":                     {Separator: "\n"},
	} {
		reading{"cat,Katze\ndog,Hund", "", says}.check(t, o)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, slices.Repeat([]byte("a,b\n"), 4096)), nil }

func TestBadReaders(t *testing.T) {
	if _, _, err := deck.Read(endless{}, deck.Options{}); err == nil || !strings.Contains(err.Error(), "over 64 MiB") {
		t.Errorf("an endless reader: got %v", err)
	}
	cut := io.MultiReader(strings.NewReader("a,b\nc,d\n"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, _, err := deck.Read(cut, deck.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a reader that fails: got %v", err)
	}
}
