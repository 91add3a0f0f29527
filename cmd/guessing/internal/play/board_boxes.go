package app

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// result returns how a finished deal went. Each pair that went wrong is in one review.
func (s *boardScreen) result() *Box {
	g := s.game
	b := &Box{Heading: Message{Wrong, words.YouLose}, Lines: []string{words.Outcome(g.Correct(), len(g.Questions()), g.Guesses())}}
	if g.Won() {
		b.Heading = Message{Win, words.YouWin}
		b.Cheer = true
	}
	missed := g.Missed()
	mended := slices.DeleteFunc(g.Mistakes(), func(p deck.Pair) bool { return slices.Contains(missed, p) })
	b.Reviews = withPairs(Review{Heading: words.PairsMissed, Pairs: missed}, Review{Heading: words.PairsMended, Pairs: mended})
	b.Standing = s.app.standing(s.plan, s.lesson)
	return b
}

func (s *boardScreen) showResult() {
	b := s.result()
	b.IsResult = true
	b.Actions = []Action{s.app.closing(words.Close), s.app.closing(words.PlayAgain, s.restarting(words.HowToMatch))}
	s.app.openBox(b)
}

// showSettings edits the game's three properties. Save applies all of them or,
// saying why, none.
func (s *boardScreen) showSettings() {
	g := s.game
	title := &Field{Label: words.Title, Text: g.Title()}
	restartLabel := &Field{Label: words.RestartLabel, Text: g.ResetTitle()}
	side := &Setting{Name: words.QuestionSide, Values: []string{match.Left: words.Left, match.Right: words.Right}, At: int(g.QuestionSide())}
	side.Choose = func(to int) { side.At, side.Problem = to, "" }
	save := func() {
		before := g.QuestionSide()
		if g.SetQuestionSide(match.Side(side.At)) != nil {
			side.Problem = words.AnswerFirst
			return
		}
		if err := g.SetResetTitle(restartLabel.Text); err != nil {
			_ = g.SetQuestionSide(before) // the side was valid before, so this cannot fail
			restartLabel.Problem = words.Failure(err)
			return
		}
		g.SetTitle(title.Text)
		s.app.closeBox()
	}
	s.app.openBox(&Box{
		Heading: Message{Note, words.Settings}, Fields: []*Field{title, restartLabel}, Settings: []*Setting{side},
		Actions: []Action{s.app.closing(words.Cancel), {Label: words.Save, Do: save}},
	})
}
