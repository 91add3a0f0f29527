package browser_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck/deckfile"
)

const (
	milk  = "a\tмолоко\nb\tмолоко\nc\tмолоко\nd\tмолоко\n"
	field = "document.querySelector('[name=text0]')"
)

func TestTheFieldKeepsTheKeyboardThroughARound(t *testing.T) {
	tab := openWithScript(t, writingOf(t, milk))
	tab.Resize(375, 300) // a phone with its keyboard up
	tab.Rest()
	chromium.Measure[bool](tab, "window.first = "+field+"; window.blurs = 0; first.onblur = () => blurs++; true")
	for _, move := range []func(){
		func() { tab.Enters("молоко") }, func() { tab.Enters("") }, func() { tab.Enters("молоток") },
		func() { tab.Taps("I was right") }, func() { tab.Taps("Show me") },
	} {
		move()
		tab.Holds("the field is the same, is empty and has never lost the focus", "document.activeElement === first && first.value == '' && blurs == 0")
		tab.Holds("the verdict and the field are both in sight",
			"document.querySelector('main .banner, .hint').getBoundingClientRect().top >= 0 && first.getBoundingClientRect().bottom <= innerHeight")
	}
	tab.Enters("малоко")
	tab.Holds("the field keeps what was nearly right", "document.activeElement === first && first.value == 'малоко'")
	tab.Holds("a screen reader is told the verdict", "document.querySelector('#said').textContent.startsWith('Nearly!')")
}

func TestFastTapsOnLettersAllLandAtTheCaret(t *testing.T) {
	tab := openWithScript(t, writingOf(t, milk))
	tab.Rest()
	tab.Do(chromedp.KeyEvent("()"))
	chromium.Measure[bool](tab, field+".setSelectionRange(1, 1), true")
	for letter := range strings.SplitSeq("молокоо", "") {
		tab.Do(chromium.TapAt(tab.Button(letter), time.Now()))
	}
	tab.Do(chromedp.KeyEvent("\b"))
	if got := chromium.Measure[string](tab, field+".value"); got != "(молоко)" {
		t.Errorf("the field has %q", got)
	}
}

func TestAProgramThatStopsAndComesBackIsSaidSo(t *testing.T) {
	var stopped atomic.Bool
	pages := pagesOf(t, writingOf(t, milk))
	tab := chromium.OpenWithScripts(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if stopped.Load() {
			panic(http.ErrAbortHandler) // which drops the connection
		}
		pages.ServeHTTP(w, r)
	})))
	tab.Rest()
	stopped.Store(true)
	tab.Do(chromedp.KeyEvent("молоко\r"))
	tab.Awaits(words.NoAnswer)
	tab.Reads(words.StartAgain)
	tab.Holds("what was typed is kept", field+".value == 'молоко'")
	stopped.Store(false)
	tab.Awaits("Correct!")
	if text := tab.Text(); strings.Contains(text, words.NoAnswer) || !strings.Contains(text, "1 of 4") {
		t.Errorf("the page says %q", text)
	}
}

func TestAChangedSettingShowsAtOnce(t *testing.T) {
	list := setup.Open(deckgen.File(t, "old.csv", []byte("caf\xe9;coffee\nth\xe9;tea\n")), deckfile.Options{})
	tab := openWithScript(t, setup.Plan{Game: setup.Match, List: list})
	tab.Rest()
	chromium.Measure[bool](tab, `[...document.querySelectorAll('option')].find(o => o.text == 'Cyrillic').parentNode.focus(), true`)
	tab.Loads(chromedp.KeyEvent("C")) // picks Central European
	tab.Loads(chromedp.KeyEvent("C")) // and then Cyrillic, if the select has kept the focus
	tab.Awaits("cafй")
	tab.Holds("the select keeps the focus", "document.activeElement.selectedOptions[0].text == 'Cyrillic'")
}

func TestAPupilWhoWaitsIsShownTheCorrections(t *testing.T) {
	teacher, link := teach(t, setup.Test, 2, "")
	tab := chromium.OpenWithScripts(t, link)
	tab.Enters("x", "y")
	tab.Presses(words.HandIn, words.HandIn)
	tab.Reads(words.HandedIn)
	press(t, teacher, words.ShowAnswers, words.ShowAnswers)
	tab.Awaits("You wrote “x”.")
}

// Chromium would name the type by itself, but with a charset. Safari 12 would not name it at all.
func TestTheScriptNamesTheTypeOfItsPost(t *testing.T) {
	pages := pagesOf(t, classic)
	types := make(chan string, 1)
	tab := chromium.OpenWithScripts(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			types <- r.Header.Get("Content-Type")
		}
		pages.ServeHTTP(w, r)
	})))
	tab.Taps("9")
	if got := <-types; got != "application/x-www-form-urlencoded" {
		t.Errorf("the type is %q", got)
	}
}

func TestTheFieldStaysAboveAKeyboardThatShrinksOnlyTheVisualViewport(t *testing.T) {
	tab := openWithScript(t, writingOf(t, milk))
	tab.Resize(360, 400)
	chromium.Measure[bool](tab, "window.visualViewport = {offsetTop: 0, height: 300}, true")
	tab.Enters("x")
	tab.Holds("the field is in sight", field+".getBoundingClientRect().bottom <= 300")
}

func TestAPupilIsToldThatTheLessonDoesNotAnswer(t *testing.T) {
	teacher, link := teach(t, setup.Test, 3, filepath.Join(t.TempDir(), "results.csv"))
	tab := chromium.OpenWithScripts(t, link)
	tab.Enters("Ann", "x")
	teacher.View().Body.(*view.Tablets).Stop()
	xtest.Eventually(t, "the server to stop", func() bool { return visitor.New(link, nil).Get().Status == 0 })
	tab.Do(chromedp.KeyEvent("y\r"))
	tab.Awaits(words.NoAnswer + "\n" + words.AskTeacher)
}

func TestAClickThatMeetsARefreshCounts(t *testing.T) {
	teacher, link := teach(t, setup.Learn, 3, "")
	owner := browser.NewForOwner(func(view.Later) view.App { return teacher })
	t.Cleanup(owner.Close)
	tab := chromium.OpenWithScripts(t, serve(t, owner))
	at := tab.Button(words.Stop)
	v := visitor.New(link, nil)
	v.MatchAll(v.Get(), 0) // which changes the teacher's next page
	tab.Do(chromedp.Sleep(time.Second), chromium.SlowClick(at, 1500*time.Millisecond))
	xtest.Eventually(t, "the click to count", func() bool { return chromium.Measure[bool](tab, "!document.querySelector('#page.live')") })
}
