package app

import (
	"cmp"
	"errors"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// learnerTool names the learner on the menu, once there is more than one.
func (a *App) learnerTool() Action {
	label := words.Learners
	if a.Settings.Learners() != nil {
		label = cmp.Or(a.home.Learner, words.FirstLearner)
	}
	return Action{Label: label, Icon: PersonIcon, Do: a.showLearners}
}

func (a *App) showLearners() {
	body := &Menu{Question: words.WhoLearns, More: []Action{{Label: words.AddLearner, About: words.AboutLearner, Icon: PersonIcon, Do: a.askForLearner}}}
	for _, name := range append([]string{""}, a.Settings.Learners()...) {
		body.Games = append(body.Games, Action{Label: cmp.Or(name, words.FirstLearner), Icon: PersonIcon, Do: func() { a.switchTo(name) }})
	}
	a.show(&menu{View: View{Icon: PersonIcon, Title: words.ProgramName, Back: toMenu(a.showMenu), Body: body}})
}

func (a *App) switchTo(learner string) {
	a.home.Learner = learner
	a.showMenu()
}

func (a *App) askForLearner() {
	field := nameField()
	add := func() {
		if name, ok := takeName(field); ok {
			a.switchTo(a.Settings.AddLearner(name))
		}
	}
	a.openBox(&Box{Heading: Message{Note, words.NewLearner}, Fields: []*Field{field}, Actions: []Action{a.closing(words.Cancel), {Label: words.Add, Do: add}}})
}

func nameField() *Field { return &Field{Label: words.NameField(setup.LongestName)} }

// takeName returns the name in f, or gives f its problem.
func takeName(f *Field) (name string, ok bool) {
	name, err := setup.CleanName(f.Text)
	if errors.Is(err, setup.ErrNoName) {
		f.Problem = words.NameMissing
	} else if err != nil {
		f.Problem = words.NameTooLong(setup.LongestName)
	}
	return name, err == nil
}
