// Package browser draws a [view.App] as pages of plain forms. The pages work with no script. If
// scripts are on, page.js swaps pages without a reload, which keeps a tablet's keyboard open.
package browser

import (
	"net/http"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/site"
)

// Pages serve an App of their own to each browser of a class. They are safe for concurrent use.
type Pages struct {
	hosts  site.Hosts
	newApp func() view.App
	places *site.Places[*visit]
}

// New returns Pages that get each App from newApp. On loopback they answer under the
// name host, as well as under localhost.
func New(host string, newApp func() view.App) *Pages {
	places := site.NewPlaces[*visit](site.UsualVisitors, site.UsualIdle)
	return &Pages{hosts: site.Hosts{host}, newApp: newApp, places: places}
}

// Close ends every game.
func (ps *Pages) Close() { ps.places.Close() }

// ServeHTTP draws the visitor's App for a GET, and runs one of its actions for a POST.
func (ps *Pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !passesGuards(w, r, ps.hosts) {
		return
	}
	isMove := r.Method == http.MethodPost
	v, standing := ps.places.Find(w, r, "")
	if isMove && standing == site.Stranger {
		tell(w, http.StatusForbidden, words.NoCookie)
		return
	}
	if standing != site.Present {
		var admitted bool
		v, admitted = ps.places.Admit(w, r, "", func() *visit {
			return &visit{newApp: ps.newApp, remark: whyANewGame(standing, isMove)}
		})
		if !admitted {
			tell(w, http.StatusServiceUnavailable, words.Full)
			return
		}
	}
	v.serve(w, r)
}

// whyANewGame returns what to tell a browser that has no game. A restart of the program is
// mentioned only to a player who has just made a move.
func whyANewGame(standing site.Standing, isMove bool) string {
	switch {
	case standing == site.Expired:
		return words.Expired
	case standing == site.Restarted && isMove:
		return words.Restarted
	}
	return ""
}

// passesGuards answers each request that must not reach an App. It reports whether the caller still
// has to answer r, which is then a GET, or a POST whose form has been read.
func passesGuards(w http.ResponseWriter, r *http.Request, hosts site.Hosts) bool {
	look().SetHeaders(w.Header())
	switch {
	case !hosts.Trusts(r):
		tell(w, http.StatusForbidden, words.Foreign)
		return false
	case !site.Screen(w, r):
		return false
	case r.URL.Path != "/":
		redirect(w, "/")
		return false
	case r.Method == http.MethodGet:
		return true
	}
	status := site.ParseForm(w, r)
	if status != http.StatusOK {
		tell(w, status, words.Garbled)
	}
	return status == http.StatusOK
}

func redirect(w http.ResponseWriter, address string) {
	w.Header().Set("Location", address)
	w.WriteHeader(http.StatusSeeOther)
}
