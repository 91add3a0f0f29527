package results_test

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/lock"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/property"
)

// win has a new pupil win a game, and has its row written.
func win(t *testing.T, c *class.Class, k *results.Keeper, name string) {
	t.Helper()
	join(t, c, name).Play(won)
	k.SaveRows()
}

func namesIn(t *testing.T, path string) []string {
	t.Helper()
	var names []string
	for _, row := range rowsOf(t, path) {
		names = append(names, strings.ReplaceAll(row[1], "\xeb", "ë")) // which is its byte in Windows-1252
	}
	return names
}

func TestAFolderThatWasAwayKeepsItsEarlierLessons(t *testing.T) {
	path := deckgen.File(t, "class.csv", []byte(contents(t, "testdata/v1.csv")))
	c, usb := class.New(), filepath.Dir(path)
	k := keep(t, c, results.Options{Path: path})
	check(t, os.Rename(usb, usb+".away"))
	win(t, c, k, "Ann")
	if k.Err() == nil {
		t.Error("no trouble is reported")
	}
	check(t, cmp.Or(os.Rename(usb+".away", usb), k.Close()))
	if names := namesIn(t, path); len(names) != 4 || names[3] != "Ann" {
		t.Errorf("the file has %q", names)
	}
}

func TestTwoLessonsAddToOneFileAtTheSameInstant(t *testing.T) {
	const games = 20
	path := filepath.Join(t.TempDir(), "class.csv")
	var lessons sync.WaitGroup
	for lesson := range 2 {
		c := class.New()
		k := keep(t, c, results.Options{Path: path})
		seat := join(t, c, fmt.Sprint("Pupil ", lesson))
		lessons.Go(func() {
			for range games {
				seat.Play(won)
				k.SaveRows()
			}
			if err := k.Close(); err != nil || k.Moves() != nil {
				t.Errorf("got %v and %v", err, k.Moves())
			}
		})
	}
	lessons.Wait()
	if names := namesIn(t, path); len(names) != 2*games {
		t.Errorf("the file has %q", names)
	}
}

func TestAWorkbookThatASpreadsheetHasOpenIsNotWritten(t *testing.T) {
	for _, mark := range []string{".~lock.marks.xlsx#", "~$marks.xlsx"} {
		c, path := class.New(), filepath.Join(t.TempDir(), "marks.xlsx")
		k := keep(t, c, results.Options{Path: path})
		opened := contents(t, path)
		check(t, os.WriteFile(filepath.Join(filepath.Dir(path), mark), nil, 0o600))
		win(t, c, k, "Ann")
		check(t, k.Close())
		if contents(t, path) != opened || sheetsOf(t, k.Path())[0][4][0] != "Ann" {
			t.Errorf("with %s, the results are in %s", mark, k.Path())
		}
		if moves := k.Moves(); len(moves) != 1 || !strings.Contains(moves[0].Why.Error(), "open in a spreadsheet") {
			t.Errorf("the moves are %v", moves)
		}
	}
}

func TestResultsAreThereAtStopAndTheTeachersAfterIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := class.New()
		k := keep(t, c, results.Options{Folder: t.TempDir()})
		win(t, c, k, "Ann")
		time.Sleep(moment)
		synctest.Wait()
		remove := func() { check(t, cmp.Or(os.Remove(k.Path()), os.Remove(tableBeside(k.Path())))) }
		remove()
		k.Finish()
		if sheetsOf(t, k.Path())[0][4][0] != "Ann" || len(rowsOf(t, tableBeside(k.Path()))) != 1 {
			t.Error("the files lack the pupil")
		}
		remove()
		check(t, k.Close())
		if _, err := os.Stat(k.Path()); err == nil {
			t.Error("results that the teacher has deleted after the lesson have come back")
		}
	})
}

func TestALessonWithNoPupilLeavesAFileThatTheTeacherHasSaved(t *testing.T) {
	k := keep(t, class.New(), results.Options{Folder: t.TempDir()})
	check(t, os.WriteFile(k.Path(), []byte("edited"), 0o600))
	check(t, k.Close())
	if _, err := os.Stat(tableBeside(k.Path())); contents(t, k.Path()) != "edited" || err == nil {
		t.Errorf("the table is still there: %v", err == nil)
	}
}

func TestARowThatTheTeacherHasEditedIsNotWrittenASecondTime(t *testing.T) {
	c, path := class.New(), filepath.Join(t.TempDir(), "class.csv")
	k := keep(t, c, results.Options{Path: path})
	win(t, c, k, "Ann")
	for _, name := range []string{"Ben", "Cem"} { // the teacher edits the first file, and then the second
		editedPath := k.Path()
		edited := strings.Replace(contents(t, editedPath), "Ann", "Anne", 1)
		check(t, os.WriteFile(editedPath, []byte(edited), 0o600))
		win(t, c, k, name)
		if got := contents(t, editedPath); got != edited {
			t.Errorf("the teacher's file has become %q", got)
		}
	}
	check(t, k.Close())
	if names := namesIn(t, k.Path()); fmt.Sprint(names) != "[Ann Ben Cem]" {
		t.Errorf("the last file has %q", names)
	}
	if moves := k.Moves(); len(moves) != 1 || moves[0].From != path || filepath.Base(moves[0].To) != "class (3).csv" {
		t.Errorf("the moves are %v", moves)
	}
}

func TestALessonDoesNotTakeTheNameOfAWorkbookWhoseTableWasDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stays in one minute
		c, o := class.New(), results.Options{Folder: t.TempDir()}
		first := keep(t, c, o)
		win(t, c, first, "Ann")
		check(t, cmp.Or(first.Close(), os.Remove(tableBeside(first.Path()))))
		if second := keep(t, class.New(), o); second.Path() == first.Path() || second.Err() != nil {
			t.Errorf("the second lesson has %s, and %v", second.Path(), second.Err())
		}
	})
}

func TestALockThatIsNeverGivenUpIsAFailedWrite(t *testing.T) {
	results.NeverWaitForLocks(t)
	c, folder := class.New(), t.TempDir()
	k := keep(t, c, results.Options{Path: filepath.Join(folder, "class.csv")})
	unlock, err := lock.Take(filepath.Join(folder, ".guessing.lock"), 0)
	check(t, err)
	defer unlock()
	win(t, c, k, "Ann")
	if err := k.Err(); err == nil || !strings.Contains(err.Error(), "holds the lock .guessing.lock") {
		t.Errorf("the teacher is told %v", err)
	}
	check(t, k.Close())
	if filepath.Base(k.Path()) != "class (2).csv" || len(namesIn(t, k.Path())) != 1 {
		t.Errorf("the results are in %s", k.Path())
	}
}

func TestAStartThatIsRefusedDoesNotBlockTheNext(t *testing.T) {
	mark := deckgen.File(t, ".~lock.m.xlsx#", nil)
	o := results.Options{Path: filepath.Join(filepath.Dir(mark), "m.xlsx"), News: new(bell.Bell)}
	if _, err := results.Keep(class.New(), o); err == nil || !strings.Contains(err.Error(), "you may delete that file") {
		t.Errorf("got %v", err)
	}
	check(t, os.Remove(mark))
	keep(t, class.New(), o)
}

func TestAFileKeepsItsPermissions(t *testing.T) {
	c, path := class.New(), deckgen.File(t, "class.csv", nil)
	check(t, os.Chmod(path, 0o664))
	before, err := os.Stat(path)
	check(t, err)
	win(t, c, keep(t, c, results.Options{Path: path}), "Ann")
	if after, err := os.Stat(path); err != nil || after.Mode() != before.Mode() {
		t.Errorf("the mode %v has become %v: %v", before.Mode(), after.Mode(), err)
	}
}

// A mishaps is a results file to which things happen.
type mishaps struct {
	t       *testing.T
	path    string
	isAway  bool
	deleted []string // the names whose rows were in a file when it was deleted
	// inCodePage is the content of the file, while it is as Excel has saved it in Windows-1252.
	inCodePage []byte
}

func (m *mishaps) comeBack() {
	if m.isAway {
		check(m.t, os.Rename(filepath.Dir(m.path)+".away", filepath.Dir(m.path)))
		m.isAway = false
	}
}

func (m *mishaps) happen(what string) {
	folder := filepath.Dir(m.path)
	found, err := os.ReadFile(m.path)
	switch {
	case what == "back":
		m.comeBack()
	case err != nil:
	case what == "away":
		check(m.t, os.Rename(folder, folder+".away"))
		m.isAway = true
	case what == "re-saved" && m.inCodePage == nil: // as a spreadsheet does, with no quotes
		check(m.t, cmp.Or(os.Remove(m.path), os.WriteFile(m.path, bytes.ReplaceAll(found, []byte(`"`), nil), 0o600)))
	case what == "locked":
		check(m.t, os.WriteFile(filepath.Join(folder, ".~lock.class.csv#"), nil, 0o600))
	case what == "recoded" && m.inCodePage == nil && bytes.Contains(found, []byte("Zoë")):
		m.inCodePage, err = charmap.Windows1252.NewEncoder().Bytes(bytes.TrimPrefix(found, []byte("\uFEFF")))
		check(m.t, cmp.Or(err, os.Remove(m.path), os.WriteFile(m.path, m.inCodePage, 0o600)))
	case what == "suspended": // another lesson takes the lock, and never gives it up
		if unlock, err := lock.Take(filepath.Join(folder, ".guessing.lock"), 0); err == nil {
			m.t.Cleanup(unlock)
		}
	case what == "read-only":
		check(m.t, os.Chmod(m.path, 0o400))
	case what == "freed":
		check(m.t, cmp.Or(os.Chmod(m.path, 0o600), os.RemoveAll(filepath.Join(folder, ".~lock.class.csv#"))))
	case what == "deleted":
		if len(found) > 0 {
			m.deleted = append(m.deleted, namesIn(m.t, m.path)...)
		}
		check(m.t, os.Remove(m.path))
		m.inCodePage = nil
	}
}

func TestNoRowIsLostWhateverHappensToTheFile(t *testing.T) {
	results.NeverWaitForLocks(t)
	steps := strings.Fields("game game game game game away back re-saved recoded locked suspended read-only freed deleted stop")
	property.Check(t, func(rt *rapid.T) {
		m := &mishaps{t: t, path: deckgen.File(t, "class.csv", []byte(contents(t, "testdata/v1.csv")))}
		o := results.Options{Path: m.path, Folder: t.TempDir()}
		classes := []*class.Class{class.New(), class.New()}
		keepers := []*results.Keeper{keep(t, classes[0], o), keep(t, classes[1], o)}
		mustBeIn := map[string]string{"Zoë": m.path} // by name, the file that the screen has named
		var played [2][]string
		var stopped [2]bool
		stop := func(lesson int) {
			check(t, keepers[lesson].Close())
			stopped[lesson] = true
			for _, name := range played[lesson] {
				mustBeIn[name] = keepers[lesson].Path()
			}
			// What was deleted before Stop has been written again.
			m.deleted = slices.DeleteFunc(m.deleted, func(name string) bool { return slices.Contains(played[lesson], name) })
		}
		for i, step := range rapid.SliceOfN(rapid.SampledFrom(steps), 5, 20).Draw(rt, "steps") {
			switch lesson := rapid.IntRange(0, 1).Draw(rt, "lesson"); {
			case step != "game" && step != "stop":
				m.happen(step)
			case stopped[lesson]:
			case step == "stop":
				stop(lesson)
			default:
				played[lesson] = append(played[lesson], fmt.Sprint("Pupil ", i))
				win(t, classes[lesson], keepers[lesson], fmt.Sprint("Pupil ", i))
			}
		}
		for lesson := range keepers {
			if !stopped[lesson] {
				stop(lesson)
			}
		}
		m.comeBack()
		if m.inCodePage != nil && contents(t, m.path) != string(m.inCodePage) {
			rt.Fatalf("a file in another encoding has become %q", contents(t, m.path))
		}
		for name, path := range mustBeIn {
			if slices.Contains(m.deleted, name) {
				continue
			}
			isOther := func(other string) bool { return other != name }
			if rows := slices.DeleteFunc(namesIn(t, path), isOther); len(rows) != 1 {
				rt.Fatalf("%s has %d rows in %s:\n%s", name, len(rows), path, contents(t, path))
			}
		}
	})
}
