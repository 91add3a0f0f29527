package match

import (
	"context"
	"errors"

	"github.com/guessing/guessing"
)

// Play plays g on d through [guessing.Choose], giving the result of each deal
// and offering another, until the player says no or leaves. A deal that is
// restarted or left is not counted, and the next call resumes one that was left.
// [Game.Messages] have its words, and [Game.OnFinish] tells each result.
//
// Leaving is not an error. Any other error from d or ctx is returned, with the
// tally so far, and so is an error if g did not come from [New].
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

// A session is one call of Play.
type session struct {
	dialog guessing.Dialog
	game   *Game
	tally  guessing.Tally
	news   News
}

func (s *session) words() Messages { return s.game.Messages.orEnglish() }

func (s *session) play(ctx context.Context) error {
	for {
		if err := s.move(ctx); err != nil {
			return err
		}
		if s.game.State() != guessing.Finished {
			continue
		}
		if s.game.Won() {
			s.tally.Won++
		} else {
			s.tally.Lost++
		}
		again, err := s.dialog.Confirm(ctx, s.words().Again(s.game, s.news))
		if err != nil || !again {
			return err
		}
	}
}

func (s *session) move(ctx context.Context) error {
	if s.game.State() != guessing.Playing {
		s.news = News{}
		return s.game.Restart()
	}
	if question, ok := s.game.Selected(); ok {
		return s.askAnswer(ctx, s.game.questions[question].Text)
	}
	return s.askQuestion(ctx)
}

func (s *session) askQuestion(ctx context.Context) error {
	texts, indexes := unmatched(s.game.questions)
	i, err := guessing.Choose(ctx, s.dialog, s.words().Question(s.game, s.news), append(texts, s.game.ResetTitle()))
	if err != nil {
		return err
	}
	s.news = News{}
	if i == len(indexes) {
		return s.restart(ctx)
	}
	return s.game.Select(indexes[i])
}

func (s *session) restart(ctx context.Context) error {
	if ask := s.words().Restart; ask != nil && s.game.Correct() > 0 {
		sure, err := s.dialog.Confirm(ctx, ask(s.game))
		if err != nil || !sure {
			return err
		}
	}
	s.news = News{Restarted: true}
	return s.game.Restart()
}

func (s *session) askAnswer(ctx context.Context, question string) error {
	texts, indexes := unmatched(s.game.answers)
	i, err := guessing.Choose(ctx, s.dialog, s.words().Answer(s.game), texts)
	if err != nil {
		return err
	}
	correct, err := s.game.Answer(indexes[i])
	s.news = News{Answered: &Turn{Question: question, Answer: texts[i], Correct: correct}}
	return err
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
