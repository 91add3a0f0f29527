package web_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/frontends/web"
	"github.com/guessing/guessing/internal/dev/visitor"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type game = func(context.Context, guessing.Dialog) error

// classic has the secret 7.
func classic(ctx context.Context, d guessing.Dialog) error {
	_, err := guessing.Play(ctx, d, &guessing.Game{Secret: guessing.Fixed(7)})
	return err
}

// serve returns a function that makes visitors of a new server.
func serve(tb testing.TB, play game, o web.Options) (visit func() *visitor.Visitor) {
	tb.Helper()
	h := web.New(play, o)
	server := httptest.NewServer(h)
	tb.Cleanup(server.Close)
	tb.Cleanup(h.Close)
	return func() *visitor.Visitor { return visitor.New(server.URL, server.Client().Transport) }
}

func want(t *testing.T, got visitor.Page, status int, text string) {
	t.Helper()
	if got.Status != status || !strings.Contains(got.Text, text) {
		t.Fatalf("got %v, want %d with %q", got, status, text)
	}
}

// player returns the Dialog of a visitor who gives these replies, and what was shown to them.
func player(t *testing.T, replies []dialogtest.Reply) (guessing.Dialog, func() string) {
	dialogs := make(chan guessing.Dialog)
	var (
		browsing sync.WaitGroup
		mu       sync.Mutex
		shown    strings.Builder
	)
	t.Cleanup(browsing.Wait)
	v := serve(t, func(ctx context.Context, d guessing.Dialog) error {
		dialogs <- d
		<-ctx.Done()
		return nil
	}, web.Options{})()
	browsing.Go(func() {
		page := v.Get()
		for _, reply := range replies {
			for page.Token == "" && t.Context().Err() == nil {
				page = v.Get()
			}
			mu.Lock()
			shown.WriteString(page.Text + strings.Join(page.Options, "\n"))
			mu.Unlock()
			page = give(v, page, reply)
		}
	})
	return <-dialogs, func() string {
		mu.Lock()
		defer mu.Unlock()
		return shown.String()
	}
}

func give(v *visitor.Visitor, from visitor.Page, reply dialogtest.Reply) visitor.Page {
	field := map[dialogtest.Act][2]string{
		dialogtest.Type: {"text", reply.Text}, dialogtest.Yes: {"pick", "0"}, dialogtest.No: {"pick", "1"},
		dialogtest.Pick: {"pick", strconv.Itoa(reply.Index)}, dialogtest.Leave: {"quit", "1"},
	}[reply.Act]
	return v.Post(from, field[0], field[1])
}

// A reader is a dialogtest.Player who reloads the page to see it.
type reader struct {
	visitor  *visitor.Visitor
	page     visitor.Page
	arriving sync.WaitGroup // the first request, which waits for the first prompt
	posts    sync.WaitGroup // each waits for the page after its own
}

func (r *reader) Screen() string {
	r.arriving.Wait()
	r.page = r.visitor.Get()
	return r.page.Text + strings.Join(r.page.Options, "\n")
}

func (r *reader) Give(reply dialogtest.Reply) {
	from := r.page
	r.posts.Go(func() { give(r.visitor, from, reply) })
}

func TestConversation(t *testing.T) {
	dialogtest.TestConversation(t, func(t *testing.T) (guessing.Dialog, dialogtest.Player) {
		dialogs, r := make(chan guessing.Dialog), new(reader)
		t.Cleanup(r.posts.Wait)
		r.visitor = serve(t, func(ctx context.Context, d guessing.Dialog) error {
			dialogs <- d
			<-ctx.Done()
			return nil
		}, web.Options{})()
		r.arriving.Go(func() { r.visitor.Get() })
		return <-dialogs, r
	})
}

func TestContract(t *testing.T) {
	dialogtest.TestDialog(t, func(t *testing.T, replies []dialogtest.Reply) guessing.Dialog {
		d, _ := player(t, replies)
		return d
	})
	dialogtest.TestPrompts(t, player)
	dialogtest.TestFailure(t, func(*testing.T) (gone guessing.Dialog) {
		h := web.New(func(_ context.Context, d guessing.Dialog) error { gone = d; return nil }, web.Options{})
		h.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
		h.Close()
		return gone
	})
}

func TestNothingAnswersTwice(t *testing.T) {
	v := serve(t, classic, web.Options{})()
	first := v.Get()
	want(t, v.Get(), 200, "(4 Guesses left)") // a reload, or a second tab
	var taps sync.WaitGroup
	for range 10 {
		taps.Go(func() { v.Post(first, "text", "1") })
	}
	taps.Wait()
	if page := v.Post(first, "text", "1"); strings.Contains(page.Text, "not counted") {
		t.Errorf("the answer of a double tap did count, but the page is %v", page)
	}
	second := v.Post(first, "text", "2") // after Back
	want(t, second, 200, "was not counted. This is the game as it is now.\n(3 Guesses left)")
	if page := v.Get(); strings.Contains(page.Text, "not counted") {
		t.Errorf("a reload says it again: %v", page)
	}
	want(t, v.Post(first, "quit", "1"), 200, "(3 Guesses left)")
	want(t, v.Post(second, "again", "1"), 200, "(3 Guesses left)")
	want(t, v.Post(second, "pick", "0"), 200, "(3 Guesses left)")

	again := v.Post(second, "text", "7")
	for _, pick := range []string{"-1", "2", "yes"} {
		want(t, v.Post(again, "pick", pick), 200, "Play again?")
	}
	want(t, v.Pick(again, "Yes"), 200, "(4 Guesses left)")
}

func TestAGameThatIsOverOffersAnother(t *testing.T) {
	for says, end := range map[string]func(err error) error{
		"has ended":       func(error) error { return nil },
		"Thanks":          func(err error) error { return err },
		"failed":          func(error) error { return errors.New("a secret of the server") },
		"and had to stop": func(error) error { panic("a secret of the server") },
	} {
		v := serve(t, func(ctx context.Context, d guessing.Dialog) error {
			_, err := d.Input(ctx, "Well?")
			return end(err)
		}, web.Options{})()
		over := v.Post(v.Get(), "quit", "1")
		want(t, over, 200, says)
		want(t, v.Post(over, "text", "1"), 200, says) // from a page that was left open
		if strings.Contains(over.HTML, "secret") || !strings.Contains(over.HTML, `name="again"`) {
			t.Errorf("%s: the page is %s", says, over.HTML)
		}
		want(t, v.Post(over, "again", "1"), 200, "Well?")
	}
}

func TestChooseNeedsOptions(t *testing.T) {
	v := serve(t, func(ctx context.Context, d guessing.Dialog) error {
		_, err := d.(guessing.Chooser).Choose(ctx, "Pick:", nil)
		return err
	}, web.Options{})()
	want(t, v.Get(), 200, "failed")
}

func TestItCanBeMountedAnywhere(t *testing.T) {
	one, other := web.New(classic, web.Options{}), web.New(classic, web.Options{})
	defer one.Close()
	defer other.Close()
	mux := http.NewServeMux()
	mux.HandleFunc("/a/b:c", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("x") == "/y" { // the caller's own, which a redirect must keep
			one.ServeHTTP(w, r)
		}
	})
	mux.Handle("/class/", http.StripPrefix("/class/", other))
	server := httptest.NewServer(mux)
	defer server.Close()
	v := visitor.New("", server.Client().Transport)
	for _, left := range []string{"(3", "(2"} {
		for _, path := range []string{"/a/b:c?x=/y", "/class/"} {
			v.Address = server.URL + path
			want(t, v.Post(v.Get(), "text", "1"), 200, left)
		}
	}
}

func TestEveryWordCanBeReplaced(t *testing.T) {
	var words web.Words
	for _, field := range reflect.ValueOf(&words).Elem().Fields() {
		field.SetString("語")
	}
	v := serve(t, func(ctx context.Context, d guessing.Dialog) error {
		_, _ = d.Input(ctx, "1")
		_, err := d.Confirm(ctx, "2")
		return err
	}, web.Options{Title: "語", Words: words, Numeric: true})()
	input := v.Get()
	confirm := v.Post(input, "text", "")
	markup := regexp.MustCompile(`(?s)<style>.*</style>|<[^>]*>`)
	for _, page := range []visitor.Page{input, confirm, v.Post(confirm, "text", strings.Repeat("x", 1<<15)), v.Post(confirm, "pick", "0")} {
		if english := regexp.MustCompile(`[A-Za-z]+`).FindString(markup.ReplaceAllString(page.HTML, "")); english != "" || !strings.Contains(page.HTML, `lang="語"`) {
			t.Errorf("%v has %q", page, english)
		}
	}
	if !strings.Contains(input.HTML, `inputmode="numeric"`) {
		t.Error("the field does not ask for digits")
	}
}

func TestAClassOf500(t *testing.T) {
	visit := serve(t, func(ctx context.Context, d guessing.Dialog) error {
		name, err := d.Input(ctx, "Your number?")
		if err != nil {
			return err
		}
		secret, _ := strconv.Atoi(name)
		_, err = guessing.Play(ctx, d, &guessing.Game{Rules: guessing.Rules{Max: 500}, Secret: guessing.Fixed(secret)})
		return err
	}, web.Options{Visitors: 500})
	var begun, class sync.WaitGroup
	begun.Add(500)
	for i := range 500 {
		class.Go(func() {
			v := visit()
			page := v.Post(v.Get(), "text", fmt.Sprint(i))
			begun.Done()
			begun.Wait()
			page = v.Post(v.Post(page, "text", "500"), "text", fmt.Sprint(i))
			if end := v.Pick(page, "No"); !strings.Contains(page.Text, "Well done!  (2 guesses") || !strings.Contains(end.Text, "has ended") {
				t.Errorf("visitor %d got %v and %v", i, page, end)
			}
		})
	}
	class.Wait()
}
