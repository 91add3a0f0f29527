// Package board is the window's screen for the Match Game.
package board

import (
	"fmt"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/learn"
)

type screen struct {
	ui     *kit.UI
	game   *match.Game
	lesson *learn.Lesson // or nil
	toMenu func()

	table                           *table
	message                         kit.Message
	restart, settings, menu, result kit.Button
}

// Show puts game on the screen. The lesson is the one that deals it, or nil.
func Show(ui *kit.UI, game *match.Game, lesson *learn.Lesson, toMenu func()) {
	s := &screen{ui: ui, game: game, lesson: lesson, toMenu: toMenu}
	s.deal()
	ui.Show(s)
}

func (s *screen) Title() string { return s.game.Title() }

func (s *screen) Home() event.Tag {
	if s.finished() {
		return &s.result
	}
	return s.table.nextCard()
}

func (s *screen) finished() bool { return s.game.State() == guessing.Finished }

func (s *screen) Content() layout.Widget {
	ui := s.ui
	parts := []layout.FlexChild{
		kit.Rigid(ui.Header(kit.PairsIcon, s.game.Title(),
			ui.Button(&s.restart, kit.Control, kit.RestartIcon, s.game.ResetTitle(), s.askToRestart),
			ui.Button(&s.settings, kit.Control, kit.SlidersIcon, "Settings", func() { openSettings(ui, s.game) }),
			ui.Button(&s.menu, kit.Control, kit.MenuIcon, "Menu", func() { s.asking("Leave this game?", "Leave anyway", s.toMenu) }),
		)),
		kit.Fill(kit.Column(4, kit.Rigid(kit.Aligned(s.overTheCards())), kit.Fill(s.table.draw))),
	}
	if unsaved := words.Unsaved(s.lesson); unsaved != "" {
		parts = append(parts, kit.Rigid(kit.Aligned(s.unsavedBanner(unsaved))))
	}
	return ui.Page(1200, append(parts, kit.Rigid(kit.Aligned(s.footer())))...)
}

func (s *screen) unsavedBanner(text string) layout.Widget {
	return s.ui.Banner(kit.Message{Tone: kit.Faulty, Icon: kit.WarningIcon, Text: text}, kit.Small, 3)
}

func (s *screen) tallies() (guesses, correct string) {
	return fmt.Sprintf("%d of %d", s.game.Guesses(), s.game.Limit()), fmt.Sprintf("%d of %d", s.game.Correct(), len(s.table.questionIn))
}

// overTheCards names the columns or, where the footer has no room for them, has the tallies.
func (s *screen) overTheCards() layout.Widget {
	if s.ui.Cramped() {
		guesses, correct := s.tallies()
		tallies := s.ui.Label(kit.Small, kit.Plain, "Guesses: "+guesses+"    Correct: "+correct)
		return kit.Tall(22, kit.Row(kit.Gap, kit.Fill(tallies.Layout), kit.Rigid(s.warning())))
	}
	left, right := "Questions", "Answers"
	if s.game.QuestionSide() == match.Right {
		left, right = right, left
	}
	name := func(text string) layout.FlexChild {
		return kit.Fill(s.ui.Label(kit.Small, kit.Muted, text).Bold().Layout)
	}
	return kit.Tall(22, kit.Row(columnGap, name(left), kit.Fill(kit.Row(kit.Gap, name(right), kit.Rigid(s.warning())))))
}

func (s *screen) warning() layout.Widget {
	switch s.game.Warning() {
	case match.LastGuess:
		return s.ui.Chip(kit.Bad, "Last guess!")
	case match.FewGuesses:
		return s.ui.Chip(kit.Hot, "Only "+words.Guesses(s.game.Limit()-s.game.Guesses())+" left")
	default:
		return kit.Blank
	}
}

// footer has one height whatever it says, so that no card moves.
func (s *screen) footer() layout.Widget {
	ui := s.ui
	guesses, correct := s.tallies()
	parts := []layout.FlexChild{
		kit.Rigid(ui.Figure("Guesses", guesses)),
		kit.Rigid(ui.Figure("Correct", correct)),
		kit.Fill(ui.Banner(s.message, kit.Normal, 2)),
	}
	if ui.Cramped() {
		parts = []layout.FlexChild{kit.Fill(ui.Banner(s.message, kit.Small, 2))}
	}
	if s.finished() {
		parts = append(parts, kit.Rigid(ui.Button(&s.result, kit.Primary, nil, "Show result", s.showResult)))
	}
	if ui.Cramped() {
		return kit.Tall(50, kit.Row(kit.Gap, parts...))
	}
	return kit.Tall(58, kit.Row(kit.Margin, parts...))
}
