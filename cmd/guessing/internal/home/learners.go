package home

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// hasLearners reports whether the player can choose a learner. They cannot if a record is named on
// the command line.
func (a *App) hasLearners() bool { return a.base.Record == "" }

func (a *App) hasSeveralLearners() bool { return a.hasLearners() && a.Settings.Learners() != nil }

// learnerTool names the learner on the menu, once there is more than one.
func (a *App) learnerTool() view.Action {
	label := words.Learners
	if a.hasSeveralLearners() {
		label = words.LearnerName(a.base.Learner)
	}
	return view.Action{Label: label, Icon: view.PersonIcon, Do: a.showLearners}
}

// showLearners asks who is learning.
func (a *App) showLearners() {
	body := &view.Menu{Question: words.WhoLearns}
	for _, name := range append([]string{""}, a.Settings.Learners()...) {
		learner := view.Action{Label: words.LearnerName(name), Icon: view.PersonIcon, Do: func() { a.switchTo(name) }}
		if name == a.base.Learner {
			learner.Chosen = true
			learner.About = words.LearningNow
		}
		body.Games = append(body.Games, learner)
	}
	add := view.Action{Label: words.AddLearner, About: words.AboutLearner, Icon: view.PersonIcon, Do: a.askForLearner}
	body.More = []view.Action{add}
	if a.hasSeveralLearners() {
		remove := view.Action{Label: words.RemoveLearner, Icon: view.StopIcon, Do: a.showLearnersToRemove}
		body.More = append(body.More, remove)
	}
	a.showSubmenu(view.PersonIcon, words.ProgramName, body)
}

// addLearner adds a learner, unless one has this name already. It returns the name as the settings
// spell it.
func (a *App) addLearner(name string) string {
	if isFirstLearner(name, a.Settings) {
		return ""
	}
	return a.Settings.AddLearner(name)
}

// isFirstLearner reports whether name is what the screens call the first learner. If the settings
// have another learner of that name, the name means that learner, so that their record stays in
// reach.
func isFirstLearner(name string, store *settings.Store) bool {
	isSame := func(other string) bool { return names.Key(other) == names.Key(name) }
	return isSame(words.LearnerName("")) && !slices.ContainsFunc(store.Learners(), isSame)
}

func (a *App) switchTo(learner string) {
	a.base.Learner = learner
	a.showMenu()
}

func (a *App) askForLearner() {
	field := new(names.Field())
	add := func() {
		if name, ok := names.Take(field); ok {
			a.switchTo(a.addLearner(name))
		}
	}
	a.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.NewLearner},
		Fields:  []*view.Field{field},
		Actions: []view.Action{a.stage.Closing(words.Cancel), {Label: words.Add, Do: add}},
	})
}

// showLearnersToRemove offers every learner but the first.
func (a *App) showLearnersToRemove() {
	body := &view.Menu{Question: words.WhoToRemove}
	for _, name := range a.Settings.Learners() {
		ask := func() { a.askToRemoveLearner(name) }
		body.Games = append(body.Games, view.Action{Label: name, Icon: view.PersonIcon, Do: ask})
	}
	back := &view.Action{Label: words.Back, Do: a.showLearners}
	a.stage.Show(&view.Still{Icon: view.PersonIcon, Title: words.ProgramName, Back: back, Body: body})
}

func (a *App) askToRemoveLearner(name string) {
	remove := func() {
		a.Settings.RemoveLearner(name)
		if a.base.Learner == name {
			a.base.Learner = ""
		}
		a.showLearners()
	}
	a.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskRemove(name)},
		Lines:   []string{words.AboutRemovingLearner},
		Actions: []view.Action{a.stage.Closing(words.Remove, remove), a.stage.Closing(words.Cancel)},
	})
}
