package class_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/internal/app/class"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck"
)

var (
	cheese = deck.Pair{Question: "cheese", Answer: "Käse"}
	sum    = deck.Pair{Question: "=1+1", Answer: "2"}
	won    = class.Game{Kind: "learn", List: "Früh", Outcome: class.Won, Guesses: 3, Right: 1, Questions: 2, Missed: []string{"=1+1"}}
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func rowsOf(t *testing.T, path string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(contents(t, path))).ReadAll()
	check(t, err)
	return rows[1:]
}

func sheetsOf(t *testing.T, path string) (sheets [][][]string) {
	t.Helper()
	book, err := excelize.OpenFile(path)
	check(t, err)
	defer func() { _ = book.Close() }()
	for _, name := range book.GetSheetList() {
		rows, err := book.GetRows(name)
		check(t, err)
		sheets = append(sheets, rows)
	}
	return sheets
}

// teach plays the lesson that the kept files hold.
func teach(c *class.Class) {
	zoe, formula, removed := c.Join("Zoë"), c.Join("=1+1"), c.Join("zoë")
	zoe.Meet(cheese, true)
	zoe.Meet(sum, false)
	zoe.Meet(sum, true)
	zoe.Play(won)
	removed.Meet(cheese, false)
	removed.Play(class.Game{Kind: "learn", List: "Früh", Outcome: class.Unfinished, Guesses: 1, Questions: 2, Missed: []string{"cheese", "=1+1"}})
	removed.Remove()
	removed.Play(won)
	formula.Meet(sum, false)
	formula.Play(class.Game{Kind: "write", List: "Früh", Outcome: class.Unfinished, Guesses: 1, Questions: 2, Missed: []string{"=1+1"}})
}

func TestALessonGivesTheKeptFiles(t *testing.T) {
	c := class.WithWorkbook(t.TempDir())
	teach(c)
	check(t, c.Close())
	if got, want := sheetsOf(t, c.Path()), sheetsOf(t, "testdata/v1.xlsx"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	table := strings.TrimSuffix(c.Path(), "xlsx") + "csv"
	butForTime := func(a, b []string) bool { return slices.Equal(a[1:], b[1:]) }
	if got, want := rowsOf(t, table), rowsOf(t, "testdata/v1.csv"); !slices.EqualFunc(got, want, butForTime) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, path := range []string{c.Path(), table} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", path, info.Mode(), err)
		}
	}
}

func TestAnEarlierLessonIsAddedTo(t *testing.T) {
	kept := contents(t, "testdata/v1.csv")
	for name, earlier := range map[string]string{"as written": kept, "saved by an editor": strings.TrimSpace(strings.TrimPrefix(kept, "\uFEFF"))} {
		path := deckgen.File(t, "results.csv", []byte(earlier))
		c, err := class.WithTable(path)
		check(t, err)
		c.Join("Ann").Play(won)
		if rows := rowsOf(t, path); !strings.HasPrefix(contents(t, path), earlier) || len(rows) != 4 || rows[3][1] != "Ann" {
			t.Errorf("%s: %q", name, rows)
		}
	}
}

func TestAFileOfAnotherKindIsLeftAlone(t *testing.T) {
	for _, other := range []string{"cat,Katze\n", "x", "time,name\n", "PK\x03\x04"} {
		path := deckgen.File(t, "list.csv", []byte(other))
		if _, err := class.WithTable(path); err == nil || contents(t, path) != other {
			t.Errorf("%q became %q: %v", other, contents(t, path), err)
		}
	}
	if _, err := class.WithTable(t.TempDir()); err == nil {
		t.Error("a folder was taken")
	}
}

func TestTextStaysText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	c, err := class.WithTable(path)
	check(t, err)
	for typed, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "\t=A1": "'=A1", "007": "'007", "1/2": "'1/2",
		`a;=1,"b"`: `a;=1,"b"`, "two\nlines": "two lines", "R2": "R2",
	} {
		c.Join(typed).Play(class.Game{List: typed, Missed: []string{typed}})
		rows := rowsOf(t, path)
		if last := rows[len(rows)-1]; last[1] != want || last[3] != want || last[8] != want {
			t.Errorf("%q gives %q", typed, last)
		}
	}
}

func TestResultsAreWrittenOnceTheyCanBe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := filepath.Join(t.TempDir(), "results")
		c := class.WithWorkbook(folder)
		block := func() { check(t, cmp.Or(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o600))) }
		troubled, _ := c.Trouble()
		block()
		c.Join("Ann").Play(won)
		<-troubled
		time.Sleep(time.Minute)
		mended, err := c.Trouble()
		if err == nil {
			t.Fatal("no trouble is reported")
		}
		check(t, os.Remove(folder))
		<-mended
		if rows, sheets := rowsOf(t, strings.TrimSuffix(c.Path(), "xlsx")+"csv"), sheetsOf(t, c.Path()); len(rows) != 1 || sheets[0][1][0] != "Ann" {
			t.Errorf("got %q and %q", rows, sheets)
		}

		block()
		if c.Join("Ben").Play(won); c.Close() == nil {
			t.Error("Close does not tell of the loss")
		}
	})
}

func TestNoLessonTouchesTheWorkbookOfAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stays in one minute
		folder := t.TempDir()
		unused := class.WithWorkbook(folder)
		unused.End()
		first, second := class.WithWorkbook(folder), class.WithWorkbook(folder)
		first.Join("Ann")
		second.Join("Ben")
		first.End()
		check(t, os.WriteFile(first.Path(), []byte("edited"), 0o600))
		for _, c := range []*class.Class{second, first, unused} {
			check(t, c.Close())
		}
		if files, _ := os.ReadDir(folder); len(files) != 4 || contents(t, first.Path()) != "edited" || sheetsOf(t, second.Path())[0][1][0] != "Ben" {
			t.Errorf("the folder has %v", files)
		}
	})
}

func TestTheSummaryRanksWordsAndNoPupil(t *testing.T) {
	c := class.New()
	before := c.Summary()
	teach(c)
	c.Join("Émile")
	<-before.Changed
	var names []string
	for _, p := range c.Summary().Pupils {
		names = append(names, fmt.Sprint(p.Name(), " ", p.Met, p.Missed))
	}
	if want := []string{"=1+1 1 [=1+1]", "Émile 0 []", "Zoë 2 [=1+1]"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if got, want := c.Summary().Words, []class.Word{{Pair: sum, Met: 2, Missed: 2}, {Pair: cheese, Met: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
