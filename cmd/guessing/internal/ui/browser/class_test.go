package browser_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/visitor"
)

// teach serves a lesson on a list in which "q7" goes with "a7".
func teach(tb testing.TB, game setup.Game, pairs int, results string) (teacher *home.App, link string) {
	tb.Helper()
	var text strings.Builder
	for i := range pairs {
		fmt.Fprintf(&text, "q%d\ta%d\n", i, i)
	}
	return teachList(tb, game, text.String(), results)
}

func teachList(tb testing.TB, game setup.Game, list, results string) (teacher *home.App, link string) {
	tb.Helper()
	p := cardsOf(list).With(game)
	p.Record = filepath.Join(tb.TempDir(), "record")
	teacher = home.New(tb.Context(), home.Host{
		Address: "127.0.0.1:0", Results: results,
		Pages: func(host string, newApp func() view.App) classroom.Pages { return browser.New(host, newApp) },
	})
	tb.Cleanup(func() {
		if _, err := os.Stat(p.Record); teacher.Close() != nil || err == nil {
			tb.Error("the class has lost results, or touched the learning record")
		}
	})
	if err := teacher.Serve(p); err != nil {
		tb.Fatal(err)
	}
	return teacher, teacher.View().Body.(*view.Tablets).Link
}

// summary returns the teacher's roster as text.
func summary(teacher *home.App) string {
	r := teacher.View().Body.(*view.Tablets).Roster
	lines := []string{r.Joined}
	for _, p := range r.Pupils {
		lines = append(lines, p.Name+": "+p.Text)
	}
	for _, word := range r.Missed {
		lines = append(lines, word.Name+": "+word.Value)
	}
	return words.Lines(lines...)
}

func results(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFiveHundredPupilsFinishAtOnce(t *testing.T) {
	const pupils = 500
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	path, transport := filepath.Join(t.TempDir(), "results.csv"), &http.Transport{DisableKeepAlives: true}
	teacher, link := teach(t, setup.Learn, 3, path)
	var class sync.WaitGroup
	for i := range pupils {
		class.Go(func() {
			v := visitor.New(link, transport)
			if page, _ := v.MatchAll(v.Submit(v.Get(), fmt.Sprint("Ann ", i+1), words.Join), 0); !page.Says(words.YouWin) {
				t.Errorf("a pupil is left at %s", page.Shown())
			}
		})
	}
	class.Wait()
	if got := summary(teacher); strings.Count(got, "3 of 3 words, 0 missed") != pupils || !strings.Contains(got, "Ann 500:") {
		t.Errorf("the teacher sees %.200s", got)
	}
	if err := teacher.Close(); err != nil || strings.Count(results(t, path), ",won,3,3,3,,1\r\n") != pupils {
		t.Errorf("the results are %.200s: %v", results(t, path), err)
	}
}

func TestAPupilsDealsTeachWithNoNameAndNoRecord(t *testing.T) {
	teacher, link := teach(t, setup.Learn, 23, "")
	v := visitor.New(link, nil)
	page, missed := v.MatchAll(v.Get(), 1)
	page = v.Press(page, words.PlayAgain)
	if !slices.Contains(page.Buttons(), missed) || slices.Contains(page.Buttons(), words.Menu) {
		t.Errorf("after missing %s, the page has %q", missed, page.Buttons())
	}
	for range 3 {
		page, _ = v.MatchAll(page, 0)
		page = v.Press(page, words.PlayAgain)
	}
	if got, want := summary(teacher), "1 pupil has joined\nTablet 1: 23 of 23 words, 1 missed\n"+missed+": missed by 1 of 1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPupilGivesANameAndSeesNoOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	teacher, link := teach(t, setup.Write, 3, path)
	ann, ben := visitor.New(link, nil), visitor.New(link, nil)
	page := ann.Submit(ann.Get(), " ", words.Join)
	want(t, page, 200, words.NameMissing)
	page = ann.Submit(page, strings.Repeat("n", names.Longest+1), words.Join)
	want(t, page, 200, words.NameTooLong(names.Longest))
	ann.Press(ann.Submit(page, "Ann", words.Join), words.ShowMe)
	want(t, ann.Get(), 200, "1 of 3")
	page = ben.Submit(ben.Get(), "Ben", words.Join)
	if !page.Says("(Ben)") || strings.Contains(page.HTML, "Ann") {
		t.Errorf("Ben sees %s", page.Shown())
	}
	teacher.View().Body.(*view.Tablets).Stop()
	if strings.Count(results(t, path), "\n") != 2 || !strings.Contains(results(t, path), `"Ann",write,"words",unfinished,1,0,3,"q`) {
		t.Errorf("stopping has kept %s", results(t, path))
	}
}

func TestAGameThatIsGivenUpIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	teacher, link := teach(t, setup.Menu, 2, path)
	v := visitor.New(link, nil)
	v.Press(v.Submit(v.Get(), "Ann", words.Join), words.Classic, "9", words.NewGame, words.StartOver, "1", "2")
	_ = teacher.Close()
	if got := results(t, path); !strings.Contains(got, ",unfinished,1,0,1,,1\r\n") || !strings.HasSuffix(got, ",won,2,0,1,,1\r\n") {
		t.Errorf("got %s", got)
	}
}

// press runs the teacher's tool or the action of a box that has this label.
func press(t *testing.T, teacher *home.App, labels ...string) {
	t.Helper()
	for _, label := range labels {
		v := teacher.View()
		if v.Box != nil {
			v.Tools = v.Box.Actions
		}
		i := slices.IndexFunc(v.Tools, func(a view.Action) bool { return a.Label == label })
		if i < 0 {
			t.Fatalf("%q is not among %v", label, v.Tools)
		}
		v.Tools[i].Do()
	}
}

func signOut(t *testing.T, teacher *home.App, name string) {
	t.Helper()
	pupils := teacher.View().Body.(*view.Tablets).Roster.Pupils
	pupils[slices.IndexFunc(pupils, func(p view.RosterEntry) bool { return p.Name == name })].Open()
	press(t, teacher, words.SignOut)
}

func TestAFlatBatteryCostsAPupilNothing(t *testing.T) {
	teacher, link := teach(t, setup.Learn, 6, filepath.Join(t.TempDir(), "results.csv"))
	flat, spare := visitor.New(link, nil), visitor.New(link, nil)
	page, _ := flat.MatchAll(flat.Submit(flat.Get(), "Ben", words.Join), 0)
	want(t, page, 200, "You have met 6 of 6 pairs.")

	page = spare.Submit(spare.Get(), "ben", words.Join)
	want(t, page, 200, "ben is in this lesson already")
	signOut(t, teacher, "Ben")
	page = spare.Press(spare.Submit(page, "ben", words.Join), words.ThatIsMe)
	want(t, page, 200, "(Ben)")
	want(t, page, 200, "You have met 6 of 6 pairs.")
	want(t, flat.Get(), 200, words.YouAreSignedOut)
	if got := summary(teacher); got != "1 pupil has joined\nBen: 6 of 6 words, 0 missed" {
		t.Errorf("the teacher sees %q", got)
	}
}

func TestOneMistakeAtAQuestionOnTwoCardsIsOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	teacher, link := teachList(t, setup.Match, "bank\tBank\nbank\tUfer\nox\tOchse\n", path)
	v := visitor.New(link, nil)
	v.Press(v.Submit(v.Get(), "Ann", words.Join), "bank", "Ochse", "bank", "Bank", "bank", "Ufer", "ox", "Ochse")
	if got := summary(teacher); got != "1 pupil has joined\nAnn: 3 of 3 words, 1 missed\nbank: missed by 1 of 1" {
		t.Errorf("the teacher sees %q", got)
	}
	_ = teacher.Close()
	if !strings.HasSuffix(results(t, path), `,won,4,2,3,"bank",1`+"\r\n") {
		t.Errorf("got %s", results(t, path))
	}
}

func TestASecondTryIsNotRightAtTheFirst(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	teacher, link := teachList(t, setup.Write, "one\tErdbeere\ntwo\tErdbeere\n", path)
	v := visitor.New(link, nil)
	page := v.Submit(v.Get(), "Ann", words.Join)
	for _, typed := range []string{"Erdbere", "Erdbeere", "Erdbeere"} {
		page = v.Submit(page, typed, words.Check)
	}
	if got := summary(teacher); !strings.Contains(got, "Ann: 2 of 2 words, 1 missed") {
		t.Errorf("the teacher sees %q", got)
	}
	_ = teacher.Close()
	if !strings.Contains(results(t, path), ",finished,2,1,2,") {
		t.Errorf("got %s", results(t, path))
	}
}
