package browser_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/deckgen"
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
		func() { tab.Taps("I was right") }, func() { tab.Taps("Show me") }, func() { tab.Enters("малоко") },
	} {
		move()
		tab.Holds("the field is the same, is empty and has never lost the focus", "document.activeElement === first && first.value == '' && blurs == 0")
		tab.Holds("the verdict and the field are both in sight",
			"document.querySelector('main .banner').getBoundingClientRect().top >= 0 && first.getBoundingClientRect().bottom <= innerHeight")
	}
	tab.Holds("a screen reader is told the verdict", "document.querySelector('#said').textContent.startsWith('Nearly!')")
}

func TestFastTapsOnLettersAllLandAtTheCaret(t *testing.T) {
	tab := openWithScript(t, writingOf(t, milk))
	tab.Rest()
	tab.Do(chromedp.KeyEvent("()"))
	chromium.Measure[bool](tab, field+".setSelectionRange(1, 1), true")
	for letter := range strings.SplitSeq("молокоо", "") {
		tab.Do(chromium.Tap(letter))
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
	tab.Holds("what was typed is kept", field+".value == 'молоко'")
	stopped.Store(false)
	tab.Awaits("Correct!")
	if text := tab.Text(); strings.Contains(text, words.NoAnswer) || !strings.Contains(text, "1 of 4") {
		t.Errorf("the page says %q", text)
	}
}

func TestPlayAgainIsNotUnderTheLosingTap(t *testing.T) {
	for _, last := range []string{"1", "7"} { // a key of each row
		tab := openWithScript(t, setup.Plan{Game: setup.Classic, Seed: seed, Tries: new(1)})
		chromium.Measure[bool](tab, "document.addEventListener('click', e => window.tap = e), true")
		tab.Taps(last)
		tab.Holds("the main button is elsewhere", "(r => tap.clientY < r.top || tap.clientY > r.bottom)(document.querySelector('.main').getBoundingClientRect())")
	}
	tab := open(t, setup.Plan{Game: setup.Classic, Seed: seed, Tries: new(1)})
	tab.Taps("7")
	tab.Holds("with no script, it takes no tap for a second", "getComputedStyle(document.querySelector('.main')).animationDuration == '1s'")
}

func TestAChangedSettingShowsAtOnce(t *testing.T) {
	list := setup.Open(deckgen.File(t, "old.csv", []byte("caf\xe9;coffee\nth\xe9;tea\n")), deckfile.Options{})
	tab := openWithScript(t, setup.Plan{Game: setup.Match, List: list})
	chromium.Measure[bool](tab, `(o => (o.selected = true) && o.parentNode.dispatchEvent(new Event('change', {bubbles: true})))(
		[...document.querySelectorAll('option')].find(o => o.text == 'Cyrillic'))`)
	tab.Awaits("cafй")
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
