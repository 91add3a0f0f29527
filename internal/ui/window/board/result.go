package board

import (
	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (s *screen) verdict() kit.Message {
	if s.game.Won() {
		return kit.Message{Tone: kit.Good, Icon: kit.StarIcon, Text: "You win!"}
	}
	return kit.Message{Tone: kit.Bad, Icon: kit.CrossIcon, Text: "Out of guesses"}
}

func (s *screen) showResult() {
	ui, reviews := s.ui, words.Reviews(s.game)
	standing := s.standing()
	body := func() (parts []layout.Widget) {
		if s.game.Won() {
			parts = append(parts, ui.Cheer(ui.Icon(kit.StarIcon, 48, kit.Good)))
		}
		parts = append(parts, ui.Label(kit.Normal, kit.Plain, words.Outcome(s.game)).Layout)
		parts = append(parts, standing...)
		for _, review := range reviews {
			parts = append(parts, kit.Inset(layout.Inset{Top: 4}, ui.Label(kit.Small, kit.Muted, review.Heading).Bold().Layout))
			for _, pair := range review.Pairs {
				parts = append(parts, ui.SideBySide(pair.Question, pair.Answer, 0))
			}
		}
		return parts
	}
	ui.Open(&kit.Modal{Heading: s.verdict(), Body: body, Choices: []*kit.Choice{ui.Closing("Close"), ui.Closing("Play again", s.restartGame)}})
}

// standing says where a lesson has got to.
func (s *screen) standing() (parts []layout.Widget) {
	if s.lesson == nil {
		return nil
	}
	if unsaved := words.Unsaved(s.lesson); unsaved != "" {
		parts = append(parts, s.unsavedBanner(unsaved))
	}
	standing := s.lesson.Standing()
	parts = append(parts, s.ui.Label(kit.Normal, kit.Plain, words.Standing(standing)).Bold().Layout)
	if advice := words.ComeBack(standing); advice != "" {
		parts = append(parts, s.ui.Label(kit.Normal, kit.Plain, advice).Layout)
	}
	return parts
}
