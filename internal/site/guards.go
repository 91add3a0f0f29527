// Package site has the code that frontends/web shares with the command's pages. It keeps a game for
// each visitor, guards against other sites and oversized posts, and has the common CSS.
package site

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	maxPost     = 16 << 10
	maxPostTime = 30 * time.Second
)

var sameOrigin http.CrossOriginProtection

// Hosts are the names, with no port, under which a site is served.
type Hosts []string

func (h Hosts) has(name string) bool {
	return name != "" && slices.ContainsFunc(h, func(allowed string) bool { return strings.EqualFold(name, allowed) })
}

// Trusts reports whether r is safe to answer: no other site has sent it, or could read the answer.
func (h Hosts) Trusts(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if sameOrigin.Check(r) != nil && !h.isFromProxy(r, name) {
		return false
	}
	// Another site could point a name of its own at loopback, and then read the pages.
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !ok || !local.IP.IsLoopback() {
		return true
	}
	_, err := netip.ParseAddr(name)
	return err == nil || strings.EqualFold(name, "localhost") || h.has(name)
}

// isFromProxy reports whether r comes from a page under one of the hosts h, through a proxy that
// has changed the request's Host to name. Over plain HTTP a browser sends Origin but not
// Sec-Fetch-Site, and behind such a proxy Origin differs from Host.
func (h Hosts) isFromProxy(r *http.Request, name string) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || r.Header.Get("Sec-Fetch-Site") != "" || !h.has(origin.Hostname()) {
		return false
	}
	if asked := r.Header.Get("X-Forwarded-Host"); asked != "" {
		return strings.EqualFold(asked, origin.Host)
	}
	return !strings.EqualFold(name, origin.Hostname()) // the same name on another port is another site
}

// Screen answers the requests that must not begin a game, such as HEAD or the request for an icon.
// It reports whether r is a GET or a POST that the caller still has to answer.
func Screen(w http.ResponseWriter, r *http.Request) bool {
	switch {
	case strings.HasSuffix(r.URL.Path, "/favicon.ico"):
		http.NotFound(w, r)
	case r.Method == http.MethodGet || r.Method == http.MethodPost:
		return true
	case r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD, POST")
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
	return false
}

// ParseForm fills r.PostForm within the limits, and returns the status.
func ParseForm(w http.ResponseWriter, r *http.Request) int {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(maxPostTime)) // not every server has deadlines
	r.Body = http.MaxBytesReader(w, r.Body, maxPost)
	err := r.ParseForm()
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case err != nil:
		return http.StatusBadRequest
	}
	return http.StatusOK
}
