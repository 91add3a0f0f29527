package web_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/web"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/visitor"
)

type userKey struct{}

func user(ctx context.Context) string {
	name, _ := ctx.Value(userKey{}).(string)
	return name
}

func TestTheHostSaysWhoseGameItIs(t *testing.T) {
	games := web.New(func(ctx context.Context, d guessing.Dialog) error {
		for said := ""; ; {
			answer, err := d.Input(ctx, user(ctx)+" said ["+said+"]")
			said += answer
			if err != nil {
				return err
			}
		}
	}, web.Options{Key: func(r *http.Request) string { return user(r.Context()) + " in " + r.URL.Path }})
	defer games.Close()
	v := visitor.New("", direct{http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		games.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), userKey{}, r.Header.Get("User"))))
	})})
	for _, times := range []int{1, 2} {
		for _, name := range []string{"first", "second"} {
			for _, room := range []string{"1", "2"} {
				v.Address, v.Header = "http://games.example/room/"+room, http.Header{"User": {name}}
				want(t, v.Post(v.Get(), "text", room), 200, name+" said ["+strings.Repeat(room, times)+"]")
			}
		}
	}
}

func TestManyKeysTakeFewCookiesAndLoseNoGame(t *testing.T) {
	games := web.New(classic, web.Options{Key: func(r *http.Request) string { return r.URL.Path }})
	defer games.Close()
	v := visitor.New("", direct{games})
	for _, left := range []string{"(3 Guesses left)", "(2 Guesses left)"} {
		for room := range 200 {
			v.Address = "http://games.example/" + strconv.Itoa(room)
			want(t, v.Post(v.Get(), "text", "1"), 200, left)
		}
	}
	if cookies := v.Client.Jar.Cookies(&url.URL{Scheme: "http", Host: "games.example"}); len(cookies) > 10 {
		t.Errorf("the browser has %d cookies", len(cookies))
	}
}

func TestAZeroHandlerSaysSo(t *testing.T) {
	var h web.Handler
	defer h.Close()
	response := httptest.NewRecorder()
	h.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	if response.Code != http.StatusInternalServerError || !strings.Contains(response.Body.String(), "web.New") {
		t.Errorf("got %d %s", response.Code, response.Body)
	}
}

func TestWithNoKeyABrowserHasOneGame(t *testing.T) {
	v := serve(t, classic, web.Options{})()
	v.Post(v.Get(), "text", "1")
	v.Address += "/elsewhere"
	want(t, v.Get(), 200, "(3 Guesses left)")
	want(t, v.Post(v.Post(v.Get(), "quit", "1"), "again", "1"), 200, "(4 Guesses left)")
}

func TestTheCookieLastsAsLongAsTheGame(t *testing.T) {
	withClock(t, classic, web.Options{Idle: 5 * time.Hour}, func(t *testing.T, visit func() *visitor.Visitor) {
		v := visit()
		for range 3 {
			page := v.Get()
			if cookie, err := http.ParseSetCookie(page.Header.Get("Set-Cookie")); err != nil || cookie.MaxAge < 5*60*60 {
				t.Fatalf("got %v, %v", cookie, err)
			}
			v.Post(page, "text", "1")
			time.Sleep(5*time.Hour - time.Second)
		}
		want(t, v.Get(), 200, "(1 Guesses left)")
	})
}

func TestARestartOfTheServerIsTold(t *testing.T) {
	before, after := web.New(classic, web.Options{}), web.New(classic, web.Options{})
	defer after.Close()
	v := visitor.New("http://games.example/", direct{before})
	page := v.Post(v.Get(), "text", "1")
	before.Close()
	v.Client.Transport = direct{after}
	want(t, v.Get(), 200, "has been restarted")
	want(t, v.Post(page, "text", "2"), 200, "has been restarted")
	want(t, v.Post(page, "again", "1"), 200, "(4 Guesses left)")
}

func TestChromiumPlaysThroughAProxyInTheHostsStyle(t *testing.T) {
	const style = "body {\r\n background: rgb(1, 2, 3) } /* </style><h1>loose</h1> */"
	backend, err := url.Parse(serve(t, classic, web.Options{Hosts: []string{chromium.Name}, Style: style, Numeric: true})().Address)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(backend)
		r.SetXForwarded()
	}})
	t.Cleanup(proxy.Close)

	tab := chromium.Open(t, strings.Replace(proxy.URL, "127.0.0.1", chromium.Name, 1))
	tab.Enters("9")
	if got := tab.Announced(); !strings.Contains(got, "(3 Guesses left) Too high!") {
		t.Errorf("a screen reader says %s", got)
	}
	tab.Holds("the host's style applies", "getComputedStyle(document.body).backgroundColor == 'rgb(1, 2, 3)'")
	tab.Holds("the style stays in its element", "!document.body.innerText.includes('loose')")
	tab.Enters("7")
	tab.Taps("No", "Start a new game")
	tab.Reads("(4 Guesses left)")
}

func TestCloseEndsAGameThatHasTwoInputsWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ends := make(chan error, 2)
		h := web.New(func(ctx context.Context, d guessing.Dialog) error {
			var inputs sync.WaitGroup
			for range cap(ends) {
				inputs.Go(func() {
					_, err := d.Input(ctx, "Your guess?")
					ends <- err
				})
			}
			inputs.Wait()
			return nil
		}, web.Options{})
		h.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
		synctest.Wait()
		h.Close()
		for range cap(ends) {
			if err := <-ends; !errors.Is(err, context.Canceled) {
				t.Errorf("an Input ended with %v", err)
			}
		}
	})
}
