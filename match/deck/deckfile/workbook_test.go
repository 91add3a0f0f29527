package deckfile_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func TestChoiceOfSheet(t *testing.T) {
	for name, write := range map[string]func(testing.TB, ...deckgen.Sheet) []byte{"xlsx": deckgen.XLSX, "ods": deckgen.ODS} {
		t.Run(name, func(t *testing.T) {
			book := write(t,
				deckgen.Sheet{Name: "Blank"},
				deckgen.Sheet{Name: "Read me", Rows: [][]string{{"Words for May"}, {"Learn them all"}}},
				deckgen.Sheet{Name: "Key", Hidden: true, Rows: [][]string{{"a", "b"}, {"c", "d"}}},
				deckgen.Sheet{Name: "Pets", Rows: [][]string{{}, {"", "cat", "Katze"}, {"", "ox"}, {"", "dog", "Hund"}}},
				deckgen.Sheet{Name: "More", Rows: deckgen.Words(150)},
				deckgen.Sheet{Name: "Pasted", Rows: [][]string{{}, {"cat - Katze"}, {"ox"}, {"dog - Hund"}}},
			)
			check(t, book, deckfile.Options{}, two, `^the sheet "Pets" was read, and not "More"; --sheet.*\nrow 3: left out, as one side has no text$`)
			check(t, book, deckfile.Options{Sheet: "KEY"}, "a=b|c=d", silence)
			check(t, book, deckfile.Options{Sheet: "Pasted"}, two, "^line 3: left out")
			check(t, book, deckfile.Options{Sheet: "Read me"}, "", "only one column")
			check(t, book, deckfile.Options{Sheet: "Blank"}, "", "empty")
			check(t, book, deckfile.Options{Sheet: "Cats"}, "", `no sheet "Cats", only "Blank", .*"Pasted"`)
			check(t, book, deckfile.Options{Sheet: "Pets", Options: deck.Options{Columns: [2]int{3, 2}}}, "Katze=cat|Hund=dog", "row 3")
			check(t, write(t, deckgen.Sheet{Name: "Blank"}), deckfile.Options{}, "", "empty")

			more, err := deckfile.Read(bytes.NewReader(book), deckfile.Options{Sheet: "More"})
			if len(more.Deck.Pairs) != 150 || more.Sheet != "More" || !slices.Equal(more.Sheets, []string{"Pets", "More"}) || more.Text {
				t.Errorf("got %d pairs from %q of %q, %v", len(more.Deck.Pairs), more.Sheet, more.Sheets, err)
			}
		})
	}
	check(t, deckgen.CSV(t, twoRows), deckfile.Options{Sheet: "Pets"}, "", "no workbook")
	check(t, sample(t, "anki-old.apkg"), deckfile.Options{Sheet: "Pets"}, "", "no workbook")
}

// tables spells out the short tags of an OpenDocument case.
var tables = strings.NewReplacer(
	"<r", "<table:table-row", "</r>", "</table:table-row>", "<c", "<table:table-cell", "</c>", "</table:table-cell>",
	"<p>", "<text:p>", "</p>", "</text:p>", " rows=", " table:number-rows-repeated=", " columns=", " table:number-columns-repeated=",
)

func openDocument(tb testing.TB, rows string) []byte {
	tb.Helper()
	return deckgen.ODSOf(tb, `<table:table table:name="S">`+tables.Replace(rows)+"</table:table>")
}

const untidySheet = `<table:table-header-rows><r><c columns="2"/><c><p>Front</p></c><c><p>Back</p></c></r></table:table-header-rows>` +
	`<r rows="1000"><c columns="16384"/></r>` +
	`<r><c columns="2"/><c columns="2"><p>Hotel</p></c><c columns="16380"/></r>` +
	`<r rows="900"><c/><table:covered-table-cell><p>covered</p></table:covered-table-cell>` +
	`<c><office:annotation><p>a comment</p></office:annotation><p>a<text:s text:c="999999999"/>b<text:tab/><text:span>c</text:span></p><p>d<text:line-break/>e</p></c>` +
	`<c><p><text:ruby><text:ruby-base>猫</text:ruby-base><text:ruby-text>ねこ</text:ruby-text></text:ruby></p></c></r>` +
	`<r rows="1046000"><c columns="16384"/></r>`

func TestOpenDocumentCells(t *testing.T) {
	check(t, openDocument(t, untidySheet), deckfile.Options{}, "Hotel=Hotel|a b c d e=猫", "^row 1004: left out, as it repeats an earlier pair$")
}

func FuzzOpenDocument(f *testing.F) {
	f.Add(untidySheet)
	f.Fuzz(func(t *testing.T, rows string) { wantDeckOrRefusal(t, openDocument(t, rows)) })
}

// excelSheet returns a workbook whose sheet has these rows.
func excelSheet(tb testing.TB, rows string) []byte {
	tb.Helper()
	parts := partsOf(tb, deckgen.XLSX(tb, deckgen.Sheet{Name: "S", Rows: twoRows}))
	parts["xl/worksheets/sheet1.xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	return deckgen.Zip(tb, parts)
}

// withStrings is excelSheet with these shared strings.
func withStrings(tb testing.TB, shared, rows string) []byte {
	tb.Helper()
	parts := partsOf(tb, excelSheet(tb, rows))
	parts["xl/sharedStrings.xml"] = "<sst>" + shared + "</sst>"
	return deckgen.Zip(tb, parts)
}

const (
	catRow       = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>`
	dogRow       = `<row><c t="s"><v>2</v></c><c t="s"><v>3</v></c></row>`
	phoneticRows = `<row><c t="inlineStr"><is><r><t>日</t></r><r><t>本</t></r><rPh sb="0" eb="2"><t>ニホン</t></rPh></is></c><c t="str"><f>A9</f><v>Japan</v></c></row>` +
		`<!-- <row> --><row><c t="inlineStr"><is><t><![CDATA[1 < 2]]></t></is></c><c t="b"><v>1</v></c></row>`
)

func TestExcelCells(t *testing.T) {
	check(t, excelSheet(t, catRow+dogRow), deckfile.Options{}, two, silence)
	check(t, excelSheet(t, phoneticRows), deckfile.Options{}, "日本=Japan|1 < 2=TRUE", silence)
}

func FuzzExcel(f *testing.F) {
	f.Add(catRow + phoneticRows)
	f.Fuzz(func(t *testing.T, rows string) { wantDeckOrRefusal(t, excelSheet(t, rows)) })
}
