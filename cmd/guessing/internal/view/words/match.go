package words

import (
	"fmt"
	"runtime"

	"github.com/guessing/guessing/match"
)

// The Match Game.
const (
	Questions     = "Questions"
	Answers       = "Answers"
	Correct       = "Correct"
	HowToMatch    = "Pick a question, then its answer."
	PickQuestion  = "Pick a question:"
	QuestionFirst = "Pick a question first."
	AnswerFirst   = "Answer the picked question first."
	Redealt       = "The cards have been dealt afresh."
	YouLose       = "Sorry, you lose!"
	PairsMissed   = "The pairs you missed"
	PairsMended   = "The pairs that went wrong at first"
	AskRestart    = "Restart anyway?"
	RestartAnyway = "Restart anyway"

	// What a screen reader says of a card, where others see an icon.
	IsPicked  = "picked"
	IsMatched = "matched"
	WasWrong  = "wrong"

	Settings     = "Settings"
	Title        = "Title"
	RestartLabel = "Restart label"
	QuestionSide = "Side of the questions"
	Left         = "Left"
	Right        = "Right"
)

// PickAnswer asks for the answer to a question.
func PickAnswer(question string) string { return "Pick the answer to: " + question }

// Together tells of a match.
func Together(question, answer string) string {
	return "Correct!  “" + question + "” goes with “" + answer + "”."
}

// AlsoRight tells of a pair of the list that was not dealt.
func AlsoRight(question, answer string) string {
	return "That is right too! But here “" + question + "” has another partner than “" + answer + "”."
}

// Apart tells of a wrong guess.
func Apart(question, answer string) string { return "Wrong!  " + doesNotGo(question, answer) }

func doesNotGo(question, answer string) string {
	return "“" + question + "” does not go with “" + answer + "”."
}

// Ticked marks good news in a prompt, which has no colour or icon.
func Ticked(news string) string { return sign("✔", "√") + " " + news }

// MatchNews tells of the last move in a prompt, or returns "".
func MatchNews(g *match.Game, news match.News) string {
	turn := news.Answered
	switch {
	case news.Restarted:
		return Redealt
	case turn == nil:
		return ""
	case turn.Correct:
		return Ticked(Together(turn.Question, turn.Answer))
	case g.AlsoRight(*turn):
		return AlsoRight(turn.Question, turn.Answer)
	}
	crosses := sign("✘✘✘", "×××")
	return crosses + " WRONG " + crosses + "  " + doesNotGo(turn.Question, turn.Answer)
}

// sign returns the sign to use on this system. The console and pop-ups of Windows may have no font
// for the usual sign.
func sign(usual, onWindows string) string {
	if runtime.GOOS == "windows" {
		return onWindows
	}
	return usual
}

// GuessWarning warns of the limit on guesses, or returns "" while that is far off.
func GuessWarning(g *match.Game) string {
	left := g.Limit() - g.Guesses()
	_, midQuestion := g.Selected()
	switch {
	case g.Warning() == match.NoWarning:
		return ""
	case g.Warning() == match.LastGuess:
		return "Warning: this is your last guess!"
	case midQuestion:
		return fmt.Sprintf("Warning: only %d more after this guess.", left)
	}
	return fmt.Sprintf("Warning: only %d guesses left.", left)
}

// Outcome sums up a finished deal.
func Outcome(matched, pairs, made int) string {
	return fmt.Sprintf("You matched %d of %s in %s.", matched, Pairs(pairs), guesses(made))
}

// MatchesAtStake says what leaving a deal would throw away.
func MatchesAtStake(matched int) string {
	return "You would lose " + count(matched, "match", "matches") + "."
}
