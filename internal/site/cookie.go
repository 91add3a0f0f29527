package site

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"
)

// A Standing is what a request's cookies say about its visitor.
type Standing int

// The standings.
const (
	Stranger  Standing = iota // has no cookie for this address
	Present                   // has a game
	Expired                   // had a game, which has lost its place
	Restarted                 // had a game on an earlier server at this address
)

const (
	// A cookie outlasts its game by cookieGrace, so that the visitor can be told
	// what became of it. That also lets it be renewed only now and then.
	cookieGrace = time.Hour
	renewEvery  = time.Minute
)

// Find returns the game that r's browser has under key, and keeps it from expiring.
func (ps *Places[G]) Find(w http.ResponseWriter, r *http.Request, key string) (game G, s Standing) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	// Any cookie may hold the game, as it may have begun at another path.
	for _, cookie := range r.Cookies() {
		if p := ps.byID[cookie.Value]; p != nil && p.key == key {
			if p.seen = time.Now(); p.seen.Sub(p.renewed) >= renewEvery {
				p.renewed = p.seen
				setCookie(w, r, cookie.Name, p.id, ps.cookieLife())
			}
			return p.game, Present
		}
	}
	cookie, err := r.Cookie(cookieName(r, key))
	if err != nil || cookie.Value == "" {
		return game, Stranger
	}
	if run, _, ok := strings.Cut(cookie.Value, "."); ok && run != ps.run {
		return game, Restarted
	}
	return game, Expired
}

// Admit gives r's browser the game that begin returns. It fails, and does not
// call begin, if every place has a game in play.
func (ps *Places[G]) Admit(w http.ResponseWriter, r *http.Request, key string, begin func() G) (game G, ok bool) {
	p := ps.admit(key, begin)
	if p == nil {
		w.Header().Set("Retry-After", "60")
		return game, false
	}
	setCookie(w, r, cookieName(r, key), p.id, ps.cookieLife())
	return p.game, true
}

// Forget ends any game that r's browser has under key, and makes it a stranger.
func (ps *Places[G]) Forget(w http.ResponseWriter, r *http.Request, key string) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	own := cookieName(r, key)
	for _, cookie := range r.Cookies() {
		p := ps.byID[cookie.Value]
		if p != nil && p.key == key {
			ps.drop(p)
		} else if cookie.Name != own {
			continue
		}
		setCookie(w, r, cookie.Name, "", -time.Second)
	}
}

// cookieLife is at most a year, as browsers keep no cookie much longer.
func (ps *Places[G]) cookieLife() time.Duration { return min(ps.idle, 365*24*time.Hour) + cookieGrace }

// cookieName comes from the address, as cookies do not tell ports apart, and a
// server that is restarted there must know its old cookie.
func cookieName(r *http.Request, key string) string {
	sum := sha256.Sum256([]byte(r.Header.Get("X-Forwarded-Host") + " " + r.Host + " " + r.RequestURI + " " + key))
	return "game-" + hex.EncodeToString(sum[:6])
}

func setCookie(w http.ResponseWriter, r *http.Request, name, value string, lasts time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lasts / time.Second),
		HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode,
	})
}
