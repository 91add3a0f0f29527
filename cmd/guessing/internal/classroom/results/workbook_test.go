package results_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck"
)

func testOf(pairs ...deck.Pair) *class.Test {
	return &class.Test{Questions: class.QuestionsOf(pairs, nil)}
}

// sitTest returns the workbook of the test that testdata/v3-test.xlsx holds.
func sitTest(t *testing.T) string {
	dog, car := deck.Pair{Question: "dog", Answer: "der Hund, -e"}, deck.Pair{Question: "car", Answer: "das Auto"}
	c := class.NewTest(testOf(cheese, sum, dog, car))
	k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
	for name, answers := range map[string][]string{
		"Ann":   {"käse!", "2", "der Hund", "der Wagen"},
		"Ben":   {"Kase", "=1+1", "*", "Der  Wagen."},
		"*":     {"?", "", "Hund", "das Auto"},
		"Blank": nil,
	} {
		seat := join(t, c, name)
		for place, question := range seat.Paper().Order[:len(answers)] {
			seat.Write(place, answers[question])
		}
		if answers != nil {
			seat.HandIn()
		}
	}
	check(t, k.Close())
	return k.Path()
}

// wantKept checks that a workbook is of version 3, and reads as the kept one does below its titles.
func wantKept(t *testing.T, path, kept string) {
	t.Helper()
	got, want := sheetsOf(t, path), sheetsOf(t, kept)
	belowTheDate := func(a, b [][]string) bool { return reflect.DeepEqual(a[1:], b[1:]) }
	if !slices.EqualFunc(got, want, belowTheDate) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if properties, err := openBook(t, path).GetDocProps(); err != nil || properties.Version != "3" {
		t.Errorf("got %+v, %v", properties, err)
	}
}

func openBook(t *testing.T, path string) *excelize.File {
	t.Helper()
	book, err := excelize.OpenFile(path)
	check(t, err)
	t.Cleanup(func() { _ = book.Close() })
	return book
}

func TestATestGivesTheKeptWorkbook(t *testing.T) {
	path := sitTest(t)
	wantKept(t, path, "testdata/v3-test.xlsx")
	sheets := sheetsOf(t, path)
	if marks := fmt.Sprint(sheets[0][4:]); marks != "[[* 1 4 25% yes 1] [Ann 3 4 75% yes 2] [Ben 0 4 0% yes 3] [Blank 0 4 0% no 4]]" {
		t.Errorf("a previewer shows the marks %s", marks)
	}
	var toMark []string
	for _, row := range sheets[1][5:] {
		toMark = append(toMark, strings.Join(row[2:6], " "))
	}
	want := []string{"Kase 1 yes 0", "? 1 no 0", "=1+1 1 no 0", "Hund 1 yes 0", "* 1 no 0", "der Wagen 2 no 0", "der Hund 1 no 1"}
	if !slices.Equal(toMark, want) {
		t.Errorf("Marking has %q", toMark)
	}
	if size, err := openBook(t, path).GetSheetDimension("Answers"); size != "A1:G20" {
		t.Errorf("Answers declares the size %q: %v", size, err)
	}
}

func TestCapitalsThatDecideAGradeAreMarkedApart(t *testing.T) {
	c := class.NewTest(testOf(cheese, deck.Pair{Question: "street", Answer: "Straße"}))
	k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
	for name, answer := range map[string]string{"Ann": "STRASSE", "Ben": "Strasse"} {
		seat := join(t, c, name)
		seat.Write(slices.Index(seat.Paper().Order, 1), answer)
	}
	check(t, k.Close())
	if marking := sheetsOf(t, k.Path())[1][5:]; len(marking) != 2 || marking[0][5] != "0" || marking[1][5] != "1" {
		t.Errorf("Marking has %q", marking)
	}
}

// convert has LibreOffice calculate a workbook, and save it in another format.
func convert(t *testing.T, path, format string) string {
	t.Helper()
	out := t.TempDir()
	profile := "-env:UserInstallation=file://" + t.TempDir()
	office := exec.CommandContext(t.Context(), "soffice", profile, "--headless", "--convert-to", format, "--outdir", out, path)
	if said, err := office.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return filepath.Join(out, "marks."+format)
}

func TestOneCellOfMarkingMarksEveryoneWhoWroteThatAnswer(t *testing.T) {
	xtest.Need(t, "soffice")
	path := sitTest(t)
	book := openBook(t, path)
	check(t, book.SetCellFloat("Marking", "F3", 0.25, -1, 64)) // every near answer
	for i, row := range sheetsOf(t, path)[1][5:] {
		if points, isChanged := map[string]float64{"der Wagen": 0.5, "der Hund": 0}[row[2]]; isChanged {
			check(t, book.SetCellFloat("Marking", fmt.Sprint("F", i+6), points, -1, 64))
		}
	}
	check(t, cmp.Or(book.UpdateLinkedValue(), book.Save())) // which drops the stored results
	sheets := sheetsOf(t, convert(t, path, "xlsx"))
	if marks := fmt.Sprint(sheets[0][4:]); marks != "[[* 1.25 4 31% yes 1] [Ann 2.5 4 63% yes 2] [Ben 0.75 4 19% yes 3] [Blank 0 4 0% no 4]]" {
		t.Errorf("LibreOffice has the marks %s", marks)
	}
	if !slices.ContainsFunc(sheets[2], func(row []string) bool { return len(row) > 3 && row[0] == "Ben" && row[3] == "=1+1" }) {
		t.Errorf("what Ben typed is no longer text in %q", sheets[2])
	}
}

func TestEachPaperIsPrintedOnAPageOfItsOwn(t *testing.T) {
	xtest.Need(t, "soffice")
	const otherSheets, pupils = 3, 4
	pages := regexp.MustCompile(`/Type\s*/Page\b`).FindAllString(contents(t, convert(t, sitTest(t), "pdf")), -1)
	if len(pages) != otherSheets+pupils {
		t.Errorf("it prints on %d pages", len(pages))
	}
}

// BenchmarkWorkbook writes that of a test of 100 words, of which each pupil misses a third.
func BenchmarkWorkbook(b *testing.B) {
	var pairs []deck.Pair
	for i := range 100 {
		pairs = append(pairs, deck.Pair{Question: fmt.Sprint("q", i), Answer: "Antwort"})
	}
	for _, pupils := range []int{20, 200} {
		c := class.NewTest(testOf(pairs...))
		for pupil := range pupils {
			seat := join(b, c, fmt.Sprint("Pupil ", pupil))
			for word := range pairs {
				seat.Write(word, []string{"Antwort", "Antwort", fmt.Sprint("wrong ", pupil%7)}[word%3])
			}
		}
		b.Run(fmt.Sprint(pupils, "-pupils"), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "marks.xlsx")
			for b.Loop() {
				k, err := results.Keep(c, results.Options{Path: path, News: new(bell.Bell)})
				if err != nil {
					b.Fatal(err)
				}
				if err := cmp.Or(k.Close(), os.Remove(path), os.Remove(tableBeside(path))); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
