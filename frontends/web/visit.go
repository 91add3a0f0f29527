package web

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/guessing/guessing"
)

// A state is what a game is doing.
type state int

const (
	thinking state = iota // between prompts
	asking
	ended
	failed
)

// A visit is one visitor's game. It is the state that the game's goroutine shares with the
// requests.
type visit struct {
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	state   state
	prompt  *prompt       // while asking
	settled chan struct{} // closed when the game stops thinking
	taken   url.Values    // the last form that answered a prompt, or nil
	ignored bool          // a form has answered nothing, and the visitor has not been told
}

func (v *visit) run(play func(context.Context, guessing.Dialog) error) {
	outcome := failed
	defer func() {
		_ = recover() // as in net/http, a panic in one game must not end the program
		v.settle(outcome, nil)
	}()
	if err := play(v.ctx, dialog{v}); err == nil || errors.Is(err, guessing.ErrCanceled) {
		outcome = ended
	}
}

// settle wakes the requests that wait for something to show.
func (v *visit) settle(to state, p *prompt) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.state == thinking {
		close(v.settled)
	}
	v.state, v.prompt = to, p
}

// withdraw takes p off the page, if it is still there. No form can answer p afterwards.
func (v *visit) withdraw(p *prompt) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.prompt == p {
		v.think()
	}
}

func (v *visit) think() { v.state, v.prompt, v.settled = thinking, nil, make(chan struct{}) }

// await gives a game that is thinking a moment to ask or to end.
func (v *visit) await(ctx context.Context) (*prompt, state) {
	const patience = 3 * time.Second
	v.mu.Lock()
	settled := v.settled
	v.mu.Unlock()
	select {
	case <-settled:
	case <-ctx.Done():
	case <-time.After(patience):
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.prompt, v.state
}

// answer hands the game a form that answers its prompt, and ignores any other.
func (v *visit) answer(form url.Values) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if p := v.prompt; p != nil {
		if r, ok := p.read(form); ok {
			v.think()
			v.taken, v.ignored = form, false
			p.reply <- r // the channel has room for one reply
			return
		}
	}
	// A double tap sends the same form twice, and that answer did count.
	v.ignored = v.ignored || !maps.EqualFunc(form, v.taken, slices.Equal)
}

// takeIgnored reports whether a form has been ignored since it was last called.
func (v *visit) takeIgnored() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	ignored := v.ignored
	v.ignored = false
	return ignored
}

func (v *visit) isOver() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.state >= ended
}

// InPlay and End make a visit a [site.Game].
func (v *visit) InPlay() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.taken != nil && v.state < ended
}

func (v *visit) End() { v.cancel() }
