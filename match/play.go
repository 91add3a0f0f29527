package match

import (
	"context"
	"errors"
	"slices"

	"github.com/guessing/guessing"
)

// Play plays g on d through [guessing.Choose]. It tells the result of each deal and offers another,
// until the player says no or leaves. [Game.Messages] supply the text of its prompts.
//
// The tally counts every deal that ends, even if a listener deals afresh at once. It does not count
// a deal that is restarted or left. The next call of Play resumes a deal that was left. A game that
// was saved at a prompt and restored begins with that prompt.
//
// Leaving is not an error. Any other error from d or ctx is returned, with the tally so far. Play
// also returns an error if g did not come from [New].
func Play(ctx context.Context, d guessing.Dialog, g *Game) (guessing.Tally, error) {
	if g == nil {
		return guessing.Tally{}, errNoDeck
	}
	s := session{dialog: d, game: g}
	err := s.play(ctx)
	if errors.Is(err, guessing.ErrCanceled) {
		err = nil
	}
	return s.tally, err
}

// asking says which prompt awaits its answer, where the cards alone do not determine the prompt.
// The values are part of the saved form.
type asking string

const (
	askingPlainly      asking = ""          // for a card, with no news
	askingAfterAnswer  asking = "answered"  // for a question, with news of the last guess
	askingAfterRestart asking = "restarted" // for a question, with news of the restart
	askingToRestart    asking = "restart"   // whether to throw the matches away
	askingAgain        asking = "again"     // whether to play again
)

// A session is one call of Play.
type session struct {
	dialog guessing.Dialog
	game   *Game
	tally  guessing.Tally
	// answered is the last guess, if a listener has since dealt afresh or played on. The game then
	// no longer has that guess as its last turn.
	answered *Turn
}

func (s *session) words() Messages { return s.game.Messages.orEnglish() }

func (s *session) news() News {
	g := s.game
	if g.asking == askingAfterAnswer {
		return News{Answered: g.lastTurn()}
	}
	return News{Answered: s.answered, Restarted: g.asking == askingAfterRestart}
}

func (r *round) lastTurn() *Turn { return new(r.moves[len(r.moves)-1].Turn) }

// shown returns the game that the waiting prompt is about. That is usually g. If a listener has
// replaced the deal whose result is being told, it is a copy of g with the finished deal.
func (g *Game) shown() *Game {
	if g.asking != askingAgain || g.ended == nil || slices.Equal(g.moves, g.ended.moves) {
		return g
	}
	past := *g
	past.round = *g.ended
	past.asking = askingAgain
	return &past
}

func (s *session) play(ctx context.Context) (err error) {
	g := s.game
	if !g.restored {
		g.asking = askingPlainly
	}
	g.restored = false
	g.ended = nil
	for err == nil {
		switch {
		case g.asking == askingAgain:
			err = s.askAgain(ctx)
		case g.ended != nil:
			s.countResult()
		case g.asking == askingToRestart && s.words().Restart != nil:
			err = s.askToRestart(ctx)
		case g.state != guessing.Playing:
			err = g.Restart()
		case g.selected != nil:
			err = s.askAnswer(ctx)
		default:
			err = s.askQuestion(ctx)
		}
	}
	return err
}

func (s *session) askQuestion(ctx context.Context) error {
	texts, indexes := unmatched(s.game.questions)
	if only, ok := s.game.Required(); ok {
		texts = []string{s.game.questions[only].Text}
		indexes = []int{only}
	}
	i, err := guessing.Choose(ctx, s.dialog, s.words().Question(s.game, s.news()), append(texts, s.game.ResetTitle()))
	s.answered = nil
	switch {
	case err != nil:
		return err
	case i < len(indexes):
		return s.game.Select(indexes[i])
	case s.words().Restart != nil && s.game.Correct() > 0:
		s.game.asking = askingToRestart
		return nil
	}
	return s.restart()
}

func (s *session) askAnswer(ctx context.Context) error {
	g := s.game
	question := g.questions[*g.selected].Text
	made := len(g.moves)
	texts, indexes := unmatched(g.answers)
	i, err := guessing.Choose(ctx, s.dialog, s.words().Answer(g), texts)
	if err != nil {
		return err
	}
	correct, err := g.Answer(indexes[i])
	if err != nil {
		return err
	}
	switch {
	case g.ended != nil: // the result tells of this guess
	case len(g.moves) == made+1 && g.selected == nil:
		g.asking = askingAfterAnswer
	default:
		s.answered = &Turn{Question: question, Answer: texts[i], Correct: correct}
	}
	return nil
}

func (s *session) countResult() {
	s.game.asking = askingAgain
	if s.game.shown().Won() {
		s.tally.Won++
	} else {
		s.tally.Lost++
	}
}

func (s *session) askToRestart(ctx context.Context) error {
	sure, err := s.dialog.Confirm(ctx, s.words().Restart(s.game))
	if err != nil {
		return err
	}
	s.game.asking = askingPlainly
	if sure {
		return s.restart()
	}
	return nil
}

func (s *session) restart() error {
	if err := s.game.Restart(); err != nil {
		return err
	}
	s.game.asking = askingAfterRestart
	return nil
}

func (s *session) askAgain(ctx context.Context) error {
	shown := s.game.shown()
	again, err := s.dialog.Confirm(ctx, s.words().Again(shown, News{Answered: shown.lastTurn()}))
	if err != nil {
		return err
	}
	s.game.asking = askingPlainly
	s.game.ended = nil
	if !again {
		return guessing.ErrCanceled
	}
	return nil
}

// unmatched returns the cards still in play, and the index of each among cards.
func unmatched(cards []Card) (texts []string, indexes []int) {
	for i, card := range cards {
		if !card.Matched {
			texts = append(texts, card.Text)
			indexes = append(indexes, i)
		}
	}
	return texts, indexes
}
