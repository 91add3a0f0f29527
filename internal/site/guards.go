package web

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

func setHeaders(h http.Header) {
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Content-Security-Policy", contentPolicy())
	h.Set("Cache-Control", "no-store") // so that Back shows the prompt that is open
	h.Set("X-Content-Type-Options", "nosniff")
	// With no-referrer, a post over plain HTTP would not name its origin.
	h.Set("Referrer-Policy", "same-origin")
}

// trusts reports whether r is no other site's doing.
func (h *Handler) trusts(r *http.Request) bool {
	if sameOrigin.Check(r) != nil {
		return false
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !ok || !local.IP.IsLoopback() {
		return true
	}
	name := (&url.URL{Host: r.Host}).Hostname()
	isName := func(allowed string) bool { return strings.EqualFold(name, allowed) }
	_, err := netip.ParseAddr(name)
	return err == nil || isName("localhost") || slices.ContainsFunc(h.options.Hosts, isName)
}

// parseForm fills r.PostForm within the limits, and returns the status.
func parseForm(w http.ResponseWriter, r *http.Request) int {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(maxPostTime)) // not every server has deadlines
	r.Body = http.MaxBytesReader(w, r.Body, maxPost)
	switch err := r.ParseForm(); {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case err != nil:
		return http.StatusBadRequest
	}
	return http.StatusOK
}
