package browser

import (
	"bytes"
	_ "embed" // the style
	"html"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/site"
)

//go:embed page.css
var css string

var look = sync.OnceValue(func() site.Look { return site.NewLook(css) })

// A page is the HTML so far, and what its controls stand for. It is written by
// hand because html/template takes several times as long as the rest of a move.
type page struct {
	html *bytes.Buffer
	form
	// said is what has just happened. It names whatever takes the focus, so that a
	// screen reader says it first.
	said string
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newPage() *page { return &page{html: buffers.Get().(*bytes.Buffer)} }

func (p *page) send(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Length", strconv.Itoa(p.html.Len()))
	w.WriteHeader(status)
	_, _ = w.Write(p.html.Bytes()) // a visitor who has gone gets the page at the next request
	p.html.Reset()
	buffers.Put(p.html)
}

// markup is HTML that is written in this package. A string variable does not
// convert to it by itself, so no one's text can pass for it.
type markup string

// add writes m, with each "{}" replaced by the next of texts, as text.
func (p *page) add(m markup, texts ...string) {
	rest := string(m)
	for _, text := range texts {
		var before string
		before, rest, _ = strings.Cut(rest, "{}")
		p.html.WriteString(before)
		p.html.WriteString(html.EscapeString(plain.Text(text)))
	}
	p.html.WriteString(rest)
}

func (p *page) begin(title string) {
	p.add(`<!doctype html><html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`+
		`<title>{}</title><link rel="icon" href="data:,">`, words.Language, title)
	p.html.WriteString(look().Style)
}

// notice writes a page that has only a message, and a link to the game if it has a label.
func (p *page) notice(m app.Message, link string) {
	p.begin(m.Text)
	p.add(`<main class="box"><h1 class="{}" tabindex="-1" autofocus>`, moods[m.Mood].class)
	p.icon(moods[m.Mood].icon)
	p.add(`<span>{}</span></h1>`, m.Text)
	if link != "" {
		p.add(`<div class="actions"><a class="main" href="/">{}</a></div>`, link)
	}
	p.add(`</main>`)
}

func tell(w http.ResponseWriter, status int, text string) {
	p := newPage()
	p.notice(app.Message{Mood: app.Warning, Text: text}, words.TryAgain)
	p.send(w, status)
}

// view writes the page for v. The remark, if any, is about the request.
func (p *page) view(v app.View, remark string) {
	p.said = words.Lines(remark, v.Alert.Text)
	p.begin(v.Title)
	if list, ok := v.Body.(*app.List); ok && list.IsReading || isWaiting(v.Body) {
		p.add(`<meta http-equiv="refresh" content="2">`)
	}
	p.header(v)
	p.add(`<main>`)
	p.banner(app.Message{Mood: app.Warning, Text: remark})
	p.banner(v.Alert)
	p.openForm()
	if v.Box != nil {
		p.box(v.Box)
	} else {
		p.body(v.Body)
	}
	p.add(`</form></main>`)
}

func isWaiting(b app.Body) bool {
	_, ok := b.(*app.Waiting)
	return ok
}

func (p *page) body(b app.Body) {
	switch b := b.(type) {
	case *app.Menu:
		p.menu(b)
	case *app.Waiting:
		p.banner(app.Message{Mood: app.Note, Text: b.Text})
		p.focusHere(b.Text)
	case *app.List:
		p.list(b)
	case *app.Numbers:
		p.numbers(b)
	case *app.Writing:
		p.writing(b)
	case *app.Board:
		p.board(b)
	}
}

func (p *page) openForm() {
	p.add(`<form method="post"><input type="hidden" name="page" value="{}">`, p.token)
}

// header has a form of its own, as Enter in a field presses the first button of that field's form.
func (p *page) header(v app.View) {
	p.add(`<header><span class="badge">`)
	p.icon(icons[v.Icon])
	p.add(`</span><h1 dir="auto">{}</h1>`, v.Title)
	if v.Box == nil {
		p.openForm()
		for _, tool := range v.Tools {
			p.button(tool, "tool")
		}
		if v.Back != nil {
			p.button(*v.Back, "back")
		}
		p.add(`</form>`)
	}
	p.add(`</header>`)
}
