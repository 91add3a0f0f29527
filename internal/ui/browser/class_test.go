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

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/names"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/ui/browser"
)

// teach serves a lesson on a list in which "q7" goes with "a7".
func teach(t *testing.T, game setup.Game, pairs int, results string) (teacher *app.App, link string) {
	var text strings.Builder
	for i := range pairs {
		fmt.Fprintf(&text, "q%d\ta%d\n", i, i)
	}
	p := cardsOf(text.String()).With(game)
	p.Record = filepath.Join(t.TempDir(), "record")
	teacher = app.New(t.Context(), app.Host{
		Address: room.Private, Results: results,
		Pages: func(host string, newApp func(app.Later) *app.App) app.Pages { return browser.New(host, newApp) },
	})
	t.Cleanup(func() {
		if _, err := os.Stat(p.Record); teacher.Close() != nil || err == nil {
			t.Error("the class has lost results, or touched the learning record")
		}
	})
	if err := teacher.Serve(p); err != nil {
		t.Fatal(err)
	}
	return teacher, teacher.View().Body.(*app.Tablets).Link
}

func summary(teacher *app.App) string {
	return words.Lines(teacher.View().Body.(*app.Tablets).Class.Lines()...)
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
	for range pupils {
		class.Go(func() {
			v := visitor.New(link, transport)
			if page, _ := v.MatchAll(v.Submit(v.Get(), "Ann", words.Join), 0); !page.Says(words.YouWin) {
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
	if page = v.Press(page, words.PlayAgain); !slices.Contains(page.Buttons(), missed) || slices.Contains(page.Buttons(), words.Menu) {
		t.Errorf("after missing %s, the page has %q", missed, page.Buttons())
	}
	for range 3 {
		page, _ = v.MatchAll(page, 0)
		page = v.Press(page, words.PlayAgain)
	}
	if got, want := summary(teacher), "1 pupil has joined\n  Tablet: 23 of 23 words, 1 missed\nMost missed\n  "+missed+": missed by 1 of 1"; got != want {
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
	if page = ben.Submit(ben.Get(), "Ben", words.Join); !page.Says("(Ben)") || strings.Contains(page.HTML, "Ann") {
		t.Errorf("Ben sees %s", page.Shown())
	}
	if teacher.View().Body.(*app.Tablets).Stop(); strings.Count(results(t, path), "\n") != 2 || !strings.Contains(results(t, path), `"Ann",write,"words",unfinished,1,0,3,"q`) {
		t.Errorf("stopping has kept %s", results(t, path))
	}
}

func TestAGameThatIsGivenUpIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	_, link := teach(t, setup.Menu, 2, path)
	v := visitor.New(link, nil)
	v.Press(v.Submit(v.Get(), "Ann", words.Join), words.Classic, "9", words.NewGame, words.StartOver, "1", "2")
	if got := results(t, path); !strings.Contains(got, ",unfinished,1,0,1,,1\r\n") || !strings.HasSuffix(got, ",won,2,0,1,,1\r\n") {
		t.Errorf("got %s", got)
	}
}

func TestPracticeAfterATestIsNoSecondTest(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.csv")
	teacher, link := teach(t, setup.Test, 2, path)
	v := visitor.New(link, nil)
	v.Press(v.Submit(v.Get(), "Ann", words.Join), words.ShowMe, words.ShowMe, words.ShowResult, words.Practise, words.ShowMe)
	teacher.View().Body.(*app.Tablets).Stop()
	if got := results(t, path); !strings.Contains(got, `,test,"words",finished,2,0,2,`) || !strings.Contains(got, `,write,"words",unfinished,1,0,2,`) {
		t.Errorf("got %s", got)
	}
}
