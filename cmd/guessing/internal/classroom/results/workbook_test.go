package results_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck"
)

// sitTest returns the workbook of the test that testdata/v2.xlsx holds.
func sitTest(t *testing.T) string {
	c := class.NewTest(class.Test{Pairs: []deck.Pair{cheese, sum, {Question: "dog", Answer: "der Hund, -e"}, {Question: "car", Answer: "das Auto"}}})
	k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
	for _, paper := range []struct {
		name    string
		answers map[string]string
	}{
		{"Ann", map[string]string{"cheese": "Käse", "=1+1": "2", "dog": "der Hund", "car": "der Wagen"}},
		{"Ben", map[string]string{"cheese": "Kase", "=1+1": "=1+1", "dog": "*", "car": "Der  Wagen"}},
		{"*", map[string]string{"cheese": "?", "=1+1": "", "dog": "der Wagen", "car": "das Auto"}},
		{"Blank", nil},
	} {
		seat := join(t, c, paper.name)
		for seat.Sitting().Question != "" && paper.answers != nil {
			seat.Write(paper.answers[seat.Sitting().Question])
		}
	}
	check(t, k.Close())
	return k.Path()
}

func TestATestGivesTheKeptWorkbook(t *testing.T) {
	path := sitTest(t)
	got, want := sheetsOf(t, path), sheetsOf(t, "testdata/v2.xlsx")
	belowTheDate := func(a, b [][]string) bool { return reflect.DeepEqual(a[1:], b[1:]) }
	if !slices.EqualFunc(got, want, belowTheDate) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if marks := fmt.Sprint(got[0][4:]); marks != "[[* 1 4 25% yes 1] [Ann 3 4 75% yes 2] [Ben 0 4 0% yes 3] [Blank 0 4 0% no 4]]" {
		t.Errorf("a previewer shows the marks %s", marks)
	}
	book, err := excelize.OpenFile(path)
	check(t, err)
	defer func() { _ = book.Close() }()
	if properties, err := book.GetDocProps(); err != nil || properties.Version != "2" {
		t.Errorf("got %+v, %v", properties, err)
	}
}

func TestOneCellOfMarkingMarksEveryoneWhoWroteThatAnswer(t *testing.T) {
	xtest.Need(t, "soffice")
	path, out := sitTest(t), t.TempDir()
	book, err := excelize.OpenFile(path)
	check(t, err)
	defer func() { _ = book.Close() }()
	for i, row := range sheetsOf(t, path)[1] {
		if len(row) > 2 && row[0] == "car" && row[2] == "der Wagen" {
			check(t, book.SetCellFloat("Marking", fmt.Sprint("F", i+1), 0.5, -1, 64))
		}
	}
	check(t, cmp.Or(book.UpdateLinkedValue(), book.Save())) // which drops the stored results

	office := exec.CommandContext(t.Context(), "soffice", "-env:UserInstallation=file://"+t.TempDir(), "--headless", "--convert-to", "xlsx", "--outdir", out, path)
	if said, err := office.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	sheets := sheetsOf(t, filepath.Join(out, "marks.xlsx"))
	if marks := fmt.Sprint(sheets[0][4:]); marks != "[[* 1 4 25% yes 1] [Ann 3.5 4 88% yes 2] [Ben 0.5 4 13% yes 3] [Blank 0 4 0% no 4]]" {
		t.Errorf("LibreOffice has the marks %s", marks)
	}
	if !slices.ContainsFunc(sheets[2], func(row []string) bool { return len(row) > 3 && row[0] == "Ben" && row[3] == "=1+1" }) {
		t.Errorf("what Ben typed is no longer text in %q", sheets[2])
	}
}

// BenchmarkWorkbook writes that of a test of 100 words, of which each pupil misses a third.
func BenchmarkWorkbook(b *testing.B) {
	var pairs []deck.Pair
	for i := range 100 {
		pairs = append(pairs, deck.Pair{Question: fmt.Sprint("q", i), Answer: "Antwort"})
	}
	for _, pupils := range []int{20, 200} {
		c := class.NewTest(class.Test{Pairs: pairs})
		for pupil := range pupils {
			seat := join(b, c, "Ann")
			for word := range pairs {
				seat.Write([]string{"Antwort", "Antwort", fmt.Sprint("wrong ", pupil%7)}[word%3])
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
