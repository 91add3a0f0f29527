package match

import "slices"

// A GuessEvent tells of a question being picked.
type GuessEvent struct {
	Count int  // the guesses of this deal, with this one
	Warn  bool // this is guess [Options.WarnAt]
	Last  bool // this is guess [Options.Limit], which can still win
}

// OnGuess has [Game.Select] call listener for every guess, until remove is called.
//
// Hooks of every kind run at once, in the order in which they were added. They
// may use the Game, and add and remove hooks. A nil hook is ignored.
func (g *Game) OnGuess(listener func(GuessEvent)) (remove func()) {
	return g.onGuess.add(listener)
}

// VetoResetTitle lets veto refuse a change by [Game.SetResetTitle], by
// returning an error, until remove is called.
func (g *Game) VetoResetTitle(veto func(from, to string) error) (remove func()) {
	return g.vetoes.add(veto)
}

// OnResetTitle has [Game.SetResetTitle] call listener after every change, until
// remove is called.
func (g *Game) OnResetTitle(listener func(from, to string)) (remove func()) {
	return g.onResetTitle.add(listener)
}

type hook interface {
	func(GuessEvent) | func(from, to string) | func(from, to string) error
}

// hooks holds pointers because functions cannot be compared.
type hooks[F hook] []*F

func (h *hooks[F]) add(f F) (remove func()) {
	*h = append(*h, &f)
	return func() {
		f = nil // for a call of all that is under way
		*h = slices.DeleteFunc(slices.Clone(*h), func(p *F) bool { return p == &f })
	}
}

func (h *hooks[F]) all(yield func(F) bool) {
	for _, f := range *h {
		if *f != nil && !yield(*f) {
			return
		}
	}
}
