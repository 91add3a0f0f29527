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
	"crypto/rand"
	"net/http"
	"strings"
	"time"

	"github.com/guessing/guessing"
)

// Options shape a Handler. A zero field takes its default.
type Options struct {
	// Title heads every page. By default it is "Guessing Game".
	Title string
	// Numeric asks a phone for a keyboard of digits, which may have no minus.
	Numeric bool
	// Words replace the few that are the pages' own.
	Words Words

	// Visitors is the most games in play: 2,000 by default. A further visitor is
	// refused. A game that has had no answer yet gives way to one.
	Visitors int
	// Idle is how long a game waits for a request before its context is done:
	// an hour by default.
	Idle time.Duration
	// Hosts are the names, with no port, under which a request may arrive on
	// loopback, as from a proxy. Localhost and IP addresses always may. Any other
	// is refused, or a site could point a name of its own here and read the pages.
	Hosts []string
}

// A Handler serves a game to each visitor, at whatever path it is mounted on.
// A post may have 16 KiB.
//
// Make one with [New]. It is safe for concurrent use.
type Handler struct {
	options  Options
	cookie   string // its own name, as cookies do not tell ports or mounts apart
	visitors *visitors
}

// New returns a Handler that calls play, in a goroutine of its own, for each
// visitor. Play should return when its context is done. If it panics, or returns
// an error other than [guessing.ErrCanceled], the visitor is told that the game
// failed, and not why: report that from play itself.
func New(play func(context.Context, guessing.Dialog) error, o Options) *Handler {
	o.Title = cmp.Or(o.Title, "Guessing Game")
	o.Words = o.Words.orEnglish()
	if o.Visitors <= 0 {
		o.Visitors = 2000
	}
	if o.Idle <= 0 {
		o.Idle = time.Hour
	}
	return &Handler{options: o, cookie: "game-" + rand.Text()[:8], visitors: newVisitors(play, o.Visitors, o.Idle)}
}

// Close ends the context of every game, waits for them to return, and refuses
// later visitors.
func (h *Handler) Close() { h.visitors.close() }

// ServeHTTP shows the visitor's prompt for a GET, and takes the answer from a POST.
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setHeaders(w.Header())
	switch {
	case !h.trusts(r):
		h.tell(w, http.StatusForbidden, page{Notice: h.options.Words.Foreign})
	case strings.HasSuffix(r.URL.Path, "/favicon.ico"):
		http.NotFound(w, r) // its cookie could replace the page's
	case r.Method == http.MethodGet:
		h.get(w, r)
	case r.Method == http.MethodPost:
		h.post(w, r)
	case r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD, POST")
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
}

func (h *Handler) get(w http.ResponseWriter, r *http.Request) {
	words := &h.options.Words
	v, known := h.visitor(r)
	if !known {
		if v = h.visitors.admit(); v == nil {
			w.Header().Set("Retry-After", "60")
			h.tell(w, http.StatusServiceUnavailable, page{Notice: words.Full, Link: words.Retry})
			return
		}
		h.setCookie(w, r, v.id)
	}
	if v == nil {
		h.tell(w, http.StatusOK, page{Notice: words.Expired, Again: true})
		return
	}
	switch p, state := v.await(r.Context()); state {
	case asking:
		h.ask(w, p)
	case thinking:
		w.Header().Set("Refresh", "1")
		h.tell(w, http.StatusOK, page{Notice: words.Waiting, Link: words.Retry})
	case ended:
		h.tell(w, http.StatusOK, page{Notice: words.Ended, Again: true})
	case failed:
		h.tell(w, http.StatusOK, page{Notice: words.Failed, Again: true})
	}
}

// post passes over what does not answer the prompt that is open, as a stale
// page's form does. The redirect then shows that prompt.
func (h *Handler) post(w http.ResponseWriter, r *http.Request) {
	words := &h.options.Words
	if status := parseForm(w, r); status != http.StatusOK {
		h.tell(w, status, page{Notice: words.Unreadable, Link: words.Retry})
		return
	}
	switch v, known := h.visitor(r); {
	case r.PostForm.Has("again"):
		if v == nil || v.isOver() {
			h.setCookie(w, r, "")
		}
	case !known:
		h.tell(w, http.StatusForbidden, page{Notice: words.Unknown, Again: true})
		return
	case v != nil:
		v.answer(r.PostForm)
	}
	w.Header().Set("Location", sameAddress(r))
	w.WriteHeader(http.StatusSeeOther)
}

// visitor returns the game of r's cookie, or nil. It is known if r has the
// cookie at all, so a known visitor's game may have expired.
func (h *Handler) visitor(r *http.Request) (v *visit, known bool) {
	cookie, err := r.Cookie(h.cookie)
	if err != nil || cookie.Value == "" {
		return nil, false
	}
	return h.visitors.find(cookie.Value), true
}

// setCookie removes the cookie for no id.
func (h *Handler) setCookie(w http.ResponseWriter, r *http.Request, id string) {
	cookie := http.Cookie{Name: h.cookie, Value: id, Path: "/", HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode}
	if id == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, &cookie)
}

// sameAddress refers to r's page relatively, as the caller's server may have
// stripped a prefix from its path.
func sameAddress(r *http.Request) string {
	path, query, hasQuery := strings.Cut(r.RequestURI, "?")
	address := "./" + path[strings.LastIndexByte(path, '/')+1:]
	if hasQuery {
		return address + "?" + query
	}
	return address
}
