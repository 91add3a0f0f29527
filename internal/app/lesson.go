package app

import (
	"cmp"
	"slices"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match/learn"
)

// openLesson returns the lesson of p, and watches over its record.
func (a *App) openLesson(p setup.Plan) (*learn.Lesson, error) {
	lesson, err := p.Lesson()
	if err == nil {
		a.lessons = append(a.lessons, lesson)
	}
	return lesson, err
}

// titleOf returns the icon and the title of what p plays, with the name of whoever is learning.
func (a *App) titleOf(p setup.Plan) (Icon, string) {
	icon, title := heading(p)
	name := p.Learner
	switch {
	case a.pupil != nil:
		name = a.pupil.Name()
	case !p.Game.Teaches():
		return icon, title
	case name == "" && a.Player == Owner && p.Record == "" && a.Settings.Learners() != nil:
		name = words.FirstLearner
	}
	if name == "" {
		return icon, title
	}
	return icon, words.WithRemark(title, name)
}

// standingLines says where a lesson has got to, with the counts of the way that it
// is being played first. The lesson may be nil.
func (a *App) standingLines(lesson *learn.Lesson, inWriting bool) []string {
	if lesson == nil {
		return nil
	}
	overall, written := lesson.Standing(), lesson.WrittenStanding()
	own, lines := overall, []string{words.Standing(overall), words.WrittenStanding(written)}
	switch begun := written.Learned+written.Learning > 0; {
	case a.Player == Guest: // whose lesson has no tomorrow
		met := overall.Learned + overall.Learning
		return []string{words.Met(met, met+overall.New)}
	case inWriting:
		own, lines = written, []string{lines[1], lines[0]}
	case a.Player == Script && !begun:
		lines = lines[:1]
	}
	if own.Due+own.New == 0 {
		lines = append(lines, words.ComeBack(own.NextIn))
	}
	if n := lesson.Unreadable(); n > 0 {
		lines = append(lines, words.Unreadable(n))
	}
	return lines
}

// Hardest returns the pairs of a lesson that have gone wrong most often.
func Hardest(lesson *learn.Lesson) []learn.Tally {
	const most = 10
	tallies := slices.DeleteFunc(lesson.Tallies(), func(t learn.Tally) bool { return t.Wrong == 0 })
	slices.SortStableFunc(tallies, func(a, b learn.Tally) int { return cmp.Or(b.Wrong-a.Wrong, a.Right-b.Right) })
	return tallies[:min(len(tallies), most)]
}

// showReport tells where the learner stands with p's list, in front of the screen that asked.
func (a *App) showReport(p setup.Plan) error {
	lesson, err := p.Lesson()
	if err != nil {
		return err
	}
	_, title := a.titleOf(p)
	b := &Box{Heading: Message{Note, words.Labelled(title, p.List.Name)}, Lines: a.standingLines(lesson, false), Actions: []Action{a.closing(words.Close)}}
	hardest := Review{Heading: words.Hardest}
	for _, t := range Hardest(lesson) {
		hardest.Pairs = append(hardest.Pairs, t.Pair)
	}
	if hardest.Pairs != nil {
		b.Reviews = []Review{hardest}
	}
	a.openBox(b)
	return nil
}
