// Package chromium lets tests use pages in a real browser, as a person would.
package chromium

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/internal/dev/xtest"
)

// Name is a host name that the browser resolves to loopback. The browser can resolve no other name.
const Name = "games.test"

// A Tab is a page in a browser of its own.
type Tab struct {
	t       *testing.T
	ctx     context.Context
	scripts bool // whether the page's own scripts run
}

// Open shows link on the screen of a small phone, with scripts off. The test fails
// if the page fetches anything from elsewhere.
func Open(t *testing.T, link string) Tab { return open(t, link, false) }

// OpenWithScripts is Open with scripts on.
func OpenWithScripts(t *testing.T, link string) Tab { return open(t, link, true) }

func open(t *testing.T, link string, scripts bool) Tab {
	xtest.Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("host-resolver-rules", "MAP "+Name+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true))
	ctx, giveUp := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		quit()
		giveUp()
	})

	tab := Tab{t, ctx, scripts}
	disabled := emulation.SetScriptExecutionDisabledParams{Value: !scripts}
	_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, disabled)
	tab.must(err)
	_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: clockOfTaps})
	tab.must(err)
	requests := chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for sent, err := range requests {
			if err != nil {
				continue
			}
			if !strings.HasPrefix(sent.Request.URL, link) && !strings.HasPrefix(sent.Request.URL, "data:") {
				t.Errorf("the page fetched %s", sent.Request.URL)
			}
		}
	}()
	tab.Resize(360, 640)
	tab.Do(chromedp.Navigate(link))
	return tab
}

func (tab Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

// Do runs actions that need no wait for another page.
func (tab Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, actions...))
}

// Resize gives the tab a touch screen of that many CSS pixels.
func (tab Tab) Resize(width, height int64) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

// SetTheme makes the system's theme "light" or "dark".
func (tab Tab) SetTheme(theme string) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
	tab.must(err)
}

// Measure evaluates a JavaScript expression through the browser's developer tools, which work even
// if the page's scripts are off.
func Measure[T string | bool | float64](tab Tab, expression string) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](expression))
	tab.must(err)
	return value
}

// Holds checks that an expression is true.
func (tab Tab) Holds(fact, expression string) {
	tab.t.Helper()
	if !Measure[bool](tab, expression) {
		tab.t.Errorf("it is not so that %s", fact)
	}
}

// Text returns what the page says.
func (tab Tab) Text() string {
	tab.t.Helper()
	return Measure[string](tab, "document.body.innerText")
}

// Reads checks that the page says this.
func (tab Tab) Reads(want string) {
	tab.t.Helper()
	if text := tab.Text(); !strings.Contains(text, want) {
		tab.t.Fatalf("%q is not in %q", want, text)
	}
}

// Rest waits until the page has given something the focus. A page with no script ignores taps for
// its first second, and Rest skips that second.
func (tab Tab) Rest() {
	tab.t.Helper()
	xtest.Eventually(tab.t, "the page to rest", func() bool {
		return Measure[bool](tab, "document.activeElement != document.body || !document.querySelector('[autofocus]')")
	})
	Measure[bool](tab, "document.getAnimations().forEach(a => a.finish()), true")
}

// Loads waits for the page to rest, does an action that leads to another page, and waits for that
// page.
func (tab Tab) Loads(action chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.Rest()
	if !tab.scripts {
		_, err := chromedp.RunResponse(tab.ctx, action)
		tab.must(err)
		return
	}
	// A script puts the next page in. Each page has a token of its own.
	const token = "String((document.querySelector('[name=page]') || {}).value)"
	before := Measure[string](tab, token)
	tab.Do(action)
	xtest.Eventually(tab.t, "the next page", func() bool { return Measure[string](tab, token) != before })
}

// Awaits waits until the page says this.
func (tab Tab) Awaits(text string) {
	tab.t.Helper()
	xtest.Eventually(tab.t, text, func() bool { return strings.Contains(tab.Text(), text) })
}

// Presses goes to each button with Tab, and presses Enter on it.
func (tab Tab) Presses(buttons ...string) {
	tab.t.Helper()
	for _, text := range buttons {
		tab.Rest()
		isThere := fmt.Sprintf("document.activeElement.matches('button') && "+
			"document.activeElement.innerText.split('\\n').includes(%q)", text)
		for tries := 0; !Measure[bool](tab, isThere); tries++ {
			if tries > 100 {
				tab.t.Fatalf("Tab does not reach %q in %q", text, tab.Text())
			}
			tab.Do(chromedp.KeyEvent("\t"))
		}
		tab.Loads(chromedp.KeyEvent("\r"))
	}
}

// Enters types each text and Enter, with no tap on the field.
func (tab Tab) Enters(texts ...string) {
	tab.t.Helper()
	for _, text := range texts {
		tab.Loads(chromedp.KeyEvent(text + "\r"))
	}
}

// Announced returns the name that a screen reader is given for the focus.
func (tab Tab) Announced() (name string) {
	tab.t.Helper()
	tab.Rest()
	tree, err := chromedp.Call(tab.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	tab.must(err)
	for _, node := range tree.Nodes[1:] {
		for _, property := range node.Properties {
			if property.Name == accessibility.PropertyNameFocused {
				name = string(node.Name.Value)
			}
		}
	}
	return name
}

// BecomeAnother clears the cookies and loads link, as a different tablet would.
func (tab Tab) BecomeAnother(link string) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, network.ClearBrowserCookies, cdp.Empty{})
	tab.must(err)
	tab.Do(chromedp.Navigate(link))
}
