package app

// A Dialog has only text. This file puts the views' own words into prompts.

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match"
)

// Lines joins the texts that are not empty, each on a line of its own.
func Lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), "\n")
}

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
	lines := []string{strings.TrimSpace(b.Heading.Text + "  " + Lines(b.Lines...)), InOneLine(b.Figures)}
	if b.Heading.Mood == Failure { // the reasons for a refusal run on
		lines[0] = strings.Join(append([]string{b.Heading.Text}, b.Lines...), " ")
	}
	for _, review := range b.Reviews {
		lines = append(lines, review.Heading+":")
		for _, pair := range review.Pairs {
			lines = append(lines, "  "+words.Pair(pair))
		}
	}
	return Lines(lines...)
}

// prompts words the Match Game, with the news first.
func (s *boardScreen) prompts() match.Messages {
	status := func() string { return Lines(InOneLine(s.figures()), s.warning().Text) }
	return match.Messages{
		Question: func(g *match.Game, news match.News) string {
			var standing string
			if g.Guesses() == 0 {
				standing = Lines(s.app.standingLines(s.lesson, false)...)
			}
			var why string
			if _, required := g.Required(); required {
				why = words.ThisOneNext
			}
			return Lines(s.newsLine(news), s.app.alert().Text, standing, status(), why, words.PickQuestion)
		},
		Answer: func(g *match.Game) string {
			picked, _ := g.Selected()
			return Lines(status(), words.PickAnswer(g.Questions()[picked].Text))
		},
		Again: func(_ *match.Game, news match.News) string {
			return Lines(s.newsLine(news), s.app.alert().Text, s.result().Text(), Lines(s.app.standingLines(s.lesson, false)...), words.AskAgain)
		},
		Restart: func(g *match.Game) string { return Lines(words.MatchesAtStake(g.Correct()), words.AskRestart) },
	}
}

func (s *boardScreen) newsLine(news match.News) string {
	switch turn := news.Answered; {
	case news.Restarted:
		return words.Redealt
	case turn == nil:
		return ""
	case turn.Correct:
		return words.Ticked(words.Together(turn.Question, turn.Answer))
	case s.game.AlsoRight(*turn):
		return words.AlsoRight(turn.Question, turn.Answer)
	default:
		return words.CrossedApart(turn.Question, turn.Answer)
	}
}
