package match

import (
	"fmt"
	"slices"
	"strings"
)

// Messages replace the wording of [Play]. Besides their text, Play shows only the cards and
// [Game.ResetTitle]. For a field that is nil, the function from [English] is used. The functions
// should read the Game and not change it.
type Messages struct {
	// Question returns the prompt above the questions.
	Question func(g *Game, news News) string
	// Answer returns the prompt above the answers to the [Game.Selected] question.
	Answer func(g *Game) string
	// Again returns the prompt that tells the result of a finished deal and offers another deal.
	Again func(g *Game, news News) string
	// Restart returns a yes-or-no question, which Play asks before a restart would throw matches
	// away. If Restart is nil, as it is in English, Play restarts without asking.
	Restart func(g *Game) string
}

// News is what the player has just done. It is zero at the first prompt.
type News struct {
	Answered  *Turn // the guess just completed, or nil
	Restarted bool
}

// English returns the default wording. Your own Messages can call its functions, and add to their
// text.
func English() Messages {
	return Messages{Question: questionInEnglish, Answer: answerInEnglish, Again: againInEnglish}
}

func (m Messages) orEnglish() Messages {
	if m.Question == nil {
		m.Question = questionInEnglish
	}
	if m.Answer == nil {
		m.Answer = answerInEnglish
	}
	if m.Again == nil {
		m.Again = againInEnglish
	}
	return m
}

func questionInEnglish(g *Game, news News) string {
	return status(g, news) + "Pick a question:"
}

func answerInEnglish(g *Game) string {
	prompt := status(g, News{}) + "Pick the answer to: "
	if i, ok := g.Selected(); ok {
		prompt += g.questions[i].Text
	}
	return prompt
}

func againInEnglish(g *Game, news News) string {
	if g.Won() {
		return status(g, news) + "You win!  Every pair is matched.\nPlay again?"
	}
	lines := []string{"Sorry, you lose!  The pairs you missed:"}
	for _, pair := range g.Missed() {
		lines = append(lines, "  "+pair.Question+" — "+pair.Answer)
	}
	return status(g, news) + strings.Join(lines, "\n") + "\nPlay again?"
}

// status is the lines above every prompt: the title, the tallies, the news and any warning.
func status(g *Game, news News) string {
	guesses := fmt.Sprintf("Guesses: %d of %d", g.Guesses(), g.Limit())
	correct := fmt.Sprintf("Correct: %d of %d", g.Correct(), len(g.questions))
	tallies := guesses + "    " + correct
	lines := []string{g.Title(), tallies, newsInEnglish(g, news), warningInEnglish(g)}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return strings.Join(lines, "\n") + "\n"
}

func newsInEnglish(g *Game, news News) string {
	turn := news.Answered
	switch {
	case news.Restarted:
		return "The cards have been dealt afresh."
	case turn == nil:
		return ""
	case turn.Correct:
		return "Correct!  “" + turn.Question + "” goes with “" + turn.Answer + "”."
	case g.AlsoRight(*turn):
		return "“" + turn.Answer + "” is right too, but here “" + turn.Question + "” has another partner."
	}
	return "Wrong!  “" + turn.Question + "” does not go with “" + turn.Answer + "”."
}

func warningInEnglish(g *Game) string {
	left := g.Limit() - g.Guesses()
	_, midQuestion := g.Selected()
	switch {
	case g.Warning() == NoWarning:
		return ""
	case g.Warning() == LastGuess:
		return "Warning: this is your last guess!"
	case midQuestion:
		return fmt.Sprintf("Warning: only %d more after this guess.", left)
	}
	return fmt.Sprintf("Warning: only %d guesses left.", left)
}
