package app

// A Dialog has only text. This file puts the views' own words into prompts.

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
)

// InOneLine sets figures side by side, each after its name.
func InOneLine(figures []Figure) string {
	var parts []string
	for _, f := range figures {
		parts = append(parts, words.Labelled(f.Name, f.Value))
	}
	return strings.Join(parts, "    ")
}

// Text returns what b says, without its fields, question and actions.
func (b *Box) Text() string {
	lines := []string{strings.TrimSpace(b.Heading.Text + "  " + words.Lines(b.Lines...)), InOneLine(b.Figures)}
	if b.Heading.Mood == Failure { // the reasons for a refusal run on
		lines[0] = strings.Join(append([]string{b.Heading.Text}, b.Lines...), " ")
	}
	for _, review := range b.Reviews {
		lines = append(lines, words.PairsUnder(review.Heading, review.Pairs, review.Remarks...))
	}
	return words.Lines(append(lines, b.Standing.Text())...)
}

// prompts words the Match Game, with the news first.
func (s *boardScreen) prompts() match.Messages {
	status := func() string { return words.Lines(InOneLine(s.figures()), words.GuessWarning(s.game)) }
	return match.Messages{
		Question: func(g *match.Game, news match.News) string {
			var standing string
			if g.Guesses() == 0 {
				standing = s.app.standing(s.plan, s.lesson).Text()
			}
			var why string
			if _, required := g.Required(); required {
				why = words.ThisOneNext
			}
			return words.Lines(words.MatchNews(s.game, news), s.app.alert().Text, standing, status(), why, words.PickQuestion)
		},
		Answer: func(g *match.Game) string {
			picked, _ := g.Selected()
			return words.Lines(status(), words.PickAnswer(g.Questions()[picked].Text))
		},
		Again: func(_ *match.Game, news match.News) string {
			return words.Lines(words.MatchNews(s.game, news), s.app.alert().Text, s.result().Text(), words.AskAgain)
		},
		Restart: func(g *match.Game) string { return words.Lines(words.MatchesAtStake(g.Correct()), words.AskRestart) },
	}
}
