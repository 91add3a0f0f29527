package web_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/web"
	"github.com/guessing/guessing/internal/dev/visitor"
)

func TestTextStaysText(t *testing.T) {
	const text = `</title><script>alert("x")</script> {{.}} &amp;`
	page := serve(t, func(ctx context.Context, d guessing.Dialog) error {
		_, err := guessing.Choose(ctx, d, text+"\n"+text, []string{text, "\x1b\xff"})
		return err
	}, web.Options{Title: text})().Get()
	if page.Text != text+"\n"+text || !slices.Equal(page.Options, []string{text, "\ufffd\ufffd"}) || strings.Contains(page.HTML, "<script") {
		t.Errorf("got %s", page.HTML)
	}
	policy := page.Header.Get("Content-Security-Policy")
	for _, part := range []string{"default-src 'none'", "form-action 'self'", "frame-ancestors 'none'"} {
		if !strings.Contains(policy, part) || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy %q lacks %q, or is unsafe", policy, part)
		}
	}
	if cookie := page.Header.Get("Set-Cookie"); !strings.Contains(cookie, "HttpOnly; SameSite=Lax") || page.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("the headers are %v", page.Header)
	}
}

func TestAVisitorCannotReachAnothersGame(t *testing.T) {
	visit := serve(t, classic, web.Options{})
	owner, neighbour, stranger := visit(), visit(), visit()
	page := owner.Get()
	neighbour.Get()
	want(t, neighbour.Post(page, "text", "1"), 200, "(4 Guesses left)")
	want(t, stranger.Post(page, "text", "1"), 403, "allow cookies")
	name, _, _ := strings.Cut(page.Header.Get("Set-Cookie"), "=")
	stranger.Header.Set("Cookie", name+"="+page.Token)
	want(t, stranger.Post(page, "text", "1"), 200, "expired")
	want(t, owner.Get(), 200, "(4 Guesses left)")
}

func TestOtherSitesAreRefused(t *testing.T) {
	v := serve(t, classic, web.Options{Hosts: []string{"games.example"}})()
	page := v.Get()
	for name, value := range map[string]string{"Origin": "http://other.example", "Sec-Fetch-Site": "same-site", "Host": "other.example"} {
		v.Header = http.Header{name: {value}}
		want(t, v.Post(page, "text", "1"), 403, "another site")
	}
	for host, status := range map[string]int{"other.example:80": 403, "localhost.other.example": 403, "localhost:1": 200, "[::1]:1": 200, "GAMES.example": 200} {
		v.Header = http.Header{"Host": {host}}
		want(t, v.Get(), status, "")
	}
	v.Header = nil
	want(t, v.Get(), 200, "(4 Guesses left)")
}

func TestOnlyTheNamedProxyMayDifferFromHost(t *testing.T) {
	v := serve(t, classic, web.Options{Hosts: []string{"games.example", ""}})()
	page := v.Get()
	for headers, trusted := range map[string]bool{
		"Origin=http://games.example:81":                                   true,
		"Origin=http://games.example:81&X-Forwarded-Host=games.example:81": true,
		"Origin=http://games.example:82&X-Forwarded-Host=games.example:81": false,
		"Origin=http://games.example:82&Host=games.example:81":             false,
		"Origin=http://games.example:81&Sec-Fetch-Site=cross-site":         false,
		"Origin=http://other.example&X-Forwarded-Host=other.example":       false,
		"Origin=null": false,
	} {
		values, _ := url.ParseQuery(headers)
		v.Header = http.Header(values)
		if got := v.Post(page, "text", "1"); strings.Contains(got.Text, "another site") == trusted {
			t.Errorf("%s: got %v", headers, got)
		}
	}
}

func TestBadRequestsLeaveTheGameAlone(t *testing.T) {
	v := serve(t, classic, web.Options{})()
	form := "prompt=" + v.Get().Token + "&text=1"
	padded := func(size int) string { return form + strings.Repeat("+", size-len(form)) }
	want(t, v.Do(http.MethodPost, padded(16<<10+1)), 413, "too long")
	want(t, v.Do(http.MethodPost, form+"%zz"), 400, "garbled")
	want(t, v.Do(http.MethodPut, form), 405, "")
	want(t, v.Do(http.MethodPost, padded(16<<10)), 200, "(3 Guesses left)")
}

// counted is classic, and keeps count of its goroutines.
func counted(running *atomic.Int32) game {
	return func(ctx context.Context, d guessing.Dialog) error {
		running.Add(1)
		defer running.Add(-1)
		return classic(ctx, d)
	}
}

// direct serves requests with no network, so that a test can own the clock.
type direct struct{ http.Handler }

func (d direct) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	r = r.Clone(r.Context())
	r.RequestURI = r.URL.RequestURI()
	d.ServeHTTP(w, r)
	return w.Result(), nil
}

func withClock(t *testing.T, play game, o web.Options, test func(t *testing.T, visit func() *visitor.Visitor)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := web.New(play, o)
		defer h.Close()
		test(t, func() *visitor.Visitor { return visitor.New("http://games.example/", direct{h}) })
	})
}

func TestOnlyGamesInPlayHoldPlaces(t *testing.T) {
	var running atomic.Int32
	withClock(t, counted(&running), web.Options{Visitors: 2}, func(t *testing.T, visit func() *visitor.Visitor) {
		first, second, third := visit(), visit(), visit()
		first.Post(first.Get(), "text", "1")
		for range 50 {
			want(t, visit().Get(), 200, "(4 Guesses left)")
		}
		synctest.Wait()
		if running.Load() != 2 {
			t.Errorf("%d games are running", running.Load())
		}
		second.Post(second.Get(), "text", "1")
		want(t, third.Get(), 503, "Too many")
		want(t, first.Get(), 200, "(3 Guesses left)")
		want(t, second.Post(second.Get(), "quit", "1"), 200, "has ended")
		want(t, third.Get(), 200, "(4 Guesses left)")
	})
}

func TestLookingStartsNoGame(t *testing.T) {
	v := serve(t, func(context.Context, guessing.Dialog) error { t.Error("a game began"); return nil }, web.Options{})()
	want(t, v.Do(http.MethodHead, ""), 200, "")
	v.Address += "/favicon.ico"
	want(t, v.Get(), 404, "")
}

func TestAnIdleGameExpires(t *testing.T) {
	var running atomic.Int32
	withClock(t, counted(&running), web.Options{}, func(t *testing.T, visit func() *visitor.Visitor) {
		v := visit()
		page := v.Post(v.Get(), "text", "1")
		for range 3 {
			time.Sleep(time.Hour - time.Second)
			want(t, v.Get(), 200, "(3 Guesses left)")
		}
		time.Sleep(time.Hour)
		synctest.Wait()
		if running.Load() != 0 {
			t.Error("the game still has its goroutine")
		}
		want(t, v.Post(page, "text", "2"), 200, "expired")
		want(t, v.Post(page, "again", "1"), 200, "(4 Guesses left)")
	})
}

func TestASlowGameIsWaitedFor(t *testing.T) {
	slow := func(ctx context.Context, d guessing.Dialog) error {
		time.Sleep(4 * time.Second)
		return classic(ctx, d)
	}
	withClock(t, slow, web.Options{}, func(t *testing.T, visit func() *visitor.Visitor) {
		v := visit()
		if page := v.Get(); page.Text != "One moment…" || page.Header.Get("Refresh") == "" {
			t.Errorf("got %v", page)
		}
		want(t, v.Get(), 200, "(4 Guesses left)")
	})
}

func TestCloseEndsEveryGame(t *testing.T) {
	var ended error
	h := web.New(func(_ context.Context, d guessing.Dialog) error {
		_, ended = d.Input(context.Background(), "Well?") // not even the context that it was given
		return ended
	}, web.Options{})
	want(t, visitor.New("http://games.example/", direct{h}).Get(), 200, "Well?")
	h.Close()
	if !errors.Is(ended, context.Canceled) {
		t.Errorf("the game got %v", ended)
	}
	want(t, visitor.New("http://games.example/", direct{h}).Get(), 503, "")
}
