package play

import (
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
)

// A screen that has only prompts plays the board as two lists by turns: the questions, and then the answers.

// prompt asks for the next card, with the news of the last guess first.
func (s *boardScreen) prompt(b *view.Board) string {
	g := s.game
	status := words.Lines(view.InOneLine(b.Figures), b.Warning.Text)
	if picked, ok := g.Selected(); ok {
		return words.Lines(status, words.PickAnswer(g.Questions()[picked].Text))
	}
	var why string
	if _, isRequired := g.Required(); isRequired {
		why = words.ThisOneNext
	}
	return words.Lines(words.MatchNews(g, s.promptNews), b.Standing.Text(), status, why, words.PickQuestion)
}

// choices returns what may be picked at the prompt.
func (s *boardScreen) choices(questions, answers []match.Card, restart view.Action) []view.Action {
	if _, midQuestion := s.game.Selected(); midQuestion {
		return unmatched(answers, s.pickAnswer)
	}
	if i, isRequired := s.game.Required(); isRequired {
		return []view.Action{{Label: questions[i].Text, Do: func() { s.pickQuestion(i) }}, restart}
	}
	return append(unmatched(questions, s.pickQuestion), restart)
}

// unmatched returns an action for each card that is still in play.
func unmatched(cards []match.Card, pick func(index int)) []view.Action {
	var actions []view.Action
	for i, card := range cards {
		if !card.Matched {
			actions = append(actions, view.Action{Label: card.Text, Do: func() { pick(i) }})
		}
	}
	return actions
}
