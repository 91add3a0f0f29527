package match

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/guessing/guessing"
)

// Play plays g on d through [guessing.Choose], giving the result of each deal
// and offering another, until the player says no or leaves. A deal that is
// restarted or left is not counted, and the next call resumes one that was left.
//
// Leaving is not an error. Any other error from d or ctx is returned, with the
// tally so far, and so is an error if g did not come from [New].
func Play(ctx context.Context, d guessing.Dialog, g *Game) (guessing.Tally, error) {
	if g == nil {
		g = new(Game) // which says what is wrong
	}
	s := session{dialog: d, game: g}
	err := s.play(ctx)
	if errors.Is(err, guessing.ErrCanceled) {
		err = nil
	}
	return s.tally, err
}

// A session is one call of Play.
type session struct {
	dialog guessing.Dialog
	game   *Game
	tally  guessing.Tally
	news   string // what the last move did
}

func (s *session) play(ctx context.Context) error {
	for {
		var err error
		switch _, midQuestion := s.game.Selected(); {
		case s.game.State() != guessing.Playing:
			s.news, err = "", s.game.Restart()
		case midQuestion:
			err = s.askAnswer(ctx)
		default:
			err = s.askQuestion(ctx)
		}
		if err != nil {
			return err
		}
		if s.game.State() == guessing.Finished {
			if again, err := s.finish(ctx); err != nil || !again {
				return err
			}
		}
	}
}

func (s *session) askQuestion(ctx context.Context) error {
	texts, indexes := unmatched(s.game.questions)
	i, err := guessing.Choose(ctx, s.dialog, s.prompt("Pick a question:"), append(texts, s.game.ResetTitle()))
	if err != nil {
		return err
	}
	if i == len(indexes) {
		s.news = "The cards have been dealt afresh."
		return s.game.Restart()
	}
	s.news = ""
	return s.game.Select(indexes[i])
}

func (s *session) askAnswer(ctx context.Context) error {
	selected, _ := s.game.Selected()
	question := s.game.questions[selected].Text
	texts, indexes := unmatched(s.game.answers)
	i, err := guessing.Choose(ctx, s.dialog, s.prompt("Pick the answer to: "+question), texts)
	if err != nil {
		return err
	}
	correct, err := s.game.Answer(indexes[i])
	if s.news = "Wrong!  “" + question + "” does not go with “" + texts[i] + "”."; correct {
		s.news = "Correct!  “" + question + "” goes with “" + texts[i] + "”."
	}
	return err
}

// finish counts and shows the result, and asks whether to play again.
func (s *session) finish(ctx context.Context) (again bool, err error) {
	if s.game.Won() {
		s.tally.Won++
		return s.dialog.Confirm(ctx, s.prompt("You win!  Every pair is matched.", "Play again?"))
	}
	s.tally.Lost++
	lines := []string{"Sorry, you lose!  The pairs you missed:"}
	for _, pair := range s.game.Missed() {
		lines = append(lines, "  "+pair.Question+" — "+pair.Answer)
	}
	return s.dialog.Confirm(ctx, s.prompt(append(lines, "Play again?")...))
}

// prompt puts the title, the tallies, the news and any warning above ending.
func (s *session) prompt(ending ...string) string {
	g := s.game
	tallies := fmt.Sprintf("Guesses: %d of %d    Correct: %d of %d", g.Guesses(), g.Limit(), g.Correct(), len(g.questions))
	var lines []string
	for _, line := range []string{g.Title(), tallies, s.news, s.warning()} {
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(append(lines, ending...), "\n")
}

func (s *session) warning() string {
	g := s.game
	left := g.Limit() - g.Guesses()
	_, midQuestion := g.Selected()
	switch {
	case g.State() == guessing.Finished:
		return ""
	case left == 0 || left == 1 && !midQuestion:
		return "Warning: this is your last guess!"
	case g.options.WarnAt <= 0 || g.Guesses() < g.options.WarnAt:
		return ""
	case midQuestion:
		return fmt.Sprintf("Warning: only %d more after this guess.", left)
	}
	return fmt.Sprintf("Warning: only %d guesses left.", left)
}

// unmatched returns the cards still in play, and the index of each among cards.
func unmatched(cards []Card) (texts []string, indexes []int) {
	for i, card := range cards {
		if !card.Matched {
			texts, indexes = append(texts, card.Text), append(indexes, i)
		}
	}
	return texts, indexes
}
