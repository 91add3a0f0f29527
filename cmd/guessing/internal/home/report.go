package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// A Standing shows where a learner is with a list.
type Standing struct {
	Bars    []Bar
	Remarks []string
}

// A Bar shows how much of something is done, and how much more is begun.
type Bar struct {
	Name             string
	Done, Begun, All int
	Text             string // says the same in words
}

// StandingOf returns where a learner is with the lesson of p.
func StandingOf(p setup.Plan, lesson *learn.Lesson) *Standing {
	overall := lesson.Standing()
	written := lesson.WrittenStanding()
	s := &Standing{
		Bars:    []Bar{barOf(words.Matching, overall), barOf(words.Writing, written)},
		Remarks: []string{words.DirectionOfLesson(p.Reverse)},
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

func barOf(name string, s learn.Standing) Bar {
	return Bar{Name: name, Done: s.Learned, Begun: s.Learning, All: s.Learned + s.Learning + s.New, Text: words.HowMuchIsLearned(s)}
}

// standing is [StandingOf] for this App's player. It returns nil for a game that has no lesson.
func (a *App) standing(p setup.Plan, lesson *learn.Lesson) *Standing {
	switch {
	case lesson == nil:
		return nil
	case a.pupil != nil: // a pupil's lesson has no tomorrow
		return &Standing{Remarks: []string{words.Met(a.pupil.seat.WordsMet(), len(p.List.Deck.Pairs))}}
	}
	return StandingOf(p, lesson)
}

// Text returns s for a screen that has only text. A nil Standing has none.
func (s *Standing) Text() string {
	const barLength = 20
	if s == nil {
		return ""
	}
	var lines []string
	for _, bar := range s.Bars {
		lines = append(lines, bar.Drawn(barLength)+" "+words.Labelled(bar.Name, bar.Text))
	}
	return words.Lines(append(lines, s.Remarks...)...)
}

// Drawn returns the bar in so many characters, between brackets.
func (b Bar) Drawn(length int) string {
	done := length * b.Done / max(b.All, 1)
	begun := length * (b.Done + b.Begun) / max(b.All, 1)
	return "[" + strings.Repeat("█", done) + strings.Repeat("▒", begun-done) + strings.Repeat("·", length-begun) + "]"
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
	lesson, err := a.lessons.Open(p, a.Settings)
	if err != nil {
		return err
	}
	defer a.lessons.Save() // saving also lets go of the lesson
	_, title := a.titleOf(p)
	b := &Box{
		Heading:  Message{Note, words.Labelled(title, p.List.Title())},
		Standing: StandingOf(p, lesson),
		Actions:  []Action{a.closing(words.Close)},
	}
	hardest := Review{Heading: words.Hardest}
	for _, t := range Hardest(lesson) {
		hardest.Pairs = append(hardest.Pairs, t.Pair)
		hardest.Remarks = append(hardest.Remarks, words.WrongAndRight(t.Wrong, t.Right))
	}
	b.Reviews = withPairs(hardest)
	a.openBox(b)
	return nil
}
