package play

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// result returns how a finished deal went. Each pair that went wrong is in one review.
func (s *boardScreen) result() *view.Box {
	g := s.game
	b := &view.Box{
		Heading: view.Message{Mood: view.Wrong, Text: words.YouLose},
		Lines:   []string{words.Outcome(g.Correct(), len(g.Questions()), g.Guesses())},
	}
	if g.Won() {
		b.Heading = view.Message{Mood: view.Win, Text: words.YouWin}
		b.Cheer = true
	}
	missed := g.Missed()
	mended := slices.DeleteFunc(g.Mistakes(), func(p deck.Pair) bool { return slices.Contains(missed, p) })
	b.Reviews = view.WithPairs(
		view.Review{Heading: words.PairsMissed, Pairs: missed},
		view.Review{Heading: words.PairsMended, Pairs: mended})
	b.Standing = s.standing()
	return b
}

func (s *boardScreen) showResult() {
	again := s.stage.Closing(words.PlayAgain, s.restarting(words.HowToMatch))
	s.offerAnother(s.result(), words.MatchNews(s.game, s.promptNews), words.AskAgain, again)
}

// showSettings edits the game's title, restart label and side. Save applies all three. If one is
// not valid, Save applies none and says why.
func (s *boardScreen) showSettings() {
	g := s.game
	title := &view.Field{Label: words.Title, Text: g.Title()}
	restartLabel := &view.Field{Label: words.RestartLabel, Text: g.ResetTitle()}
	side := &view.Setting{
		Name:   words.QuestionSide,
		Values: []string{match.Left: words.Left, match.Right: words.Right},
		At:     int(g.QuestionSide()),
	}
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
		s.stage.CloseBox()
	}
	s.stage.OpenBox(&view.Box{
		Heading:  view.Message{Mood: view.Note, Text: words.Settings},
		Fields:   []*view.Field{title, restartLabel},
		Settings: []*view.Setting{side},
		Actions:  []view.Action{s.stage.Closing(words.Cancel), {Label: words.Save, Do: save}},
	})
}
