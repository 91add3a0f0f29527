package browser_test

import (
	"fmt"
	"math"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/xtest"
)

const twoPairs = "q0\ta0\nq1\ta1\n"

// classOf returns the Apps of a teacher who gives a test, and of one tablet.
func classOf(t *testing.T) (teacher *home.App, tablet view.App) {
	var newTablet func() view.App
	teacher = home.New(t.Context(), home.Host{
		Address: "127.0.0.1:0", Results: filepath.Join(t.TempDir(), "results.csv"),
		Pages: func(host string, newApp func() view.App) classroom.Pages {
			newTablet = newApp
			return browser.New(host, newApp)
		},
	})
	t.Cleanup(func() { _ = teacher.Close() })
	if err := teacher.Serve(writingOf(t, twoPairs)); err != nil {
		t.Fatal(err)
	}
	return teacher, newTablet()
}

// everyPage has a way to each kind of page.
func everyPage(t *testing.T) map[string]func() view.App {
	owner := func(p setup.Plan, actions ...string) func() view.App {
		return func() view.App {
			a := home.New(t.Context(), home.Host{})
			p.Record = filepath.Join(t.TempDir(), "record")
			_ = a.Start(p) // the page shows any refusal
			viewtest.New(t, a).Does(actions...)
			return a
		}
	}
	// lesson has a pupil join and act, and then the teacher.
	lesson := func(pupilActs, teacherActs []string) (*home.App, view.App) {
		teacher, tablet := classOf(t)
		viewtest.New(t, tablet).Fills("Ann")
		viewtest.New(t, tablet).Does(pupilActs...)
		press(t, teacher, teacherActs...)
		return teacher, tablet
	}
	pupil := func(pupilActs []string, teacherActs ...string) func() view.App {
		return func() view.App {
			_, tablet := lesson(pupilActs, teacherActs)
			return tablet
		}
	}
	teacher := func(actions ...string) func() view.App {
		return func() view.App {
			teacher, _ := lesson(nil, actions)
			return teacher
		}
	}
	menu := setup.Plan{Game: setup.Menu, Seed: seed}
	return map[string]func() view.App{
		"the menu":         owner(menu),
		"the subjects":     owner(menu, "Match Game"),
		"a list":           owner(cardsOf("cat,Katze\ndog,Hund\nox,\n")),
		"the last try":     owner(classic, "10", "9", "8"),
		"a result":         owner(classic, "3"),
		"a finished round": owner(classic, "3", words.Close),
		"a question":       owner(classic, "9", words.NewGame),
		"the rules":        owner(classic, words.ChangeRange),
		"the number line":  owner(accurate),
		"the board":        owner(cardsOf(twoPairs)),
		"the last pair":    owner(cardsOf(twoPairs), "q0", "a0", "q1"),
		"the settings":     owner(cardsOf(twoPairs), words.Settings),
		"writing":          owner(cardsOf(twoPairs).With(setup.Write)),
		"a last word":      owner(cardsOf(twoPairs).With(setup.Test), words.ShowMe),
		"a pupil's name": func() view.App {
			_, tablet := classOf(t)
			return tablet
		},
		"a test's word":   pupil(nil),
		"a paper":         pupil([]string{words.SkipWord, words.SkipWord}),
		"handing in":      pupil([]string{words.SkipWord, words.SkipWord, words.HandIn}),
		"the corrections": pupil(nil, words.ShowAnswers, words.ShowAnswers),
		"the teacher":     teacher(),
		"ending the test": teacher(words.ShowAnswers),
	}
}

func TestADoubleTapOnAnyButtonIsOneTap(t *testing.T) {
	const (
		buttons = "[...document.querySelectorAll('button:enabled')].filter(b => b.offsetWidth > 10)"
		// Each post is counted as it is sent, so a second one cannot be missed.
		countPosts = `window.posts = 0; const send = XMLHttpRequest.prototype.send;
			XMLHttpRequest.prototype.send = function (move) { posts += !!move && !move.includes('do=keep'); send.call(this, move) }; true`
		state = "[posts, document.activeElement.outerHTML, scrollY].join()"
		ms    = time.Millisecond
	)
	var current atomic.Pointer[browser.OwnerPages]
	show := func(a view.App) { current.Store(browser.NewForOwner(func(view.Later) view.App { return a })) }
	pages := everyPage(t)
	show(pages["the menu"]())
	link := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { current.Load().ServeHTTP(w, r) }))
	tab := chromium.OpenWithScripts(t, link)
	for name, reach := range pages {
		for i, count := 0, 1; i < count; i++ {
			show(reach())
			tab.Do(chromedp.Navigate(link))
			chromium.Measure[bool](tab, countPosts)
			count = int(chromium.Measure[float64](tab, buttons+".length"))
			button := fmt.Sprintf("%s[%d]", buttons, i)
			label := chromium.Measure[string](tab, button+".textContent")
			at := tab.Middle(button)

			first := time.Now()
			tab.Loads(chromium.TapAt(at, first))
			want := chromium.Measure[string](tab, state)
			for _, gap := range []time.Duration{100 * ms, 500 * ms, 900 * ms} {
				tab.Do(chromium.TapAt(chromium.Point{X: at.X + 4, Y: at.Y + 4}, first.Add(gap)))
				if got := chromium.Measure[string](tab, state); got != want {
					t.Errorf("%s: a second tap on %q after %v leaves %s, want %s", name, label, gap, got, want)
				}
			}
		}
	}
}

// slowly serves the pages of p, and keeps each move waiting while the network is locked.
func slowly(t *testing.T, p setup.Plan) (tab chromium.Tab, network *sync.Mutex) {
	pages := pagesOf(t, p)
	network = new(sync.Mutex)
	return chromium.OpenWithScripts(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		network.Lock()
		defer network.Unlock()
		pages.ServeHTTP(w, r)
	}))), network
}

func TestAQuickTapElsewhereCounts(t *testing.T) {
	tab, network := slowly(t, cardsOf(twoPairs))
	tab.Loads(chromium.TapAt(tab.Button("q0"), time.Now()))
	tab.Loads(chromium.TapAt(tab.Button("a0"), time.Now()))
	tab.Reads("Correct!")

	network.Lock() // and so it does while the last move is still on its way
	tab.Do(chromium.TapAt(tab.Button("q1"), time.Now()))
	tab.Do(chromium.TapAt(tab.Button("a1"), time.Now()))
	network.Unlock()
	tab.Awaits(words.YouWin)
}

func TestWhatIsDoneWhileAnAnswerIsOnItsWayIsNotForTheNextWord(t *testing.T) {
	tab, network := slowly(t, writingOf(t, milk))
	tab.Rest()
	network.Lock()
	tab.Do(chromedp.KeyEvent("молоко\rко"))
	tab.Do(chromium.TapAt(tab.Button(words.ShowMe), time.Now()))
	network.Unlock()
	tab.Awaits("Correct!")
	tab.Holds("the field is empty", field+".value == ''")
	tab.Enters("молоко")
	tab.Reads("2 of 4")
}

func TestWithNoScriptANewPageTakesNoTapForASecond(t *testing.T) {
	tab := open(t, classic)
	isCovered := func(selector string) bool {
		tab.Age(900 * time.Millisecond)
		const atCorner = "(r => document.elementFromPoint(r.x + 9, r.y + 9))(document.querySelector(%q).getBoundingClientRect())"
		return chromium.Measure[bool](tab, fmt.Sprintf("!"+atCorner+".closest('button')", selector))
	}
	if !isCovered(".keys button") {
		t.Error("a second tap on the menu would be a guess")
	}
	tab.Taps("9")
	if isCovered(".keys button") {
		t.Error("the keys take no quick tap within a round")
	}
	tab.Taps("3")
	if !isCovered(".main") {
		t.Error("a second tap would skip the result")
	}
}

func TestNoButtonMovesWithinARound(t *testing.T) {
	const places = `JSON.stringify([...document.querySelectorAll('input[name=text0], button:not(.unseen)')]
		.filter(e => e.offsetWidth && !e.closest('.correction'))
		.map(e => (r => [r.x, r.y + scrollY, r.width, r.height].map(Math.round))(e.getBoundingClientRect())))`
	const sentence = "I would like a piece of cheese, please."
	for name, round := range map[string]struct {
		plan setup.Plan
		play func(chromium.Tab, ...string)
		// Each move is followed by a look at the page.
		moves []string
	}{
		"keys":    {classic, chromium.Tab.Taps, []string{"10", "9", "8"}},
		"line":    {accurate, chromium.Tab.Enters, []string{"50", "0", "x", "", "12"}},
		"board":   {cardsOf(cards), chromium.Tab.Taps, []string{long, "peace", long, "ship", "שלום 12!", "peace"}},
		"writing": {cardsOf("a\tKäse\nb\tKäse\nc\tKäse\nd\tKäse\n" + sentence + "\tKäse\n").With(setup.Test), chromium.Tab.Enters, []string{"x", "", "Käse", "Brot und Butter", "Kase"}},
	} {
		for _, size := range [][2]int64{{360, 640}, {180, 320}, {1024, 768}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				round.plan.Record = filepath.Join(t.TempDir(), "record")
				tab := openWithScript(t, round.plan)
				tab.Resize(size[0], size[1])
				want := chromium.Measure[string](tab, places)
				for _, move := range round.moves {
					round.play(tab, move)
					if got := chromium.Measure[string](tab, places); got != want {
						t.Errorf("after %q the buttons are at\n%s\nwant\n%s", move, got, want)
					}
				}
			})
		}
	}
}

func TestWhatMattersIsInSightOnAZoomedPhone(t *testing.T) {
	const inSight = "(r => r.top >= 0 && r.bottom <= innerHeight)(document.querySelector(%q).getBoundingClientRect())"
	tab := openWithScript(t, classic)
	tab.Resize(180, 320)
	tab.Taps("10", "9", "8")
	tab.Holds("the warning is in sight", fmt.Sprintf(inSight, ".news .warning"))

	card := strings.Repeat("a long card ", 15)
	tab = openWithScript(t, writingOf(t, "1 "+card+"\t"+card+"\n2 "+card+"\t"+card+"\n"))
	tab.Resize(180, 320)
	tab.Enters("x")
	xtest.Eventually(t, "the field to be in sight", func() bool { return chromium.Measure[bool](tab, fmt.Sprintf(inSight, "[name=text0]")) })
}

func TestNoMessageIsCutOffOnAPhone(t *testing.T) {
	const (
		isWhole = `[...document.querySelectorAll('.banner, .open')].every(
			e => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1)`
		cheese, hope = "I would like a piece of cheese.", "to look forward to sth."
		list         = cheese + "\tIch hätte gern ein Stück Käse.\n" + hope + "\tsich auf etwas freuen\n"
	)
	tab := openWithScript(t, writingOf(t, list))
	for range 2 {
		tab.Enters("Ich habe keine Ahnung")
		tab.Holds("the verdict on a typed answer is whole", isWhole)
	}

	tab = openWithScript(t, cardsOf(list))
	for range 16 {
		tab.Taps(cheese, "sich auf etwas freuen")
	}
	tab.Reads("Warning")
	tab.Holds("the board's verdict is whole beside the warning", isWhole)

	huge := accurate
	huge.Max = new(math.MaxInt)
	tab = openWithScript(t, huge)
	tab.Enters("1000000")
	tab.Holds("what is still possible is whole", isWhole)
}
