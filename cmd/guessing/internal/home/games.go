package app

import (
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// openLesson returns the lesson of p. A guest's lesson leaves nothing on this computer.
func (a *App) openLesson(p setup.Plan) (*learn.Lesson, error) {
	switch {
	case a.pupil != nil:
		return p.Lesson(a.pupil.seat)
	case a.Player == Guest:
		return p.Lesson(nil)
	}
	return a.lessons.Open(p, a.Settings)
}

// titleOf returns the icon and the title of what p plays, with the name of whoever is playing.
func (a *App) titleOf(p setup.Plan) (Icon, string) {
	icon, title := heading(p)
	return icon, a.withName(title, p)
}

// withName adds the name of the pupil or the learner to a title, where it could be in doubt.
func (a *App) withName(title string, p setup.Plan) string {
	switch {
	case a.pupil != nil && a.pupil.seat.Name() != "":
		return words.WithRemark(title, a.pupil.seat.Name())
	case p.Game.Teaches() && a.hasSeveralLearners():
		return words.WithRemark(title, words.LearnerName(p.Learner))
	}
	return title
}
