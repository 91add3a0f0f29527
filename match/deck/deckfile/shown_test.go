package deckfile_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// formatted returns a workbook whose second row has n in a number format.
func formatted(t *testing.T, n float64, pattern string) []byte {
	book, err := excelize.OpenReader(bytes.NewReader(deckgen.XLSX(t, deckgen.Sheet{Name: "S", Rows: twoRows})))
	if err != nil {
		t.Fatal(err)
	}
	style, err1 := book.NewStyle(&excelize.Style{CustomNumFmt: &pattern})
	err2, err3 := book.SetCellValue("S", "B2", n), book.SetCellStyle("S", "B2", "B2", style)
	file, err4 := book.WriteToBuffer()
	if err1 != nil || err2 != nil || err3 != nil || err4 != nil {
		t.Fatal(err1, err2, err3, err4)
	}
	return file.Bytes()
}

func TestNumbersReadAsTheirFormatShowsThem(t *testing.T) {
	longest := `0"` + strings.Repeat("m", 252) + `"`
	for _, c := range []struct {
		n             float64
		pattern, want string
	}{
		{2.5, "# ?/?", "2 1/2"}, {-2.5, "?/?", "-5/2"}, {3, "# ?/?", "3"}, {0.999, "# ?/?", "1"}, {0.5, "?/8", "4/8"}, {3.14159, "# ???/???", "3 16/113"},
		{0.25, "0%", "25%"}, {46023, "dd.mm.yyyy", "01.01.2026"}, {0.1 + 0.2, "General", "0.3"}, {7, "000", "007"},
		{0.00001, "General", "0.00001"}, {1.6e-19, "General", "1.6E-19"}, {-1e15, "General", "-1E+15"}, {6.022e23, "0.00E+00", "6.02E+23"},
		{7, longest, "7" + strings.Repeat("m", 252)}, {7, longest + "0", "7"},
	} {
		check(t, formatted(t, c.n, c.pattern), deckfile.Options{}, "cat=Katze|dog="+c.want, silence)
	}
}

func TestCellsWithNoProperText(t *testing.T) {
	row := func(cells ...string) string {
		return `<row><c t="inlineStr"><is><t>ox</t></is></c>` + strings.Join(cells, "") + "</row>"
	}
	const ochse, broken, unsaved = `<c t="str"><f>A1</f><v>Och_x000D_se</v></c>`, `<c t="e"><v>#N/A</v></c>`, `<c><f>A1</f><v/></c>`
	check(t, excelSheet(t, catRow+dogRow+row(ochse, broken)), deckfile.Options{}, two+"|ox=Och se", silence)
	check(t, excelSheet(t, catRow+dogRow+row(unsaved)), deckfile.Options{}, two, "^row 3: .*open the file in a spreadsheet, and save it$")
	check(t, excelSheet(t, row(unsaved)+row(unsaved)), deckfile.Options{}, "", "rows 1, 2: .*no saved result")
	check(t, openDocument(t, `<r><c><p>a</p></c><c office:value="3"/></r><r><c><p>b</p></c><c table:formula="of:=1"/></r><r><c><p>c</p></c><c><p>d</p></c></r>`),
		deckfile.Options{}, "a=3|c=d", "^row 2: .*no saved result")
}

func TestAWorkbookAsOtherProgramsWriteIt(t *testing.T) {
	dog := `<row><c t="inlineStr"><is><t>dog</t></is></c><c t="inlineStr"><is><t>_xD83D__xDC15_</t></is></c></row>`
	check(t, excelSheet(t, catRow+dog), deckfile.Options{}, "cat=Katze|dog=🐕", silence)

	parts := partsOf(t, formatted(t, 46023, "dd.mm.yyyy"))
	const relations = "xl/_rels/workbook.xml.rels"
	parts[relations] = strings.ReplaceAll(parts[relations], "worksheets/", `worksheets\`)
	check(t, deckgen.Zip(t, parts), deckfile.Options{}, "cat=Katze|dog=01.01.2026", silence)
	delete(parts, "xl/styles.xml")
	check(t, deckgen.Zip(t, parts), deckfile.Options{}, "cat=Katze|dog=46023", "any date reads as a number")
}

func TestAHiddenColumnCanStillBeNamed(t *testing.T) {
	for _, name := range []string{"hidden-column.xlsx", "hidden-column.ods"} {
		usual, _ := read(sample(t, name), deckfile.Options{})
		if named, says := read(sample(t, name), deckfile.Options{Options: deck.Options{Columns: [2]int{1, 2}}}); named == "" || named == usual {
			t.Errorf("%s: got %q, %s", name, named, says)
		}
	}
}

func TestASheetThatIsBrokenPartWayIsRefused(t *testing.T) {
	for _, fault := range []string{"<row r=150>", "<row>\uffff</row>", "<row>]]></row>", `<row><c t="s"><v>99</v></c></row>`} {
		wantRefusal(t, fault, excelSheet(t, catRow+dogRow+fault+catRow), deck.Damaged)
	}
}

func TestSheetsAreUnits(t *testing.T) {
	long := strings.Repeat("Long name ", 5) // than Excel allows
	for _, book := range [][]byte{
		deckgen.ODS(t, deckgen.Sheet{Name: "Pets", Rows: twoRows}, deckgen.Sheet{Name: long, Rows: [][]string{{"ox", "Ochse"}, {"bee"}, {"dog", "Hund"}}}),
		renamed(t, deckgen.XLSX(t, deckgen.Sheet{Name: "Pets", Rows: twoRows}, deckgen.Sheet{Name: "Farm", Rows: [][]string{{"ox", "Ochse"}, {"bee"}, {"dog", "Hund"}}}), long),
	} {
		check(t, book, deckfile.Options{Units: []string{long, "PETS"}}, two+"|ox=Ochse", `^row 2: left out.*\(sheet "Long name `)
		check(t, book, deckfile.Options{Units: []string{"Zoo"}}, "", `no unit "Zoo", only "Pets", "Long`)
		if reading, err := deckfile.Read(bytes.NewReader(book), deckfile.Options{}); fmt.Sprint(reading.Units[0], len(reading.Units)) != "{Pets [{cat Katze} {dog Hund}]} 2" {
			t.Errorf("got %v, %v", reading.Units, err)
		}
	}
}

func renamed(t *testing.T, book []byte, name string) []byte {
	parts := partsOf(t, book)
	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "Farm", name, 1)
	return deckgen.Zip(t, parts)
}

func TestWhatIsJustWithinTheBoundsOfXMLReads(t *testing.T) {
	nested := strings.Repeat("<a>", 98) + strings.Repeat("</a>", 98)
	comment := "<!--" + strings.Repeat("a", 4<<20-8192) + "-->"
	check(t, excelSheet(t, catRow+nested+comment+dogRow), deckfile.Options{}, two, silence)
	wantRefusal(t, "a longer token", excelSheet(t, catRow+dogRow+"<!--"+strings.Repeat("a", 4<<20+8192)+"-->"), deck.TooBig)
	check(t, deckgen.ODSOf(t, strings.Repeat("<table:table/>", 1000)), deckfile.Options{}, "", "empty")
}
