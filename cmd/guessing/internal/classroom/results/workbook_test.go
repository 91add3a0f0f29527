package results_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck"
)

func testOf(pairs ...deck.Pair) *class.Test {
	return &class.Test{Questions: class.QuestionsOf(pairs, nil)}
}

// sitTest returns the workbook of the test that testdata/v4-test.xlsx holds.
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
			seat.MoveOn(place)
		}
		if answers != nil {
			seat.HandIn()
		}
	}
	check(t, k.Close())
	return k.Path()
}

// wantKept checks that a workbook is of version 4, and reads as the kept one does, apart from its date.
func wantKept(t *testing.T, path, kept string) {
	t.Helper()
	got, want := sheetsOf(t, path), sheetsOf(t, kept)
	date := regexp.MustCompile(`\d+ \w+ \d{4}, \d\d:\d\d`)
	butForTheDate := func(sheets [][][]string) string { return date.ReplaceAllString(fmt.Sprintf("%q", sheets), "") }
	if butForTheDate(got) != butForTheDate(want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if properties, err := openBook(t, path).GetDocProps(); err != nil || properties.Version != "4" {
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
	wantKept(t, path, "testdata/v4-test.xlsx")
	sheets := sheetsOf(t, path)
	if marks := fmt.Sprint(sheets[0][4:]); marks != "[[* 1 4 25% yes] [Ann 3 4 75% yes] [Ben 0 4 0% yes] [Blank 0 4 0% no]]" {
		t.Errorf("a previewer shows the marks %s", marks)
	}
	var toMark []string
	for _, row := range sheets[1][5:] {
		toMark = append(toMark, strings.Join(row[2:6], " "))
	}
	want := []string{
		"Kase 1 yes 0", "? 1 no 0", "=1+1 1 no 0", "Hund 1 yes 0", "* 1 no 0", "Der Wagen. 1 no 0", "der Wagen 1 no 0",
		"käse! 1 no 1", "der Hund 1 no 1",
	}
	if !slices.Equal(toMark, want) {
		t.Errorf("Marking has %q", toMark)
	}
	if size, err := openBook(t, path).GetSheetDimension("Answers"); size != "A1:D28" {
		t.Errorf("Answers declares the size %q: %v", size, err)
	}
}

// pointsOnMarks calculates each pupil's points.
func pointsOnMarks(t *testing.T, book *excelize.File, pupils int) (points []float64) {
	for pupil := range pupils {
		text, err := book.CalcCellValue("Marks", fmt.Sprint("B", 5+pupil))
		check(t, err)
		n, err := strconv.ParseFloat(text, 64)
		check(t, err)
		points = append(points, n)
	}
	return points
}

func TestACellOfMarkingMovesOnlyThePointsOfThoseWhoTypedItsText(t *testing.T) {
	texts := []string{"die Mutter", "die mutter", "Die Mutter", "die Mutter.", " die  Mutter", "die Mutter, ¨-", "Mutter", "die Muter", "*", "die M*", ""}
	pairs := []deck.Pair{{Question: "mother", Answer: "die Mutter, ¨-"}, {Question: "nut", Answer: "die Mutter"}}
	property.Check(t, func(rt *rapid.T) {
		c := class.NewTest(testOf(pairs...))
		papers := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(texts), 2, 2), 2, 5).Draw(rt, "papers")
		for i, answers := range papers {
			seat := join(t, c, fmt.Sprint("Pupil ", i))
			for place, question := range seat.Paper().Order {
				seat.Write(place, answers[question])
			}
		}
		k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
		rows := sheetsOf(t, k.Path())[1][5:]
		if len(rows) == 0 {
			rt.Skip("there is nothing to mark")
		}
		changed := rapid.IntRange(0, len(rows)-1).Draw(rt, "row")
		book := openBook(t, k.Path())
		before := pointsOnMarks(t, book, len(papers))
		check(t, book.SetCellFloat("Marking", fmt.Sprint("F", 6+changed), 0.5, -1, 64))
		question := slices.IndexFunc(pairs, func(p deck.Pair) bool { return p.Question == rows[changed][0] })
		for i, after := range pointsOnMarks(t, book, len(papers)) {
			typedIt := strings.Join(strings.Fields(papers[i][question]), " ") == rows[changed][2]
			if (after != before[i]) != typedIt {
				rt.Fatalf("the row %q takes %q from %v to %v points", rows[changed], papers[i], before[i], after)
			}
		}
		check(t, k.Close())
	})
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
		if points, isChanged := map[string]float64{"der Wagen": 0.5, "Der Wagen.": 0.5, "der Hund": 0}[row[2]]; isChanged {
			check(t, book.SetCellFloat("Marking", fmt.Sprint("F", i+6), points, -1, 64))
		}
	}
	check(t, cmp.Or(book.UpdateLinkedValue(), book.Save())) // which drops the stored results
	sheets := sheetsOf(t, convert(t, path, "xlsx"))
	if marks := fmt.Sprint(sheets[0][4:]); marks != "[[* 1.25 4 31% yes] [Ann 2.5 4 63% yes] [Ben 0.75 4 19% yes] [Blank 0 4 0% no]]" {
		t.Errorf("LibreOffice has the marks %s", marks)
	}
	for _, row := range []string{"[Ann  2.5 of 4 points]", "[=1+1 =1+1 2 "} { // what Ben typed is still text
		if !strings.Contains(fmt.Sprint(sheets[2]), row) {
			t.Errorf("%s is not in %q", row, sheets[2])
		}
	}
}

func TestEachPageOfAPaperIsPrintedAtFullSizeWithItsNameAndMark(t *testing.T) {
	xtest.Need(t, "soffice", "pdftotext")
	pairs := []deck.Pair{{Question: strings.Repeat("a long sentence ", 8), Answer: strings.Repeat("ein langer Satz ", 8)}}
	for i := range 59 {
		pairs = append(pairs, deck.Pair{Question: fmt.Sprint("word ", i), Answer: "Wort"})
	}
	c := class.NewTest(testOf(pairs...))
	names := []string{"Ann", "Maximiliane Wolkenstein-Müller"}
	for _, name := range names {
		seat := join(t, c, name)
		seat.Write(slices.Index(seat.Paper().Order, 1), "Wort")
	}
	k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
	printed, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", convert(t, k.Path(), "pdf"), "-").Output()
	check(t, err)
	isNoPaper := func(page string) bool { return !strings.Contains(page, "Your answer") }
	pages := slices.DeleteFunc(strings.Split(string(printed), "\f"), isNoPaper)
	if len(pages) != 2*len(names) || strings.Count(strings.Join(pages, ""), "✗") != 59*len(names) {
		t.Fatalf("the papers are %q", pages)
	}
	for i, page := range pages {
		if heading := strings.Join(strings.Fields(page), " "); !strings.HasPrefix(heading, names[i/2]+" 1 of 60 points") {
			t.Errorf("page %d is %s", i+1, page)
		}
	}
	if properties, err := openBook(t, k.Path()).GetSheetProps("Answers"); err != nil || properties.FitToPage != nil && *properties.FitToPage {
		t.Errorf("the papers are scaled to fit: %v", err)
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
