package app

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/class"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// newGuest returns the App of one tablet, which tells c how it gets on. A class
// that keeps results asks for a name first. There may be no class.
func (a *App) newGuest(p setup.Plan, c *class.Class) *App {
	guest := New(a.ctx, Host{Player: Guest})
	guest.home, guest.class = p, c
	if c != nil && c.Path() != "" {
		guest.askName(words.AboutName)
	} else {
		_ = guest.Start(p) // p has been tried, and the guest is shown any failure
	}
	return guest
}

func (a *App) askName(why string) {
	field := nameField()
	join := func() {
		if name, ok := takeName(field); ok {
			a.pupil = a.class.Join(name)
			_ = a.Start(a.home) // the guest is shown any failure
		}
	}
	m := &menu{View: View{Body: new(Menu)}}
	m.Icon, m.Title = heading(a.home)
	a.pupil = nil
	a.show(m)
	a.openBox(&Box{Heading: Message{Note, words.AskName}, Lines: []string{why}, Fields: []*Field{field}, Actions: []Action{{Label: words.Join, Do: join}}})
}

// player returns the guest as a pupil. One who was asked for no name joins at the first move.
func (a *App) player() *class.Pupil {
	if a.pupil == nil {
		a.pupil = a.class.Join(words.Tablet)
	}
	return a.pupil
}

// giveUpGame tells the class that any game in progress is being left for another.
func (a *App) giveUpGame() {
	if a.pupil != nil {
		a.pupil.GiveUp()
	}
}

// newResult returns that of a game of p which has not ended.
func newResult(p setup.Plan, guesses int) class.Game {
	g := class.Game{Kind: string(p.Game), Outcome: class.Unfinished, Guesses: guesses}
	if p.List != nil {
		g.List = words.WithUnits(p.List.Name, p.List.Options.Units)
	}
	return g
}

func outcomeOf(state guessing.State, won bool) class.Outcome {
	switch {
	case won:
		return class.Won
	case state == guessing.Finished:
		return class.Lost
	}
	return class.Unfinished
}

// reportNumbers tells the class, if any, of a guess.
func (a *App) reportNumbers(p setup.Plan, g *guessing.Game) {
	if a.class == nil {
		return
	}
	result := newResult(p, len(g.Turns()))
	if result.Questions, result.Outcome = 1, outcomeOf(g.State(), g.Won()); g.Won() && result.Guesses == 1 {
		result.Right = 1
	}
	a.player().Play(result)
}

// followMatch tells the class, if any, of each move of g.
func (a *App) followMatch(p setup.Plan, g *match.Game) {
	if a.class == nil {
		return
	}
	g.OnGuess(func(match.GuessEvent) { a.player().Play(matchResult(p, g)) })
	g.OnAnswer(func(t match.Turn) {
		if t.Correct {
			a.player().Meet(deck.Pair{Question: t.Question, Answer: t.Answer}, true)
		}
		for _, pair := range append(g.Mistakes(), g.Missed()...) {
			a.player().Meet(pair, false)
		}
		a.player().Play(matchResult(p, g))
	})
}

func matchResult(p setup.Plan, g *match.Game) class.Game {
	result, mistakes := newResult(p, g.Guesses()), g.Mistakes()
	for _, card := range g.Questions() {
		if result.Questions++; !card.Matched || slices.ContainsFunc(mistakes, func(m deck.Pair) bool { return m.Question == card.Text }) {
			result.Missed = append(result.Missed, card.Text)
		}
	}
	result.Outcome, result.Right = outcomeOf(g.State(), g.Won()), result.Questions-len(result.Missed)
	return result
}

// followWriting tells the class, if any, of each answer in w.
func (a *App) followWriting(p setup.Plan, w *learn.Writing) {
	if a.class == nil {
		return
	}
	answers, round := 0, p
	w.OnAnswer = func(t learn.Try) {
		answers++
		result := newResult(round, answers)
		result.Right, _, result.Questions = w.Score()
		for _, pair := range w.Missed() {
			result.Missed = append(result.Missed, pair.Question)
		}
		if _, asking := w.Question(); !asking {
			result.Outcome, answers, round = class.Finished, 0, p
		}
		if w.OffersPractice() {
			round = p.With(setup.Write) // or the practice would pass for a second test
		}
		a.player().Meet(t.Pair, t.Verdict == learn.Accepted)
		a.player().Play(result)
	}
}
