package home

import (
	"cmp"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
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

// A HardPair is the tally of a pair, with how often a typed answer was nearly right before it was right.
type HardPair struct {
	learn.Tally
	Nearly int
}

// Hardest returns the pairs of p's lesson that were most often not right at the first try.
func Hardest(p setup.Plan, lesson *learn.Lesson, store *settings.Store) ([]HardPair, error) {
	const most = 10
	record, err := recordOf(p, store)
	if err != nil {
		return nil, err
	}
	nearly, err := countNearly(record)
	if err != nil {
		return nil, err
	}
	var hard []HardPair
	for _, t := range lesson.Tallies() {
		if t.Wrong+nearly[t.Pair] > 0 {
			hard = append(hard, HardPair{Tally: t, Nearly: nearly[t.Pair]})
		}
	}
	slices.SortStableFunc(hard, func(a, b HardPair) int {
		return cmp.Or(b.Wrong+b.Nearly-a.Wrong-a.Nearly, b.Wrong-a.Wrong, a.Right-b.Right)
	})
	return hard[:min(len(hard), most)], nil
}

// countNearly counts each pair's tries that were nearly right. A record does not have these tries,
// but they show as a corrected answer with no wrong one before it.
func countNearly(record learn.Record) (map[deck.Pair]int, error) {
	nearly := map[deck.Pair]int{}
	wasWrong := map[deck.Pair]bool{}
	for a, err := range record.Answers() {
		if err != nil {
			return nil, err
		}
		if a.Written && a.Outcome == learn.Corrected && !wasWrong[a.Pair] {
			nearly[a.Pair]++
		}
		wasWrong[a.Pair] = a.Outcome == learn.Wrong
	}
	return nearly, nil
}

// showReport tells where the learner stands with p's list, in front of the screen that asked.
func (a *App) showReport(p setup.Plan) error {
	lesson, err := OpenLesson(p, a.Settings)
	if err != nil {
		return err
	}
	hard, err := Hardest(p, lesson, a.Settings)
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
	for _, t := range hard {
		hardest.Pairs = append(hardest.Pairs, t.Pair)
		remark := words.WrongAndRight(t.Wrong, t.Right)
		if t.Nearly > 0 {
			remark += ", " + words.AtSecondTry(t.Nearly)
		}
		hardest.Remarks = append(hardest.Remarks, remark)
	}
	b.Reviews = view.WithPairs(hardest)
	a.stage.OpenBox(b)
	return nil
}
