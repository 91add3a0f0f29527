package home

import (
	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// A launch is a plan on its way to being played, here or on tablets.
type launch struct {
	setup.Plan
	onTablets bool
}

// begin starts l, or asks for what it lacks.
func (a *App) begin(l launch) error {
	switch {
	case l.Game == setup.Menu:
		a.showMenu()
		return nil
	case l.Game.NeedsList() && l.List == nil:
		a.showSubjects(l)
		return nil
	case l.onTablets:
		return a.serve(l.Plan)
	case l.Game == setup.Report:
		return a.showReport(l.Plan)
	}
	return play.Open(&a.stage, l.Plan, a.options(l.Plan))
}

// starter returns a function that starts a plan, here or on tablets, or says why it cannot.
func (a *App) starter(onTablets bool) func(setup.Plan) {
	return func(p setup.Plan) {
		if err := a.begin(launch{p, onTablets}); err != nil {
			a.stage.Refuse(words.CannotStart, words.Failure(err))
		}
	}
}

// options returns what a game is handed, when it is played at this computer.
func (a *App) options(p setup.Plan) play.Options {
	return play.Options{
		Name:        a.nameInTitle(p),
		Back:        play.ToMenu(a.showMenu),
		Leave:       a.Leave,
		OpenLesson:  a.openLesson,
		Standing:    StandingOf,
		Scores:      scores{a.Settings, p.Learner},
		KeepRules:   func(rules guessing.Rules) { a.rules[p.Game] = rules },
		Exit:        a.Quit,
		HasSettings: true,
		MayOverrule: true,
	}
}

func (a *App) openLesson(p setup.Plan) (*learn.Lesson, error) {
	lesson, err := OpenLesson(p, a.Settings)
	if err == nil {
		a.lessons = append(a.lessons, lesson)
	}
	return lesson, err
}

// nameInTitle returns the learner's name for a lesson's title. It returns "" if there is only one
// learner, or if the game keeps no record.
func (a *App) nameInTitle(p setup.Plan) string {
	if p.Game.Teaches() && a.hasSeveralLearners() {
		return words.LearnerName(p.Learner)
	}
	return ""
}

// scores are one learner's [play.Scores], which are kept in the settings.
type scores struct {
	store   *settings.Store
	learner string
}

func (s scores) Best(c play.Contest) int { return s.store.Best(s.learner, settings.Contest(c)) }

func (s scores) Add(c play.Contest, score int) {
	s.store.AddScore(s.learner, settings.Contest(c), score)
}
