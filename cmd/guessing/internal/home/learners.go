package app

import (
	"errors"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/names"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// hasLearners reports whether the player can choose a learner. A record that is
// named on the command line has only one.
func (a *App) hasLearners() bool { return a.Player == Owner && a.home.Record == "" }

func (a *App) hasSeveralLearners() bool { return a.hasLearners() && a.Settings.Learners() != nil }

// learnerTool names the learner on the menu, once there is more than one.
func (a *App) learnerTool() Action {
	label := words.Learners
	if a.hasSeveralLearners() {
		label = words.LearnerName(a.home.Learner)
	}
	return Action{Label: label, Icon: PersonIcon, Do: a.showLearners}
}

// showLearners asks who is learning.
func (a *App) showLearners() {
	body := &Menu{Question: words.WhoLearns}
	for _, name := range append([]string{""}, a.Settings.Learners()...) {
		learner := Action{Label: words.LearnerName(name), Icon: PersonIcon, Do: func() { a.switchTo(name) }}
		if name == a.home.Learner {
			learner.Chosen = true
			learner.About = words.LearningNow
		}
		body.Games = append(body.Games, learner)
	}
	body.More = []Action{{Label: words.AddLearner, About: words.AboutLearner, Icon: PersonIcon, Do: a.askForLearner}}
	if a.hasSeveralLearners() {
		body.More = append(body.More, Action{Label: words.RemoveLearner, Icon: StopIcon, Do: a.showLearnersToRemove})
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
	a.openBox(&Box{
		Heading: Message{Note, words.NewLearner},
		Fields:  []*Field{field},
		Actions: []Action{a.closing(words.Cancel), {Label: words.Add, Do: add}},
	})
}

// showLearnersToRemove offers every learner but the first.
func (a *App) showLearnersToRemove() {
	body := &Menu{Question: words.WhoToRemove}
	for _, name := range a.Settings.Learners() {
		body.Games = append(body.Games, Action{Label: name, Icon: PersonIcon, Do: func() { a.askToRemoveLearner(name) }})
	}
	back := &Action{Label: words.Back, Do: a.showLearners}
	a.show(&menu{View: View{Icon: PersonIcon, Title: words.ProgramName, Back: back, Body: body}})
}

func (a *App) askToRemoveLearner(name string) {
	remove := func() {
		a.Settings.RemoveLearner(name)
		if a.home.Learner == name {
			a.home.Learner = ""
		}
		a.showLearners()
	}
	a.openBox(&Box{
		Heading: Message{Warning, words.AskRemove(name)},
		Lines:   []string{words.AboutRemovingLearner},
		Actions: []Action{a.closing(words.Remove, remove), a.closing(words.Cancel)},
	})
}

func nameField() *Field { return &Field{Label: words.NameField(names.Longest)} }

// takeName returns the name in f, or gives f its problem.
func takeName(f *Field) (name string, ok bool) {
	name, err := names.Clean(f.Text)
	if errors.Is(err, names.ErrBlank) {
		f.Problem = words.NameMissing
	} else if err != nil {
		f.Problem = words.NameTooLong(names.Longest)
	}
	return name, err == nil
}
