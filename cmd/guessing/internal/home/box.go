package app

import "github.com/guessing/guessing/cmd/guessing/internal/view/words"

func (a *App) openBox(b *Box) {
	if b.Dismiss == nil {
		b.Dismiss = a.closeBox
	}
	b.Actions[len(b.Actions)-1].Main = true
	a.box = b
}

func (a *App) closeBox() { a.box = nil }

// closing returns an action that closes the box, and then runs the given functions.
func (a *App) closing(label string, then ...func()) Action {
	return Action{Label: label, Do: func() {
		a.closeBox()
		for _, do := range then {
			do()
		}
	}}
}

// confirm asks before an action that would throw something away. Enter cancels the action.
func (a *App) confirm(question, atStake, goAhead string, action func()) {
	a.openBox(&Box{
		Heading: Message{Warning, question}, Lines: []string{atStake},
		Actions: []Action{a.closing(goAhead, action), a.closing(words.KeepPlaying)},
	})
}

func (a *App) refuse(heading string, why ...string) {
	a.openBox(&Box{Heading: Message{Failure, heading}, Lines: why, Actions: []Action{a.closing(words.OK)}})
}

func (a *App) refuseAtStart(heading string, why ...string) {
	a.showMenu()
	a.openBox(&Box{
		Heading: Message{Failure, heading}, Lines: why, Question: words.AskMenu, No: a.Quit,
		Actions: []Action{a.closing(words.Exit, a.Quit), a.closing(words.GoToMenu)},
	})
}
