package browser

import (
	"crypto/rand"
	"net/http"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// OwnerPages show one App to every browser that reaches them, so serve them on loopback
// alone. A second browser then finds the same game, or the same lesson on tablets, as the
// first. They are safe for concurrent use.
type OwnerPages struct {
	// Ended, if set, is called once the page after Quit has been sent.
	Ended func()

	visit visit
}

// NewForOwner returns the pages of the App that start returns. It calls start at once.
func NewForOwner(start func(view.Later) view.App) *OwnerPages {
	ps := &OwnerPages{visit: visit{isShared: true, tokenPrefix: rand.Text()}}
	ps.visit.mu.Lock()
	defer ps.visit.mu.Unlock()
	ps.visit.app = start(ps.visit.later)
	return ps
}

// Close returns once the pages have let go of the App, which the caller may then close.
func (ps *OwnerPages) Close() {
	ps.visit.End()
	ps.visit.mu.Lock()
	defer ps.visit.mu.Unlock()
	ps.visit.app = nil
}

// ServeHTTP draws the App for a GET, and runs one of its actions for a POST.
func (ps *OwnerPages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !passesGuards(w, r, nil) {
		return
	}
	if ended := ps.visit.serve(w, r); ended && ps.Ended != nil {
		ps.Ended()
	}
}
