package home

import (
	"cmp"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// StandingOf returns where a learner is with the lesson of p.
func StandingOf(p setup.Plan, lesson *learn.Lesson) *view.Standing {
	overall := lesson.Standing()
	written := lesson.WrittenStanding()
	s := &view.Standing{
		Bars:    []view.Bar{barOf(words.Matching, overall), barOf(words.Writing, written)},
		Remarks: []string{words.DirectionOfLesson(p.Reverse, p.FirstPair().Question)},
	}
	played := overall
	if p.Game == setup.Write || p.Game == setup.Test {
		played = written
	}
	if played.Due+played.New == 0 {
		s.Remarks = append(s.Remarks, words.ComeBack(played.NextIn))
	}
	if n := lesson.Unreadable(); n > 0 {
		s.Remarks = append(s.Remarks, words.Unreadable(n))
	}
	return s
}

func barOf(name string, s learn.Standing) view.Bar {
	return view.Bar{
		Name:  name,
		Done:  s.Learned,
		Begun: s.Learning,
		All:   s.Learned + s.Learning + s.New,
		Text:  words.HowMuchIsLearned(s),
	}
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
	lesson, err := OpenLesson(p, a.Settings)
	if err != nil {
		return err
	}
	title := words.WithRemark(words.Report, a.nameInTitle(p))
	b := &view.Box{
		Heading:  view.Message{Mood: view.Note, Text: words.Labelled(title, p.List.Title())},
		Standing: StandingOf(p, lesson),
		Actions:  []view.Action{a.stage.Closing(words.Close)},
	}
	hardest := view.Review{Heading: words.Hardest}
	for _, t := range Hardest(lesson) {
		hardest.Pairs = append(hardest.Pairs, t.Pair)
		hardest.Remarks = append(hardest.Remarks, words.WrongAndRight(t.Wrong, t.Right))
	}
	b.Reviews = view.WithPairs(hardest)
	a.stage.OpenBox(b)
	return nil
}
