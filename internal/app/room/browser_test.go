package classroom_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A phone is a tab of Chromium with a small screen.
type phone struct {
	t   *testing.T
	tab context.Context
}

// visit serves p, and opens it on a phone that must fetch nothing from elsewhere.
func visit(t *testing.T, p setup.Plan, scripts bool) phone {
	xtest.Need(t, "chromium")
	room, err := classroom.Open(t.Context(), classroom.Private, p, true)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(room.Close)

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	ctx, giveUp := context.WithTimeout(context.Background(), time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)

	t.Cleanup(func() {
		closeTab()
		quit()
		giveUp()
	})

	ph := phone{t, ctx}
	_, err = chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !scripts})
	ph.must(err)
	requests := chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for sent, err := range requests {
			if err == nil && sent.Request.URL != room.Links[0] && sent.Request.URL != "data:," {
				t.Errorf("the page fetched %s", sent.Request.URL)
			}
		}
	}()
	ph.must(chromedp.Do(ctx, chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch), chromedp.Navigate(room.Links[0])))
	return ph
}

func (ph phone) must(err error) {
	ph.t.Helper()
	if err != nil {
		ph.t.Fatal(err)
	}
}

// measure has the browser's tools, and not the page, work out an expression.
func measure[T string | bool](ph phone, expression string) T {
	ph.t.Helper()
	value, err := chromedp.Run(ph.tab, chromedp.Evaluate[T](expression))
	ph.must(err)
	return value
}

func (ph phone) reads(want string) {
	ph.t.Helper()
	if text := measure[string](ph, "document.body.innerText"); !strings.Contains(text, want) {
		ph.t.Fatalf("%q is not in %q", want, text)
	}
}

// loads does what leads to another page, once this one has come to rest.
func (ph phone) loads(action chromedp.Action[chromedp.Void]) {
	ph.t.Helper()
	xtest.Eventually(ph.t, "the page to rest", func() bool { return measure[bool](ph, "document.getAnimations().length == 0") })
	_, err := chromedp.RunResponse(ph.tab, action)
	ph.must(err)
}

func (ph phone) taps(buttons ...string) {
	ph.t.Helper()
	for _, text := range buttons {
		ph.loads(chromedp.Tap(fmt.Sprintf("//button[.=%q]", text)))
	}
}

// enters types with no tap on the field.
func (ph phone) enters(texts ...string) {
	ph.t.Helper()
	for _, text := range texts {
		ph.loads(chromedp.KeyEvent(text + "\r"))
	}
}

// announced returns what a screen reader is given for the focus.
func (ph phone) announced() (name string) {
	ph.t.Helper()
	xtest.Eventually(ph.t, "the focus", func() bool { return measure[bool](ph, "document.activeElement != document.body") })
	tree, err := chromedp.Call(ph.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	ph.must(err)
	for _, node := range tree.Nodes[1:] {
		for _, property := range node.Properties {
			if property.Name == accessibility.PropertyNameFocused {
				name = string(node.Name.Value)
			}
		}
	}
	return name
}

var (
	seed = uint64(77) // its numbers are 3 of 10, and 25 of 100
	long = strings.Repeat("Donaudampfschiff", 10)
)

func cards() setup.Plan {
	text := "<b>cat</b> & co\tKatze\nשלום 12\tpeace\n" + long + "\tship\n"
	options := deckfile.Options{}
	options.NoHTML = true
	return setup.Plan{Game: setup.Match, List: setup.Read("words", strings.NewReader(text), options)}
}

func TestEachGameInChromium(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts=", scripts), func(t *testing.T) {
			ph := visit(t, setup.Plan{Game: setup.Classic, Seed: &seed}, scripts)
			ph.enters("5", "3")
			ph.reads("Well done!")
			ph.taps("Yes")
			ph.enters("10", "9", "8", "7")
			ph.taps("No", "Start a new game")
			ph.reads("(4 Guesses left)")

			ph = visit(t, setup.Plan{Game: setup.Accurate, Seed: &seed}, scripts)
			ph.enters("50", "25")
			ph.reads("score 100")
			ph.taps("No")

			ph = visit(t, cards(), scripts)
			ph.taps("<b>cat</b> & co", "peace")
			ph.reads("WRONG")
			ph.taps("<b>cat</b> & co", "Katze", "שלום 12", "peace", long, "ship")
			ph.reads("You win!  You matched 3 of 3 pairs in 4 guesses.")
		})
	}
}

func TestReloadAndBackSpendNoGuess(t *testing.T) {
	ph := visit(t, setup.Plan{Game: setup.Classic, Seed: &seed}, true)
	ph.enters("5", "1")
	ph.must(chromedp.Do(ph.tab, chromedp.Reload(), chromedp.NavigateBack(), chromedp.Reload()))
	ph.reads("(2 Guesses left) Too low!")
}

func TestThePageSuitsAPhoneAndAScreenReader(t *testing.T) {
	ph := visit(t, cards(), true)
	for fact, expression := range map[string]string{
		"nothing is wider than the screen": "document.documentElement.scrollWidth <= 360",
		"each option is a large target":    "[...document.querySelectorAll('.options button')].filter(b => b.offsetHeight >= 48).length == 4",
		"Hebrew runs from the right":       "document.querySelector('button:dir(rtl)').innerText == 'שלום 12'",
	} {
		if !measure[bool](ph, expression) {
			t.Errorf("it is not so that %s", fact)
		}
	}
	ph.taps(long)
	if got := ph.announced(); !strings.Contains(got, "Pick the answer to: "+long) {
		t.Errorf("a screen reader says %s", got)
	}

	const ground = "getComputedStyle(document.body).backgroundColor"
	light := measure[string](ph, ground)
	_, err := chromedp.Call(ph.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	if ph.must(err); measure[string](ph, ground) == light {
		t.Errorf("the page is %s in the dark too", light)
	}

	ph = visit(t, setup.Plan{Game: setup.Match, List: setup.Subject("music"), Pairs: 30}, true)
	if ph.announced(); !measure[bool](ph, "scrollY == 0") {
		t.Error("a long page does not start at its top")
	}

	ph = visit(t, setup.Plan{Game: setup.Classic, Seed: &seed}, true)
	ph.enters("5")
	if got := ph.announced(); !strings.Contains(got, "Too high!") || measure[string](ph, "document.activeElement.inputMode") != "numeric" {
		t.Errorf("a screen reader says %s, or the keyboard has letters", got)
	}
}
