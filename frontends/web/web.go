// Package web is a [guessing.Dialog] and [guessing.Chooser] in any browser. A
// [Handler] runs your function once for each visitor, on plain forms that need
// no script and fetch nothing from elsewhere.
//
// It knows visitors by a cookie. Reload, Back, a double tap and a second tab
// never answer a prompt twice, and no other site can post to a game.
package web

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/site"
)

// Options configure a Handler. A zero field takes its default.
type Options struct {
	// Title heads every page. By default it is "Guessing Game".
	Title string
	// Numeric asks a phone to show a keyboard of digits. That keyboard may lack a minus sign.
	Numeric bool
	// Words replace the texts that the pages add to your prompts, such as the labels of buttons.
	Words Words

	// Style is CSS that is put into each page, after the built-in CSS. The pages'
	// Content-Security-Policy lets it load nothing but data: images.
	Style string

	// Key says whose game a request is for, such as the signed-in user and the room. A browser has
	// one game for each key, and keeps at most ten cookies for its games. If Key is nil, a browser
	// has a single game.
	Key func(*http.Request) string
	// Visitors limits the number of games in play, and is 2,000 by default. At the limit, a game
	// that has had no answer yet is ended to admit a new visitor. If every game has had an answer,
	// the new visitor is refused.
	Visitors int
	// Idle is how long a game waits for a request before its context is done:
	// an hour by default.
	Idle time.Duration
	// Hosts are the host names, with no port, under which a proxy serves the pages. A server on a
	// loopback address refuses requests for any name other than these and localhost. Otherwise
	// another site could point its own name at this computer, and read the pages.
	Hosts []string
}

// A Handler serves a game to each visitor, at whatever path it is mounted on. It refuses a post of
// more than 16 KiB.
//
// Make one with [New]. It is safe for concurrent use.
type Handler struct {
	play    func(context.Context, guessing.Dialog) error
	options Options
	look    site.Look
	places  *site.Places[*visit]
	running sync.WaitGroup
}

// New returns a Handler that calls play for each visitor, in a goroutine of its own. The context
// that play gets has the values of the request that began the game, so middleware can tell play who
// the visitor is.
//
// The function play should return when its context is done. If it panics, or returns an error other
// than [guessing.ErrCanceled], the visitor is told only that the game failed. To log the cause, do
// so within play.
func New(play func(context.Context, guessing.Dialog) error, o Options) *Handler {
	o.Title = cmp.Or(o.Title, "Guessing Game")
	o.Words = o.Words.orEnglish()
	if o.Key == nil {
		o.Key = func(*http.Request) string { return "" }
	}
	visitors := cmp.Or(max(o.Visitors, 0), site.UsualVisitors)
	idle := cmp.Or(max(o.Idle, 0), site.UsualIdle)
	places := site.NewPlaces[*visit](visitors, idle)
	return &Handler{play: play, options: o, look: site.NewLook(pageCSS + o.Style), places: places}
}

// Close ends the context of every game, waits for the games to return, and refuses later visitors.
func (h *Handler) Close() {
	if h.places == nil {
		return
	}
	h.places.Close()
	h.running.Wait()
}

// ServeHTTP shows the visitor's prompt for a GET, and takes the answer from a POST.
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.play == nil {
		const advice = "the handler has no game: make it with web.New and a function to play"
		http.Error(w, advice, http.StatusInternalServerError)
		return
	}
	h.look.SetHeaders(w.Header())
	switch {
	case !site.Hosts(h.options.Hosts).Trusts(r):
		h.tell(w, http.StatusForbidden, page{Notice: h.options.Words.Foreign})
	case !site.Screen(w, r):
	case r.Method == http.MethodGet:
		h.get(w, r)
	default:
		h.post(w, r)
	}
}

func (h *Handler) get(w http.ResponseWriter, r *http.Request) {
	words, key := &h.options.Words, h.options.Key(r)
	v, standing := h.places.Find(w, r, key)
	switch standing {
	case site.Present:
		h.show(w, r, v)
	case site.Expired:
		h.tell(w, http.StatusOK, page{Notice: words.Expired, Again: true})
	case site.Restarted:
		h.tell(w, http.StatusOK, page{Notice: words.Restarted, Again: true})
	case site.Stranger:
		if v, ok := h.places.Admit(w, r, key, func() *visit { return h.begin(r.Context()) }); ok {
			h.show(w, r, v)
		} else {
			h.tell(w, http.StatusServiceUnavailable, page{Notice: words.Full, Link: words.Retry})
		}
	}
}

func (h *Handler) begin(request context.Context) *visit {
	v := &visit{settled: make(chan struct{})}
	v.ctx, v.cancel = context.WithCancel(context.WithoutCancel(request))
	h.running.Go(func() { v.run(h.play) })
	return v
}

func (h *Handler) show(w http.ResponseWriter, r *http.Request, v *visit) {
	words := &h.options.Words
	p, state := v.await(r.Context())
	switch state {
	case asking:
		h.ask(w, p, v.takeIgnored())
	case thinking:
		w.Header().Set("Refresh", "1")
		h.tell(w, http.StatusOK, page{Notice: words.Waiting, Link: words.Retry})
	case ended:
		h.tell(w, http.StatusOK, page{Notice: words.Ended, Again: true})
	case failed:
		h.tell(w, http.StatusOK, page{Notice: words.Failed, Again: true})
	}
}

// post hands a form to the game, and redirects to the page that says what came of it.
func (h *Handler) post(w http.ResponseWriter, r *http.Request) {
	words := &h.options.Words
	if status := site.ParseForm(w, r); status != http.StatusOK {
		h.tell(w, status, page{Notice: words.Unreadable, Link: words.Retry})
		return
	}
	key := h.options.Key(r)
	v, standing := h.places.Find(w, r, key)
	switch {
	case r.PostForm.Has("again"):
		if standing != site.Present || v.isOver() {
			h.places.Forget(w, r, key)
		}
	case standing == site.Stranger:
		h.tell(w, http.StatusForbidden, page{Notice: words.Unknown, Again: true})
		return
	case standing == site.Present:
		v.answer(r.PostForm)
	}
	w.Header().Set("Location", sameAddress(r))
	w.WriteHeader(http.StatusSeeOther)
}

// sameAddress returns a relative address of r's page. An absolute path could be wrong, because the
// caller's server may have stripped a prefix from it.
func sameAddress(r *http.Request) string {
	path, query, hasQuery := strings.Cut(r.RequestURI, "?")
	address := "./" + path[strings.LastIndexByte(path, '/')+1:]
	if hasQuery {
		return address + "?" + query
	}
	return address
}
