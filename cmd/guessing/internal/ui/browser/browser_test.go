package browser_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// seed gives the secrets 3 and then 2 of 10, and 25 of 100.
var seed = new(uint64(77))

var (
	classic  = setup.Plan{Game: setup.Classic, Seed: seed}
	accurate = setup.Plan{Game: setup.Accurate, Seed: seed}
)

func pagesOf(tb testing.TB, p setup.Plan) *browser.Pages {
	tb.Helper()
	pages := browser.New("", func() view.App {
		a := home.New(tb.Context(), home.Host{})
		_ = a.Start(p) // the page shows any refusal
		return a
	})
	tb.Cleanup(pages.Close)
	return pages
}

func serve(tb testing.TB, pages http.Handler) (link string) {
	tb.Helper()
	server := httptest.NewServer(pages)
	tb.Cleanup(server.Close)
	return server.URL + "/"
}

func cardsOf(text string) setup.Plan {
	options := deckfile.Options{}
	options.NoHTML = true
	return setup.Plan{Game: setup.Match, Seed: seed, List: setup.Read("words", strings.NewReader(text), options)}
}

func want(t *testing.T, got visitor.Page, status int, text string) {
	t.Helper()
	if got.Status != status || !got.Says(text) {
		t.Fatalf("got %d %q, want %d with %q", got.Status, got.Shown(), status, text)
	}
}

func TestNothingCountsTwice(t *testing.T) {
	v := visitor.New(serve(t, pagesOf(t, classic)), nil)
	first := v.Get()
	v.Get() // a reload keeps the page's buttons working
	v.Press(first, "9")
	if page := v.Press(first, "9"); page.Says("not counted") || !page.Says("1 of 4") {
		t.Errorf("after a double tap: %s", page.Shown())
	}
	page := v.Press(first, "8")
	want(t, page, 200, "was not counted")
	want(t, page, 200, "1 of 4")
	for _, bad := range []string{"-1", "999", "x"} {
		form := page.Form("8", "")
		form.Set("do", bad)
		want(t, v.Do(http.MethodPost, form.Encode()), 200, "1 of 4")
	}
	want(t, v.Press(page, "8"), 200, "2 of 4")
}

func TestTheGuardsHold(t *testing.T) {
	link := serve(t, pagesOf(t, classic))
	v, neighbour := visitor.New(link, nil), visitor.New(link, nil)
	page := v.Get()
	if policy := page.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	want(t, neighbour.Press(page, "9"), 403, "cookies")
	neighbour.Get()
	want(t, neighbour.Press(page, "9"), 200, "0 of 4")
	for name, value := range map[string]string{"Origin": "http://other.example", "Host": "other.example"} {
		v.Header = http.Header{name: {value}}
		want(t, v.Press(page, "9"), 403, "another site")
	}
	v.Header = nil
	want(t, v.Submit(page, strings.Repeat("1", 1<<15), "Guess"), 413, "too long")
	v.Address += "some/where"
	want(t, v.Get(), 200, "0 of 4")
}

func TestARestartIsTold(t *testing.T) {
	current := pagesOf(t, classic)
	v := visitor.New(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { current.ServeHTTP(w, r) })), nil)
	page := v.Get()
	current = pagesOf(t, classic)
	want(t, v.Press(page, "9"), 200, "started again")

	current = pagesOf(t, classic)
	if page := v.Get(); page.Says("started again") {
		t.Error("an ordinary start is told as a restart")
	}
}

func TestTextStaysText(t *testing.T) {
	const text = `"></title><script>alert('x')</script> {} &amp;`
	p := cardsOf("x" + text + "\ty" + text + "\nox\tOchse\n")
	p.Title = new(text)
	v := visitor.New(serve(t, pagesOf(t, p)), nil)
	page := v.Press(v.Get(), "x"+text, "y"+text)
	want(t, page, 200, "“x"+text+"” goes with")
	if strings.Count(page.HTML, "<script") != 1 {
		t.Errorf("got %s", page.HTML)
	}
}

func TestAGuessCountsAfterASlowOpenWasCancelled(t *testing.T) {
	chosen, done := make(chan string), make(chan struct{})
	pages := browser.NewForOwner(func(later view.Later) view.App {
		a := home.New(t.Context(), home.Host{
			ChooseFile: func(context.Context) (string, error) { return <-chosen, nil },
			Later: func(work func() func()) {
				later(func() func() {
					then := work()
					return func() {
						then()
						close(done)
					}
				})
			},
		})
		_ = a.Start(setup.Plan{Game: setup.Menu, Seed: seed})
		return a
	})
	t.Cleanup(pages.Close)
	v := visitor.New(serve(t, pages), nil)
	page := v.Press(v.Get(), "Open my list…", "Cancel", "Guessing Game")
	chosen <- "slow.csv"
	<-done
	page = v.Press(page, "9")
	if page.Says("not counted") || !page.Says("1 of 4") {
		t.Errorf("got %s", page.Shown())
	}
}

func TestAChangedSettingGoesWithAnyButton(t *testing.T) {
	list := setup.Open(deckgen.File(t, "list.csv", []byte("cat,Katze\ndog,Hund\nox,\n")), deckfile.Options{})
	v := visitor.New(serve(t, pagesOf(t, setup.Plan{Game: setup.Match, List: list})), nil)
	page := v.Get()
	if _, below, _ := strings.Cut(page.HTML, "<main>"); strings.Count(below, "<form") != 1 {
		t.Error("the settings are not in the form of the buttons")
	}
	form := page.Form("Play", "")
	form.Set("value0", "1") // Direction: swapped
	want(t, v.Press(v.Do(http.MethodPost, form.Encode()), "Katze"), 200, "Pick the answer to: Katze")
}

func TestAPageIsSmallAndSuitsSafari12(t *testing.T) {
	const largest = 23_000 // bytes
	tooNew := regexp.MustCompile(`[ {;]gap:|:has\(|:is\(|anywhere|inset|translate:|padding-(inline|block)|text-decoration: [\w-]+ \d|\?\.|\?\?`)
	music := setup.Plan{List: setup.Subject("music"), Record: filepath.Join(t.TempDir(), "record")}
	list := setup.Plan{Game: setup.Match, List: setup.Open(deckgen.File(t, "list.csv", []byte("cat,Katze\ndog,Hund\nox,\n")), deckfile.Options{})}
	for _, p := range []setup.Plan{{Game: setup.Menu}, classic, accurate, list, music.With(setup.Learn), music.With(setup.Write)} {
		html := visitor.New(serve(t, pagesOf(t, p)), nil).Get().HTML
		if len(html) > largest || tooNew.MatchString(html) {
			t.Errorf("%s: the page has %d bytes, and %q", p.Game, len(html), tooNew.FindString(html))
		}
		if !strings.Contains(html, `<html lang="en" translate="no">`) {
			t.Errorf("%s: a browser may translate the page", p.Game)
		}
	}
}
