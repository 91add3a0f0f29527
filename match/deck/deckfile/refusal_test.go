package deckfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func partsOf(tb testing.TB, file []byte) map[string]string {
	tb.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		tb.Fatal(err)
	}
	parts := map[string]string{}
	for _, f := range archive.File {
		data, _ := fs.ReadFile(archive, f.Name) // a folder has none
		parts[f.Name] = string(data)
	}
	return parts
}

func wantDeckOrRefusal(t *testing.T, file []byte) (pairs int) {
	t.Helper()
	reading, err := deckfile.Read(bytes.NewReader(file), deckfile.Options{})
	pairs = len(reading.Deck.Pairs)
	if (pairs >= 2) == errors.As(err, new(*deck.Error)) {
		t.Fatalf("got %d pairs and the error %v", pairs, err)
	}
	return pairs
}

func wantRefusal(t *testing.T, name string, file []byte, want deck.Kind) {
	t.Helper()
	_, err := deckfile.Read(bytes.NewReader(file), deckfile.Options{})
	if refusal, ok := errors.AsType[*deck.Error](err); !ok || refusal.Kind != want || strings.Contains(err.Error(), "\n") {
		t.Errorf("%s: got %v, want one line of the kind %q", name, err, want)
	}
}

// withHeader returns a zip file of one part, whose header says what it likes.
func withHeader(tb testing.TB, header zip.FileHeader) []byte {
	tb.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if _, err := archive.CreateRaw(&header); errors.Join(err, archive.Close()) != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func TestRefusals(t *testing.T) {
	const office = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	zipped := func(name, content string) []byte { return deckgen.Zip(t, map[string]string{name: content}) }
	notAnki, err := os.ReadFile("internal/sqlite/testdata/small.db")
	if err != nil {
		t.Fatal(err)
	}
	for want, files := range map[deck.Kind]map[string][]byte{
		deck.OldWorkbook:  {"xls": []byte(office)},
		deck.OtherArchive: {"a zipped list": zipped("words.csv", "a,b\nc,d"), "nothing": deckgen.Zip(t, nil)},
		deck.Foreign:      {"docx": zipped("word/document.xml", ""), "xlsb": zipped("xl/workbook.bin", ""), "Numbers": zipped("Index/Document.iwa", "")},
		deck.Locked: {
			"xlsx": []byte(office + "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e"),
			"ods":  zipped("META-INF/manifest.xml", "<manifest:encryption-data/>"),
			"zip":  withHeader(t, zip.FileHeader{Name: "words.csv", Flags: 1}),
		},
		deck.Damaged: {
			"no zstd":        zipped("collection.anki21b", "text"),
			"no database":    zipped("collection.anki2", "text"),
			"other tables":   zipped("collection.anki21", string(notAnki)),
			"no content":     zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
			"unclosed row":   excelSheet(t, catRow+dogRow+"<row>"),
			"unclosed tag":   excelSheet(t, catRow+dogRow+`<row r="3></row>`+catRow),
			"bare ampersand": excelSheet(t, catRow+dogRow+"<row>&</row>"+catRow),
			"control code":   excelSheet(t, catRow+dogRow+"<row>\v</row>"+catRow),
			"not UTF-8":      excelSheet(t, catRow+dogRow+"<row>\xe4</row>"+catRow),
			"nesting":        openDocument(t, strings.Repeat("<a>", 101)+strings.Repeat("</a>", 101)),
		},
		deck.TooBig: {
			"collection":               withHeader(t, zip.FileHeader{Name: "collection.anki2", UncompressedSize64: 512<<20 + 1}),
			"workbook":                 withHeader(t, zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 256<<20 + 1}),
			"far row":                  openDocument(t, `<r rows="1048576"/><r><c><p>a</p></c></r>`),
			"cells":                    openDocument(t, strings.Repeat(`<r><c columns="16384"><p>a</p></c></r>`, 245)),
			"text":                     openDocument(t, `<r><c columns="9000"><p>`+strings.Repeat("a", 8000)+`</p></c></r>`),
			"attributes":               excelSheet(t, "<row"+strings.Repeat(` a=""`, 1<<20)+"/>"),
			"tags":                     excelSheet(t, "<row>"+strings.Repeat("<c/>", 400_001)+"</row>"),
			"one string in every cell": withStrings(t, "<si><t>"+strings.Repeat("a", 10_000)+"</t></si>", "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 16_000)+"</row>"),
			"sheets":                   deckgen.ODSOf(t, strings.Repeat("<table:table/>", 1001)),
		},
	} {
		for name, file := range files {
			wantRefusal(t, name, file, want)
		}
	}
}

func TestWhatIsJustWithinTheLimitsReads(t *testing.T) {
	const cat, dog = `<r><c><p>cat</p></c><c><p>Katze</p></c></r>`, `<r><c><p>dog</p></c><c><p>Hund</p></c></r>`
	files := map[string][]byte{"last row": openDocument(t, cat+`<r rows="1048574"/>`+dog)}
	if !testing.Short() {
		files["cells"] = openDocument(t, cat+dog+strings.Repeat(`<r><c columns="16383"/><c><p>a</p></c></r>`, 244))
	}
	for name, file := range files {
		options := deckfile.Options{}
		options.Columns = [2]int{1, 2}
		if got, says := read(file, options); strings.Count(got, "|") != 1 {
			t.Errorf("%s: got %q, saying %q", name, got, says)
		}
	}
}

func TestACollectionCannotUnpackWithoutEnd(t *testing.T) {
	xtest.Slow(t)
	frames := strings.Repeat(deckgen.Zstd(t, make([]byte, 1<<20)), 513)
	wantRefusal(t, "zeros", deckgen.Zip(t, map[string]string{"collection.anki21b": frames}), deck.TooBig)
}

// A spoilt file may still read if the fault is in a part that is never needed,
// but never with fewer pairs.
func TestNoDamageLosesPairsInSilence(t *testing.T) {
	for _, name := range []string{"workbook.xlsx", "workbook.ods", "anki-new.apkg", "anki-old.apkg"} {
		whole := sample(t, name)
		want := wantDeckOrRefusal(t, whole)
		for at := 4; at < len(whole); at += 53 {
			wantRefusal(t, name+", cut short", whole[:at], deck.Damaged)
			spoilt := bytes.Clone(whole)
			spoilt[at] ^= 0x55
			if got, says := read(spoilt, deckfile.Options{}); got != "" && strings.Count(got, "|")+1 != want {
				t.Errorf("%s with byte %d changed: got %q, saying %q", name, at, got, says)
			}
		}
	}
}

func FuzzAnki(f *testing.F) {
	f.Add(partsOf(f, sample(f, "anki-old.apkg"))["collection.anki2"])
	f.Fuzz(func(t *testing.T, database string) {
		wantDeckOrRefusal(t, deckgen.Zip(t, map[string]string{"collection.anki2": database}))
	})
}
