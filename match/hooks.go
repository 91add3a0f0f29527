package match

import (
	"slices"

	"github.com/guessing/guessing/match/deck"
)

// A GuessEvent tells of a question being picked.
type GuessEvent struct {
	Count int  // the guesses of this deal, with this one
	Warn  bool // this is guess [Options.WarnAt]
	Last  bool // this is guess [Options.Limit], which can still win
}

// A Result tells how a deal ended. Each field has the value of the Game's method of the same name.
type Result struct {
	Won              bool
	Guesses          int
	Mistakes, Missed []deck.Pair
}

// OnGuess has [Game.Select] call listener for every guess, until remove is called.
//
// Hooks of every kind run in the order in which they were added. They may use the Game, and add and
// remove hooks. A nil hook is ignored.
//
// Listeners hear of changes in the order in which the changes happened. If a listener changes the
// Game, the other listeners first hear of the earlier change.
func (g *Game) OnGuess(listener func(GuessEvent)) (remove func()) {
	return g.onGuess.add(listener)
}

// OnAnswer has [Game.Answer] call listener for every completed guess, until
// remove is called.
func (g *Game) OnAnswer(listener func(Turn)) (remove func()) {
	return g.onAnswer.add(listener)
}

// OnFinish has [Game.Answer] call listener when a deal is won or lost, until
// remove is called.
func (g *Game) OnFinish(listener func(Result)) (remove func()) {
	return g.onFinish.add(listener)
}

// VetoResetTitle lets veto refuse a change by [Game.SetResetTitle], by
// returning an error, until remove is called.
func (g *Game) VetoResetTitle(veto func(from, to string) error) (remove func()) {
	return g.vetoes.add(veto)
}

// OnResetTitle has [Game.SetResetTitle] call listener after every change, until
// remove is called.
func (g *Game) OnResetTitle(listener func(from, to string)) (remove func()) {
	if listener == nil {
		return func() {}
	}
	return g.onResetTitle.add(func(c change) { listener(c.from, c.to) })
}

type change struct{ from, to string }

type event interface {
	GuessEvent | Turn | Result | change
}

type hook interface {
	func(GuessEvent) | func(Turn) | func(Result) | func(change) | func(from, to string) error
}

type hooks struct {
	vetoes       hookList[func(from, to string) error]
	onResetTitle hookList[func(change)]
	onGuess      hookList[func(GuessEvent)]
	onAnswer     hookList[func(Turn)]
	onFinish     hookList[func(Result)]

	undelivered []func() // oldest first
	delivering  bool
}

// announce queues a call of each listener with e. The calls are made by deliver.
func announce[E event](h *hooks, listeners []*func(E), e E) {
	for _, listener := range listeners {
		h.undelivered = append(h.undelivered, func() {
			if *listener != nil {
				(*listener)(e)
			}
		})
	}
}

// deliver empties the queue, unless a call further up the stack is doing that.
func (h *hooks) deliver() {
	if h.delivering {
		return
	}
	h.delivering = true
	defer func() { h.delivering, h.undelivered = false, nil }() // also if a listener panics
	for len(h.undelivered) > 0 {
		next := h.undelivered[0]
		h.undelivered = h.undelivered[1:]
		next()
	}
}

// A hookList holds pointers because functions cannot be compared.
type hookList[F hook] []*F

func (h *hookList[F]) add(f F) (remove func()) {
	*h = append(*h, &f)
	return func() {
		f = nil // so that queued calls are skipped too
		*h = slices.DeleteFunc(slices.Clone(*h), func(p *F) bool { return p == &f })
	}
}

func (h hookList[F]) all(yield func(F) bool) {
	for _, f := range h {
		if *f != nil && !yield(*f) {
			return
		}
	}
}
