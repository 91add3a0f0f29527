package browser_test

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
)

const twoCheeses = "cheese\tKäse\ncurd\tKäse\n"

// through returns a link to a lesson, behind a network that calls hold with each request.
func through(t *testing.T, link string, hold func()) string {
	lesson, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(lesson)
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hold()
		proxy.ServeHTTP(w, r)
	}))
}

func TestAWordThatIsOnlyTypedHasItsPoint(t *testing.T) {
	for name, delay := range map[string]time.Duration{"a quick network": 0, "a slow one": 700 * time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			table := filepath.Join(t.TempDir(), "results.csv")
			teacher, link := teachList(t, setup.Test, twoCheeses, table)
			tab := chromium.OpenWithScripts(t, through(t, link, func() { time.Sleep(delay) }))
			tab.Enters("Ann")
			tab.Rest()
			chromium.Measure[bool](tab, "window.first = "+field+"; window.blurs = 0; first.onblur = () => blurs++; true")
			tab.Do(chromedp.KeyEvent("K"), chromedp.Sleep(500*time.Millisecond))
			tab.Do(chromium.TapAt(tab.Button("ä"), chromium.AfterThought()), chromedp.Sleep(500*time.Millisecond))
			tab.Do(chromedp.KeyEvent("se"))
			xtest.Eventually(t, "the word to have its point", func() bool { return strings.Contains(results(t, table), "unfinished,1,1,2,") })
			tab.Holds("the field is untouched", "document.activeElement === first && first.value == 'Käse' && first.selectionStart == 4 && blurs == 0")

			press(t, teacher, words.ShowAnswers, words.ShowAnswers)
			tab.Awaits(words.TestOver)
			if text := tab.Text(); !strings.Contains(text, words.YourMark(1, 2)) || strings.Contains(text, "after the end") {
				t.Errorf("the tablet says %q", text)
			}
		})
	}
}

func TestAPupilIsToldWhichAnswerCameTooLate(t *testing.T) {
	for name, c := range map[string]struct {
		open func(*testing.T, string) chromium.Tab
		keys string
	}{"with the script": {chromium.OpenWithScripts, "Käse"}, "with no script": {chromium.Open, "Käse\r"}} {
		t.Run(name, func(t *testing.T) {
			teacher, link := teachList(t, setup.Test, twoCheeses, "")
			var network sync.Mutex
			tab := c.open(t, through(t, link, func() {
				network.Lock()
				defer network.Unlock()
			}))
			tab.Rest()
			network.Lock()
			press(t, teacher, words.ShowAnswers, words.ShowAnswers)
			time.AfterFunc(time.Second, network.Unlock)
			tab.Do(chromedp.KeyEvent(c.keys))
			tab.Awaits("came after the end")
			tab.Reads("Your answer “Käse” to")
			tab.Reads(words.YourMark(0, 2))
		})
	}
}

func TestTypingOnAnOlderPageIsNotOnThePaper(t *testing.T) {
	teacher, link := teachList(t, setup.Test, twoCheeses, "")
	v := visitor.New(link, nil)
	first := v.Get()
	v.Submit(first, "Käse", words.NextWord)
	typing := first.Form("", "Kä")
	typing.Set("do", "keep")
	if got := v.Do(http.MethodPost, typing.Encode()); got.Status != http.StatusResetContent || v.Get().Says("not counted") {
		t.Errorf("got %v", got)
	}
	press(t, teacher, words.ShowAnswers, words.ShowAnswers)
	want(t, v.Get(), 200, words.YourMark(1, 2))
	want(t, v.Get(), 200, "You gave no answer.")
}

func TestAPaperComesBackAtTheAnswerThatWasMended(t *testing.T) {
	for _, open := range []func(*testing.T, string) chromium.Tab{chromium.OpenWithScripts, chromium.Open} {
		_, link := teach(t, setup.Test, 30, "")
		tab := open(t, link)
		for range 30 {
			tab.Enters("x")
		}
		tab.Taps(chromium.Measure[string](tab, "document.querySelectorAll('.paper button span')[22].textContent"))
		tab.Enters("y")
		xtest.Eventually(t, "the mended answer to be in sight", func() bool {
			return chromium.Measure[bool](tab, "(r => r.top >= 0 && r.bottom <= innerHeight)(document.querySelectorAll('.paper button')[22].getBoundingClientRect())")
		})
	}
}

func TestAProjectorNeverShowsTheTeachersBox(t *testing.T) {
	teacher, link := teach(t, setup.Test, 2, filepath.Join(t.TempDir(), "results.csv"))
	owner := browser.NewForOwner(func(view.Later) view.App { return teacher })
	t.Cleanup(owner.Close)
	laptop := visitor.New(serve(t, owner), nil)
	projector := visitor.New(laptop.Address, nil)
	rude := &candidate{t: t, name: "Rude"}
	rude.joins(link)
	rude.writes(1)

	page := laptop.Press(laptop.Get(), words.HideNames)
	for _, label := range []string{words.ChoosePupil, "Rude", words.SignOut, words.ChoosePupil, "Rude", words.RemovePupil, words.Remove} {
		page = laptop.Press(page, label)
		if shown := projector.Get(); shown.Says("Rude") || !shown.Says(words.NamesHidden) || !strings.Contains(shown.HTML, `http-equiv="refresh"`) {
			t.Fatalf("after %s, the projector shows %s", label, shown.Shown())
		}
	}
	want(t, page, 200, words.Joined(0))

	laptop.Press(page, words.Stop) // and the teacher then works at the projector
	if page := projector.Press(projector.Get(), words.ShowNames); page.Says(words.AskStop) || !page.Says(words.HideNames) {
		t.Errorf("the projector shows %s", page.Shown())
	}
}
