package browser

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/plain"
)

// A page is the HTML so far, and what its controls stand for. It is written by
// hand because html/template takes several times as long as the rest of a move.
type page struct {
	html *bytes.Buffer
	form
	// said is what has just happened. It becomes part of the name of whatever takes the focus, so
	// that a screen reader says it first.
	said string
	// afterLetter points to the visit's note of whether the last action was a letter button.
	afterLetter *bool
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newPage() *page {
	return &page{html: buffers.Get().(*bytes.Buffer), form: form{actions: map[string]func(){}}}
}

func (p *page) send(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Length", strconv.Itoa(p.html.Len()))
	w.WriteHeader(status)
	_, _ = w.Write(p.html.Bytes()) // a visitor who has gone gets the page at the next request
	p.html.Reset()
	buffers.Put(p.html)
}

// markup is HTML that is written in this package. A string variable needs an explicit conversion to
// markup, so a user's text cannot become HTML by accident.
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

// begin writes the head, and opens the element that the script replaces.
func (p *page) begin(title, scene string, isNewScene, isLive bool) {
	// A browser that offered to translate the page would give the answers away.
	p.add(`<!doctype html><html lang="{}" translate="no"><meta charset="utf-8">`, words.Language)
	p.add(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	p.add(`<title>{}</title><link rel="icon" href="data:,">`, title)
	class := "same-scene"
	if isNewScene {
		class = "new-scene"
	}
	if isLive {
		class += " live"
		p.add(`<noscript><meta http-equiv="refresh" content="2"></noscript>`)
	}
	p.html.WriteString(look().script)
	p.html.WriteString(look().Style)
	p.add(`<div id="page" class="{}" data-scene="{}">`, class, scene)
}

// sceneOf returns a name that stays the same for as long as v has the same controls. When the name
// changes, the page is shown from its top.
func sceneOf(v view.View) string { return fmt.Sprint(v.Scene, v.Box != nil) }

// end writes two things that only the script uses: the message for a program that does
// not answer, and the element through which a screen reader is told the news.
func (p *page) end(ifStopped string) {
	p.add(`<p id="lost" class="banner bad warning" role="alert" hidden>{}</p>`, words.Lines(words.NoAnswer, ifStopped))
	p.add(`</div><p id="said" class="unseen" aria-live="polite"></p>`)
}

// notice writes a page that has only a message, and a link to the game if that has a label.
func (p *page) notice(m view.Message, link string) {
	p.begin(m.Text, "", true, false)
	p.add(`<main class="box"><h1 class="{}" tabindex="-1" autofocus>`, moods[m.Mood].class)
	p.icon(moods[m.Mood].icon)
	p.add(`<span>{}</span></h1>`, m.Text)
	if link != "" {
		p.add(`<div class="actions"><a class="main" href="/">{}</a></div>`, link)
	}
	p.add(`</main>`)
	p.end("")
}

func tell(w http.ResponseWriter, status int, text string) {
	p := newPage()
	p.notice(view.Message{Mood: view.Warning, Text: text}, words.TryAgain)
	p.send(w, status)
}

// view writes the page for v. The remark, if any, is about the request.
func (p *page) view(v view.View, remark string, isNewScene bool) {
	p.said = words.Lines(remark, v.Alert.Text)
	p.begin(v.Title, sceneOf(v), isNewScene, v.IsLive)
	p.header(v)
	p.add(`<main>`)
	p.banner(v.Alert)
	if leadsToPlace(v) {
		p.openFormTo("/#here") // so that the page comes back at the player's place, even with no script
	} else {
		p.openForm()
	}
	if v.Box != nil {
		p.box(v.Box)
	} else {
		p.body(v.Body)
	}
	p.add(`</form>`)
	if remark != "" {
		p.add(`<div class="remark">`) // comes last, so that it moves no button
		p.banner(view.Message{Mood: view.Warning, Text: remark})
		p.add(`</div>`)
	}
	p.add(`</main>`)
	p.end(v.IfStopped)
}

// leadsToPlace reports whether the page after v may be a tall board, or a pupil's whole paper.
func leadsToPlace(v view.View) bool {
	_, isBoard := v.Body.(*view.Board)
	round, isWriting := v.Body.(*view.Writing)
	return v.Box == nil && (isBoard || isWriting && round.Keep != nil)
}

func (p *page) body(b view.Body) {
	switch b := b.(type) {
	case *view.Menu:
		p.style("menu")
		p.menu(b)
	case *view.Waiting:
		p.banner(view.Message{Mood: view.Note, Text: b.Text})
		p.focusHere(b.Text)
	case *view.List:
		p.style("list")
		p.list(b)
	case *view.Numbers:
		p.style("numbers")
		p.numbers(b)
	case *view.Writing:
		p.style("writing")
		p.writing(b)
	case *view.Paper:
		p.style("paper")
		p.paper(b)
	case *view.Board:
		p.style("board")
		p.board(b)
	case *view.Tablets:
		p.style("tablets")
		p.tablets(b)
	default:
		panic(fmt.Sprintf("the browser cannot draw a %T", b))
	}
}

func (p *page) openForm() { p.openFormTo("/") }

func (p *page) openFormTo(address string) {
	p.add(`<form method="post" action="{}"><input type="hidden" name="page" value="{}">`, address, p.token)
}

// header has a form of its own, as Enter in a field presses the first button of that field's form.
func (p *page) header(v view.View) {
	class := ""
	if v.Tools != nil {
		class = "with-tools"
	}
	if _, isBoard := v.Body.(*view.Board); isBoard {
		class += " over-board"
	}
	p.add(`<header class="{}"><span class="badge">`, class)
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
