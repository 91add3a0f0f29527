package board

import (
	"cmp"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match"
)

// deal lays out the cards of a new deal.
func (s *screen) deal() {
	s.table = newTable(s.ui, s.game, s.pickQuestion, s.pickAnswer)
	s.table.grid.Before, s.table.grid.After = &s.menu, &s.restart
	s.message = kit.Note("Pick a question, then its answer.")
	if s.lesson != nil {
		standing := s.lesson.Standing()
		s.message.Text = words.Standing(standing) + "\n" + cmp.Or(words.ComeBack(standing), s.message.Text)
	}
}

func (s *screen) pickQuestion(i int) {
	if picked, ok := s.game.Selected(); ok && picked == i {
		return // a double click
	}
	if err := s.game.Select(i); err != nil {
		s.message = kit.Failure(err)
		return
	}
	s.table.picked(i)
	// It names the question, whose card may have scrolled out of sight.
	s.message = kit.Note("Now pick the answer to: " + s.game.Questions()[i].Text)
	if s.game.Warning() == match.LastGuess {
		s.message = kit.Warning("This is your last guess. " + s.message.Text)
	} else if s.game.Guesses() == s.game.WarnAt() {
		s.message = kit.Warning("Guesses are running out. " + s.message.Text)
	}
	s.followOn()
}

func (s *screen) pickAnswer(i int) {
	if i == s.table.wrongAnswer {
		return // a double click, which should not wipe out the message
	}
	question, _ := s.game.Selected()
	correct, err := s.game.Answer(i)
	if err != nil {
		s.message = kit.Failure(err)
		return
	}
	s.table.answered(question, i, correct)
	switch {
	case s.finished():
		s.message = s.verdict()
		s.message.Text += "\n" + words.Outcome(s.game)
		s.showResult()
		return
	case correct:
		s.message = kit.Message{Tone: kit.Good, Icon: kit.TickIcon, Text: "Correct! Those two go together."}
	default:
		s.message = kit.Message{Tone: kit.Bad, Icon: kit.CrossIcon, Text: "Those two do not go together."}
	}
	s.followOn()
}

// followOn takes the keyboard to the column of the next move. After a click
// that could scroll a card from under the pointer.
func (s *screen) followOn() {
	if !s.ui.ByMouse() {
		s.ui.Focus(s.Home())
	}
}

func (s *screen) askToRestart() {
	if _, midQuestion := s.game.Selected(); midQuestion {
		s.restartGame() // which refuses, and says why
	} else {
		s.asking("Start again?", "Restart anyway", s.restartGame)
	}
}

// asking runs action, after a question if matches would be lost.
func (s *screen) asking(question, goAhead string, action func()) {
	if s.finished() || s.game.Correct() == 0 {
		action()
		return
	}
	s.ui.Say(kit.Warning(question), words.AtStake(s.game), s.ui.Closing(goAhead, action), s.ui.Closing("Keep playing"))
}

func (s *screen) restartGame() {
	if err := s.game.Restart(); err != nil {
		s.message = kit.Failure(err)
		return
	}
	s.deal()
	s.ui.Appeared()
	s.ui.Focus(s.Home())
}
