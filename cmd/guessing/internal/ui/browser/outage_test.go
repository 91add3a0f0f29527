package browser_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
)

// countMoves makes the page note each different move that it sends.
const countMoves = `window.moves = new Set(); const send = XMLHttpRequest.prototype.send;
	XMLHttpRequest.prototype.send = function (move) { if (move) moves.add(move); send.call(this, move) }; true`

// tapAbout taps that many keys of the classic game. None of the first two is the secret.
func tapAbout(tab chromium.Tab, taps int) {
	for _, key := range strings.Fields("10 9 8 7 6 5 4 2 1 Exit")[:taps] {
		tab.Do(chromium.TapAt(tab.Button(key), time.Now()))
	}
}

func madeOneMove(tab chromium.Tab) {
	tab.Holds("only the first tap was sent", "moves.size == 1")
}

// A restartable program drops every connection while it has no pages.
type restartable struct {
	pages atomic.Pointer[browser.OwnerPages]
}

func (p *restartable) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	pages := p.pages.Load()
	if pages == nil {
		panic(http.ErrAbortHandler)
	}
	pages.ServeHTTP(w, r)
}

// startedAnew returns the pages of --ui web, with the classic game.
func startedAnew(t *testing.T) *browser.OwnerPages {
	pages := browser.NewForOwner(func(view.Later) view.App {
		a := home.New(t.Context(), home.Host{})
		if err := a.Start(classic); err != nil {
			t.Fatal(err)
		}
		return a
	})
	t.Cleanup(pages.Close)
	return pages
}

func TestTapsAtAStoppedProgramAreNotPlayedIntoTheNextOne(t *testing.T) {
	const keyTop = "document.querySelector('.keys').getBoundingClientRect().top + scrollY"
	for _, taps := range []int{2, 10} {
		program := new(restartable)
		program.pages.Store(startedAnew(t))
		tab := chromium.OpenWithScripts(t, serve(t, program))
		tab.Rest()
		chromium.Measure[bool](tab, countMoves)
		top := chromium.Measure[float64](tab, keyTop)
		program.pages.Store(nil)
		tapAbout(tab, taps)
		tab.Awaits(words.NoAnswer)
		program.pages.Store(startedAnew(t))
		tab.Awaits(words.Restarted)
		madeOneMove(tab)
		if now := chromium.Measure[float64](tab, keyTop); now != top {
			t.Errorf("the message has moved the keys from %v to %v", top, now)
		}
		tab.Taps("3")
		tab.Reads(words.YouWin)
	}
}

func TestTapsAtASuspendedProgramChangeOneThing(t *testing.T) {
	for taps, suspended := range map[int]time.Duration{2: 1600 * time.Millisecond, 10: 0} {
		tab, network := slowly(t, classic)
		tab.Rest()
		chromium.Measure[bool](tab, countMoves)
		network.Lock()
		tapAbout(tab, taps)
		tab.Do(chromedp.Sleep(suspended))
		network.Unlock()
		tab.Awaits("too high")
		madeOneMove(tab)
	}
}

func TestAPageTakesNoTapWhileItSaysThatTheProgramDoesNotAnswer(t *testing.T) {
	teacher, _ := teach(t, setup.Learn, 3, "")
	program := new(restartable)
	pages := browser.NewForOwner(func(view.Later) view.App { return teacher })
	t.Cleanup(pages.Close)
	program.pages.Store(pages)
	tab := chromium.OpenWithScripts(t, serve(t, program))
	chromium.Measure[bool](tab, countMoves)
	program.pages.Store(nil)
	tab.Awaits(words.NoAnswer)
	tab.Do(chromium.TapAt(tab.Button(words.Stop), time.Now()))
	tab.Holds("no move is on its way", "moves.size == 0")
}

func TestTheMessageOfALostConnectionIsInSightOfAZoomedPage(t *testing.T) {
	program := new(restartable)
	program.pages.Store(startedAnew(t))
	tab := chromium.OpenWithScripts(t, serve(t, program))
	tab.Rest()
	chromium.Measure[bool](tab, "window.visualViewport = {offsetLeft: 100, offsetTop: 200, width: 180, height: 320}, true")
	program.pages.Store(nil)
	tapAbout(tab, 1)
	tab.Awaits(words.NoAnswer)
	tab.Holds("the message is in sight", `(r => r.left >= 100 && r.right <= 280 && r.top >= 200 && r.bottom <= 520)(
		document.querySelector('#lost').getBoundingClientRect())`)
}

// In Safari, the time of an event is reported to lag behind performance.now.
func TestAButtonCanBeTappedAgainIfTheTimesOfEventsLag(t *testing.T) {
	tab := openWithScript(t, writingOf(t, milk))
	chromium.Measure[bool](tab, "Object.defineProperty(Event.prototype, 'timeStamp', {value: 0}), true")
	tab.Taps(words.ShowMe, words.ShowMe)
	tab.Reads("2 of 4")
}
