package web

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/guessing/guessing"
)

// visitors are the games of a Handler, within its limits.
type visitors struct {
	play func(context.Context, guessing.Dialog) error
	most int
	idle time.Duration

	running sync.WaitGroup
	mu      sync.Mutex
	byID    map[string]*visit
	closed  bool
}

func newVisitors(play func(context.Context, guessing.Dialog) error, most int, idle time.Duration) *visitors {
	return &visitors{play: play, most: most, idle: idle, byID: map[string]*visit{}}
}

// find returns nil if there is no such game, and otherwise keeps it from expiring.
func (vs *visitors) find(id string) *visit {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v := vs.byID[id]
	if v != nil {
		v.seen = time.Now()
	}
	return v
}

// admit starts a game, or returns nil if every place has one in play.
func (vs *visitors) admit() *visit {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.closed || len(vs.byID) >= vs.most && !vs.makeRoom() {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	v := &visit{id: rand.Text(), ctx: ctx, cancel: cancel, seen: time.Now(), settled: make(chan struct{})}
	v.timer = time.AfterFunc(vs.idle, func() { vs.expire(v) })
	vs.byID[v.id] = v
	vs.running.Go(func() { v.run(vs.play) })
	return v
}

// makeRoom drops the stalest game that is over or has had no answer, so that
// requests which never play cannot use up the places.
func (vs *visitors) makeRoom() bool {
	var stalest *visit
	for _, v := range vs.byID {
		if (stalest == nil || v.seen.Before(stalest.seen)) && !v.isInPlay() {
			stalest = v
		}
	}
	if stalest != nil {
		vs.drop(stalest)
	}
	return stalest != nil
}

func (vs *visitors) expire(v *visit) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if left := vs.idle - time.Since(v.seen); left > 0 && v.ctx.Err() == nil {
		v.timer.Reset(left)
	} else {
		vs.drop(v)
	}
}

func (vs *visitors) drop(v *visit) {
	delete(vs.byID, v.id)
	v.timer.Stop()
	v.cancel()
}

func (vs *visitors) close() {
	vs.mu.Lock()
	vs.closed = true
	for _, v := range vs.byID {
		vs.drop(v)
	}
	vs.mu.Unlock()
	vs.running.Wait()
}
