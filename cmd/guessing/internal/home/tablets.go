package home

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Serve is [App.Start] for a plan that is to be played on tablets. The App ends with that lesson.
func (a *App) Serve(p setup.Plan) error {
	a.base = p.Home()
	a.servesOnly = true
	return a.serve(p)
}

// serve serves p until the lesson is stopped, or the App is closed.
func (a *App) serve(p setup.Plan) error {
	o := classroom.Options{
		Pages:        a.Pages,
		Address:      a.Address,
		Memory:       a.Settings,
		KeepsResults: a.Results != "",
		ResultsFile:  a.Results,
		Stopped:      a.afterLesson,
		Saving:       a.Saving,
	}
	if a.ResultsFolders != nil {
		o.ResultsFolder = a.ResultsFolders[0]
		o.KeepsResults = o.KeepsResults || p.List != nil && !a.ResultsOnlyIfNamed
	}
	lesson, err := classroom.Start(a.ctx, &a.stage, p, o)
	if err == nil {
		a.classes = append(a.classes, lesson)
	}
	return err
}

// afterLesson tells where the results of a lesson that has been stopped are.
func (a *App) afterLesson(lesson *classroom.Lesson) {
	if a.servesOnly {
		a.end()
		return
	}
	a.showMenu()
	switch {
	case lesson.Results() == "":
	case lesson.Err() != nil:
		a.stage.Refuse(words.LessonOver, words.ResultsUnsaved(lesson.Err()))
	default:
		a.offerResults(lesson.Results(), lesson.Moves())
	}
}

// MovedResults returns lines that say which results were written to another file. It is for a
// program that ends with its lesson, and so has no screen left on which to say it.
func (a *App) MovedResults() []string {
	var lines []string
	for _, lesson := range a.classes {
		lines = append(lines, lesson.Moves()...)
	}
	return lines
}
