package site

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A Standing is what a request's cookies say about its visitor.
type Standing int

// The things that cookies can say about a visitor.
const (
	Stranger  Standing = iota // has no cookie for this address
	Present                   // has a game
	Expired                   // had a game, which has lost its place
	Restarted                 // had a game on an earlier server at this address
)

const (
	// A cookie outlasts its game by cookieGrace, so that the visitor can be told that the game has
	// expired. With this margin, it is enough to renew the cookie once in every renewEvery.
	cookieGrace = time.Hour
	renewEvery  = time.Minute

	// A browser keeps a limited number of cookies for a site, and the games must not push out the
	// site's other cookies. Deleting an old cookie loses no game, because all of a browser's
	// cookies hold the same id. It loses only the notice that a game has expired.
	mostCookies  = 10
	cookiePrefix = "game-"
)

// Find returns the game that r's browser has under key, and keeps it from expiring.
func (ps *Places[G]) Find(w http.ResponseWriter, r *http.Request, key string) (game G, s Standing) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	// Any cookie may hold the game, as it may have begun at another path.
	for _, cookie := range r.Cookies() {
		p := ps.byID[placeID{cookie.Value, key}]
		if p == nil {
			continue
		}
		p.seen = time.Now()
		if p.seen.Sub(p.renewed) >= renewEvery {
			p.renewed = p.seen
			setCookie(w, r, cookie.Name, cookie.Value, ps.cookieLife())
		}
		return p.game, Present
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
	browser := ps.run + "." + rand.Text()
	held := ps.ownCookies(r)
	if len(held) > 0 {
		browser = held[0].Value
	}
	p := ps.admit(placeID{browser, key}, begin)
	if p == nil {
		w.Header().Set("Retry-After", "60")
		return game, false
	}
	for ; len(held) >= mostCookies; held = held[1:] {
		setCookie(w, r, held[0].Name, "", -time.Second)
	}
	setCookie(w, r, cookieName(r, key), browser, ps.cookieLife())
	return p.game, true
}

// ownCookies returns the cookies of r that ps has set. Browsers send the oldest first.
func (ps *Places[G]) ownCookies(r *http.Request) []*http.Cookie {
	return slices.DeleteFunc(r.Cookies(), func(c *http.Cookie) bool {
		return !strings.HasPrefix(c.Name, cookiePrefix) || !strings.HasPrefix(c.Value, ps.run+".")
	})
}

// Forget ends any game that r's browser has under key, and makes it a stranger.
func (ps *Places[G]) Forget(w http.ResponseWriter, r *http.Request, key string) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for _, cookie := range r.Cookies() {
		if p := ps.byID[placeID{cookie.Value, key}]; p != nil {
			ps.drop(p)
		}
	}
	setCookie(w, r, cookieName(r, key), "", -time.Second)
}

// cookieLife is at most a year, as browsers keep no cookie much longer.
func (ps *Places[G]) cookieLife() time.Duration { return min(ps.idle, 365*24*time.Hour) + cookieGrace }

// cookieName derives a cookie's name from the page's address. Cookies do not tell ports apart, so
// the name has to. The name is not random, because a server that is restarted at the same address
// must recognise its old cookie.
func cookieName(r *http.Request, key string) string {
	sum := sha256.Sum256([]byte(r.Header.Get("X-Forwarded-Host") + " " + r.Host + " " + r.RequestURI + " " + key))
	return cookiePrefix + hex.EncodeToString(sum[:6])
}

func setCookie(w http.ResponseWriter, r *http.Request, name, value string, lasts time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lasts / time.Second),
		HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode,
	})
}
