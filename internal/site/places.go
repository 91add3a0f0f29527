package site

import (
	"crypto/rand"
	"sync"
	"time"
)

// A Game is what a visitor has at their place.
type Game interface {
	// InPlay reports whether the visitor has begun to play, and has not finished.
	InPlay() bool
	// End is called once, when the game loses its place. It must not call Places.
	End()
}

// The usual limits of Places.
const (
	UsualVisitors = 2000
	UsualIdle     = time.Hour
)

// Places keep a game for each visitor, who is known by a cookie. They are safe
// for concurrent use.
type Places[G Game] struct {
	most int
	idle time.Duration
	run  string // tells the cookies of this server from those of an earlier one

	mu     sync.Mutex
	byID   map[placeID]*place[G]
	closed bool
}

// A placeID is the id in a browser's cookies, and the key of one of its games.
type placeID struct{ browser, key string }

type place[G Game] struct {
	game    G
	id      placeID
	timer   *time.Timer
	seen    time.Time
	renewed time.Time // when its cookie was last sent
}

// NewPlaces returns Places for at most the given number of games. A game ends when it has had no
// request for the time idle.
func NewPlaces[G Game](most int, idle time.Duration) *Places[G] {
	return &Places[G]{most: most, idle: idle, run: rand.Text()[:8], byID: map[placeID]*place[G]{}}
}

// admit calls begin for a new game, or returns nil if every place has one in play.
func (ps *Places[G]) admit(id placeID, begin func() G) *place[G] {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if p := ps.byID[id]; p != nil {
		return p // another tab of the browser was quicker
	}
	if ps.closed || len(ps.byID) >= ps.most && !ps.makeRoom() {
		return nil
	}
	p := &place[G]{game: begin(), id: id, seen: time.Now(), renewed: time.Now()}
	p.timer = time.AfterFunc(ps.idle, func() { ps.expire(p) })
	ps.byID[p.id] = p
	return p
}

// makeRoom ends the game that has gone longest without a request, among those that are not in play.
// Visitors who never play thus cannot use up the places.
func (ps *Places[G]) makeRoom() bool {
	var stalest *place[G]
	for _, p := range ps.byID {
		if (stalest == nil || p.seen.Before(stalest.seen)) && !p.game.InPlay() {
			stalest = p
		}
	}
	if stalest != nil {
		ps.drop(stalest)
	}
	return stalest != nil
}

func (ps *Places[G]) expire(p *place[G]) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	left := ps.idle - time.Since(p.seen)
	switch {
	case ps.byID[p.id] != p: // the place was dropped while the timer fired
	case left > 0:
		p.timer.Reset(left)
	default:
		ps.drop(p)
	}
}

func (ps *Places[G]) drop(p *place[G]) {
	delete(ps.byID, p.id)
	p.timer.Stop()
	p.game.End()
}

// Close ends every game, and refuses later visitors.
func (ps *Places[G]) Close() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.closed = true
	for _, p := range ps.byID {
		ps.drop(p)
	}
}
