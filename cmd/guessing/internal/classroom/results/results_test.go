package results_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck"
)

var (
	cheese = deck.Pair{Question: "cheese", Answer: "Käse"}
	sum    = deck.Pair{Question: "=1+1", Answer: "2"}
	won    = play.Result{Kind: "learn", List: "Früh", Outcome: play.Won, Guesses: 3, Right: 1, Questions: 2, Missed: []string{"=1+1"}}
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

func keep(t *testing.T, c *class.Class, o results.Options) *results.Keeper {
	t.Helper()
	o.List, o.Activity, o.Direction, o.News = "Früh: ../Unit 1", "test", "swapped", cmp.Or(o.News, new(bell.Bell))
	k, err := results.Keep(c, o)
	check(t, err)
	t.Cleanup(func() { _ = k.Close() })
	return k
}

func join(tb testing.TB, c *class.Class, name string) *class.Seat {
	tb.Helper()
	seat, err := c.Join(name)
	if err != nil {
		tb.Fatal(err)
	}
	return seat
}

func tableBeside(workbook string) string { return strings.TrimSuffix(workbook, "xlsx") + "csv" }

// moment outlasts the pause between two versions of a file.
const moment = 3 * time.Second

func TestAPracticeLessonGivesTheKeptFiles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands at the year 2000
		c, folder := class.New(), t.TempDir()
		k := keep(t, c, results.Options{Folder: folder})
		zoe, formula, away := join(t, c, "Zoë"), join(t, c, "=1+1"), join(t, c, "zoë 2")
		zoe.Meet(cheese, true)
		zoe.Meet(sum, false)
		zoe.Play(won)
		away.Meet(cheese, false)
		away.Play(play.Result{Kind: "learn", List: "Früh", Outcome: play.Unfinished, Guesses: 1, Questions: 2, Missed: []string{"cheese", "=1+1"}})
		c.SignOut(away.Name())
		away.Play(won)
		formula.Meet(sum, false)
		formula.Play(play.Result{Kind: "write", List: "Früh", Outcome: play.Unfinished, Guesses: 1, Questions: 2, Missed: []string{"=1+1"}})
		check(t, k.Close())

		if want := filepath.Join(folder, time.Now().Format("2006-01-02 15.04")+" Früh Unit 1, test.xlsx"); k.Path() != want {
			t.Errorf("the workbook is %s", k.Path())
		}
		wantKept(t, k.Path(), "testdata/v4-practice.xlsx")
		if title := sheetsOf(t, k.Path())[0][0][0]; !strings.HasPrefix(title, "Früh: ../Unit 1 · test · swapped · "+time.Now().Format("2 January 2006")) {
			t.Errorf("the title is %q", title)
		}
		butForTime := func(a, b []string) bool { return slices.Equal(a[1:], b[1:]) }
		if got, want := rowsOf(t, tableBeside(k.Path())), rowsOf(t, "testdata/v1.csv"); !slices.EqualFunc(got, want, butForTime) {
			t.Errorf("got %q, want %q", got, want)
		}
		for _, path := range []string{k.Path(), tableBeside(k.Path())} {
			if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
				t.Errorf("%s: %v, %v", path, info.Mode(), err)
			}
		}
	})
}

func TestAnEarlierLessonIsAddedTo(t *testing.T) {
	kept := contents(t, "testdata/v1.csv")
	for name, earlier := range map[string]string{"as written": kept, "saved by an editor": strings.TrimSpace(strings.TrimPrefix(kept, "\uFEFF"))} {
		c, path := class.New(), deckgen.File(t, "results.csv", []byte(earlier))
		k := keep(t, c, results.Options{Path: path})
		join(t, c, "Ann").Play(won)
		check(t, k.Close())
		if rows := rowsOf(t, path); !strings.HasPrefix(contents(t, path), earlier) || len(rows) != 4 || rows[3][1] != "Ann" {
			t.Errorf("%s: %q", name, rows)
		}
	}
}

func TestWhatIsThereAlreadyIsLeftAlone(t *testing.T) {
	for name, other := range map[string]string{
		"list.csv": "cat,Katze\n", "x.csv": "x", "short.csv": "time,name\n", "marks.XLSX": "",
		"excel.csv": strings.ReplaceAll(contents(t, "testdata/v1.csv"), "ë", "\xeb"),
	} {
		path := deckgen.File(t, name, []byte(other))
		if _, err := results.Keep(class.New(), results.Options{Path: path, News: new(bell.Bell)}); err == nil || contents(t, path) != other {
			t.Errorf("%q became %q: %v", other, contents(t, path), err)
		}
	}
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "no", "folder.csv")} {
		if _, err := results.Keep(class.New(), results.Options{Path: path, News: new(bell.Bell)}); err == nil {
			t.Errorf("%s was taken", path)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	c, path := class.New(), filepath.Join(t.TempDir(), "results.csv")
	k := keep(t, c, results.Options{Path: path})
	cells := [][2]string{
		{"=1+1", "'=1+1"}, {"+A1", "'+A1"}, {"-A1", "'-A1"}, {"@SUM(A1)", "'@SUM(A1)"}, {"\t=A1", "'=A1"}, {"007", "'007"}, {"1/2", "'1/2"},
		{"1e5", "'1e5"}, {"May 2", "'May 2"}, {"2-Dez", "'2-Dez"}, {"TRUE", "'TRUE"}, {"Ann;=1+1;", "Ann;'=1+1;"}, {`a; "=1`, `a;' "=1`},
		{`a;b,"c"`, `a;b,"c"`}, {"two\nlines", "two lines"}, {"R2", "R2"}, {"Maria 2", "Maria 2"}, {"May", "May"},
	}
	for _, cell := range cells {
		join(t, c, cell[0]).Play(play.Result{List: cell[0], Missed: []string{cell[0]}})
	}
	check(t, k.Close())
	for i, row := range rowsOf(t, path) {
		if want := cells[i][1]; row[1] != want || row[3] != want || row[8] != want {
			t.Errorf("%q gives %q", cells[i][0], row)
		}
	}
}

func TestBothFilesFollowALessonWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := class.NewTest(testOf(cheese, deck.Pair{Question: "curd", Answer: "Käse"}))
		k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
		ann := join(t, c, "Ann")
		for points, outcome := range []string{"unfinished", "unfinished", "finished"} {
			time.Sleep(moment)
			synctest.Wait()
			rows, marks := rowsOf(t, tableBeside(k.Path())), sheetsOf(t, k.Path())[0][4]
			if len(rows) != 1 || rows[0][4] != outcome || rows[0][6] != fmt.Sprint(points) || marks[1] != fmt.Sprint(points) {
				t.Errorf("with %d points: %q and %q", points, rows, marks)
			}
			ann.Write(min(points, 1), "Käse")
			ann.MoveOn(min(points, 1))
			if points == 1 {
				ann.HandIn()
			}
		}
	})
}

func TestThreeHundredPupilsWhoTypeHaveTheWorkbookWrittenOnlyEveryTwoSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := class.NewTest(testOf(cheese, sum))
		k := keep(t, c, results.Options{Path: filepath.Join(t.TempDir(), "marks.xlsx")})
		var seats []*class.Seat
		for i := range 300 {
			seats = append(seats, join(t, c, fmt.Sprint("Pupil ", i)))
		}
		versions := map[string]bool{}
		for tenths := range 55 {
			for _, seat := range seats {
				seat.Write(0, fmt.Sprint("typed ", tenths))
			}
			time.Sleep(time.Second / 10)
			synctest.Wait()
			versions[contents(t, k.Path())] = true
		}
		if len(versions) != 3 { // the first has no pupil
			t.Errorf("in 5.5 seconds there were %d versions", len(versions))
		}
	})
}

func TestResultsAreWrittenOnceTheyCanBe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, folder, news := class.New(), filepath.Join(t.TempDir(), "results"), new(bell.Bell)
		k := keep(t, c, results.Options{Folder: folder, News: news})
		block := func() { check(t, cmp.Or(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o600))) }
		troubled := news.Next()
		block()
		join(t, c, "Ann").Play(won)
		<-troubled
		time.Sleep(time.Minute + time.Second)
		if k.Err() == nil {
			t.Fatal("no trouble is reported")
		}
		check(t, os.Remove(folder))
		time.Sleep(moment)
		synctest.Wait()
		if rows, sheets := rowsOf(t, tableBeside(k.Path())), sheetsOf(t, k.Path()); len(rows) != 1 || sheets[0][4][0] != "Ann" || k.Err() != nil {
			t.Errorf("got %q and %q, with %v", rows, sheets, k.Err())
		}

		block()
		join(t, c, "Ben").Play(won)
		if k.Close() == nil {
			t.Error("Close does not tell of the loss")
		}
	})
}

func TestAFileThatWasSavedInMidLessonIsLeftAndTheLessonGoesOnBeside(t *testing.T) {
	c, folder := class.New(), t.TempDir()
	table, workbook := filepath.Join(folder, "class.csv"), filepath.Join(folder, "class.xlsx")
	check(t, os.WriteFile(table, []byte(contents(t, "testdata/v1.csv")), 0o600))
	k := keep(t, c, results.Options{Path: workbook})
	join(t, c, "Ann").Play(won)
	k.SaveRows()
	check(t, cmp.Or(os.WriteFile(table, []byte("time;name"), 0o600), os.WriteFile(workbook, []byte("edited"), 0o600)))
	join(t, c, "Ben").Play(won)
	check(t, k.Close())

	want := []results.Move{{From: table, To: filepath.Join(folder, "class (2).csv")}, {From: workbook, To: filepath.Join(folder, "class (2).xlsx")}}
	samePaths := func(a, b results.Move) bool { return a.From == b.From && a.To == b.To }
	if !slices.EqualFunc(k.Moves(), want, samePaths) || contents(t, table) != "time;name" || contents(t, workbook) != "edited" {
		t.Fatalf("the moves are %v", k.Moves())
	}
	if rows := rowsOf(t, want[0].To); len(rows) != 2 || k.Path() != want[1].To || sheetsOf(t, k.Path())[0][5][0] != "Ben" {
		t.Errorf("the new table has %q", rows)
	}
}

func TestAFileThatIsStillLockedAtTheEndGoesBesideOrToTheFolder(t *testing.T) {
	for _, locked := range []string{"lesson/class.csv", "lesson"} {
		c, home := class.New(), t.TempDir()
		check(t, os.Mkdir(filepath.Join(home, "lesson"), 0o700))
		k := keep(t, c, results.Options{Path: filepath.Join(home, "lesson", "class.csv"), Folder: filepath.Join(home, "results")})
		// Something of the wrong kind stands in for a lock.
		check(t, os.RemoveAll(filepath.Join(home, locked)))
		want := filepath.Join(home, "results", "class.csv")
		if locked == "lesson" {
			check(t, os.WriteFile(filepath.Join(home, locked), nil, 0o600))
		} else {
			check(t, os.Mkdir(filepath.Join(home, locked), 0o700))
			want = filepath.Join(home, "lesson", "class (2).csv")
		}
		join(t, c, "Ann").Play(won)
		check(t, k.Close())
		if k.Path() != want || len(rowsOf(t, want)) != 1 || len(k.Moves()) != 1 {
			t.Errorf("the results are in %s", k.Path())
		}
	}
}

func TestNoLessonTouchesTheWorkbookOfAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stays in one minute
		o := results.Options{Folder: t.TempDir()}
		unused := keep(t, class.New(), o)
		unused.Finish()
		one, other := class.New(), class.New()
		first, second := keep(t, one, o), keep(t, other, o)
		join(t, one, "Ann")
		join(t, other, "Ben")
		first.Finish()
		check(t, os.WriteFile(first.Path(), []byte("edited"), 0o600))
		for _, k := range []*results.Keeper{second, first, unused} {
			check(t, k.Close())
		}
		files, _ := filepath.Glob(filepath.Join(o.Folder, "2*"))
		if len(files) != 4 || contents(t, first.Path()) != "edited" || sheetsOf(t, second.Path())[0][4][0] != "Ben" ||
			results.Workbooks([]string{o.Folder})[1].IsIncomplete {
			t.Errorf("the folder has %v", files)
		}
	})
}

func TestTheLatestWorkbooksOfEveryFolderComeFirst(t *testing.T) {
	old, recent := deckgen.File(t, "2026-12-01 09.00.xlsx", nil), t.TempDir()
	for _, name := range []string{".xlsx", ".csv", " (2).xlsx", " (10).xlsx", " 2.xlsx"} {
		check(t, os.WriteFile(filepath.Join(recent, "2026-12-02 08.00 words, test"+name), nil, 0o600))
	}
	var got []string
	for _, w := range results.Workbooks([]string{filepath.Dir(old), "missing", recent}) {
		got = append(got, fmt.Sprint(strings.TrimPrefix(filepath.Base(w.Path), "2026-12-02 08.00 words, "), " ", w.IsIncomplete))
	}
	want := []string{"test 2.xlsx false", "test (10).xlsx false", "test (2).xlsx true", "test.xlsx true", "2026-12-01 09.00.xlsx false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFileIsNamedAfterTheUnitOfAListWithALongName(t *testing.T) {
	o := results.Options{Folder: t.TempDir(), List: strings.Repeat("Vokabeln ", 30) + "Unit 3", Activity: "test", News: new(bell.Bell)}
	k, err := results.Keep(class.New(), o)
	check(t, err)
	if !strings.HasSuffix(k.Path(), " Unit 3, test.xlsx") || k.Close() != nil {
		t.Errorf("the workbook is %s", k.Path())
	}
}

func TestWorkbooksOfEarlierVersionsAreOfferedAndLeftAlone(t *testing.T) {
	for _, kept := range []string{"testdata/v1.xlsx", "testdata/v2.xlsx", "testdata/v3-test.xlsx", "testdata/v3-practice.xlsx"} {
		path := deckgen.File(t, "marks.xlsx", []byte(contents(t, kept)))
		_, err := results.Keep(class.New(), results.Options{Path: path, News: new(bell.Bell)})
		if offered := results.Workbooks([]string{filepath.Dir(path)}); err == nil || len(offered) != 1 || contents(t, path) != contents(t, kept) {
			t.Errorf("%s: got %v and %v", kept, err, offered)
		}
	}
}
