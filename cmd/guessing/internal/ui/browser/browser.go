// Package browser draws the app as pages of plain forms. They work by themselves, and
// page.js makes them smoother on a tablet.
package browser

import (
	"net/http"
	"time"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/site"
)

// Pages serve an App of their own to each browser. They are safe for concurrent use.
type Pages struct {
	// Ended, if set, is called once a visitor has been shown the page after Quit.
	Ended func()

	hosts  site.Hosts
	newApp func(app.Later) *app.App
	places *site.Places[*visit]
	losses *losses
}

// New returns Pages for a class. They get each App, started, from newApp. On
// loopback they answer under the name host, as well as under localhost.
func New(host string, newApp func(app.Later) *app.App) *Pages {
	return newPages(host, site.UsualIdle, newApp)
}

// NewForOwner returns Pages for the person at this computer. Their App may be
// serving a lesson, so it is kept for far longer than a pupil's.
func NewForOwner(newApp func(app.Later) *app.App) *Pages {
	return newPages("", 7*24*time.Hour, newApp)
}

func newPages(host string, idle time.Duration, newApp func(app.Later) *app.App) *Pages {
	return &Pages{hosts: site.Hosts{host}, newApp: newApp, places: site.NewPlaces[*visit](site.UsualVisitors, idle), losses: new(losses)}
}

// Close ends every game. It returns an error if any visitor's answers are lost.
func (ps *Pages) Close() error {
	ps.places.Close()
	return ps.losses.wait()
}

// ServeHTTP draws the visitor's App for a GET, and runs one of its actions for a POST.
func (ps *Pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	look().SetHeaders(w.Header())
	switch {
	case !ps.hosts.Trusts(r):
		tell(w, http.StatusForbidden, words.Foreign)
	case !site.Screen(w, r):
	case r.URL.Path != "/":
		toGame(w)
	case r.Method == http.MethodGet:
		ps.get(w, r)
	default:
		ps.post(w, r)
	}
}

func (ps *Pages) get(w http.ResponseWriter, r *http.Request) {
	v, standing := ps.places.Find(w, r, "")
	if standing != site.Present {
		var admitted bool
		v, admitted = ps.places.Admit(w, r, "", func() *visit { return &visit{pages: ps} })
		if !admitted {
			tell(w, http.StatusServiceUnavailable, words.Full)
			return
		}
	}
	v.draw(w, map[site.Standing]string{site.Expired: words.Expired, site.Restarted: words.Restarted}[standing])
}

func (ps *Pages) post(w http.ResponseWriter, r *http.Request) {
	if status := site.ParseForm(w, r); status != http.StatusOK {
		tell(w, status, words.Garbled)
		return
	}
	v, standing := ps.places.Find(w, r, "")
	switch {
	case standing == site.Stranger:
		tell(w, http.StatusForbidden, words.NoCookie)
	case standing == site.Present && v.act(r.PostForm):
		v.draw(w, "") // with no redirect, as the server may be gone before the next request
		if ps.Ended != nil {
			ps.Ended()
		}
	default:
		toGame(w)
	}
}

func toGame(w http.ResponseWriter) {
	w.Header().Set("Location", "/")
	w.WriteHeader(http.StatusSeeOther)
}
