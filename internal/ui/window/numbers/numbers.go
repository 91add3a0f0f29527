// Package numbers is the window's screen for the number games.
package numbers

import (
	"fmt"
	"strconv"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

type screen struct {
	ui     *kit.UI
	title  string
	game   *guessing.Game
	scores *settings.Store
	toMenu func()

	guess, lowest, highest                     kit.Field
	submit, result, newGame, reset, menu, exit kit.Button
	scroll                                     kit.Scroll
	formerBest                                 int // before this round
}

// Show starts a round of game, and puts it on the screen.
func Show(ui *kit.UI, title string, game *guessing.Game, scores *settings.Store, toMenu func()) {
	s := &screen{ui: ui, title: title, game: game, scores: scores, toMenu: toMenu}
	for _, f := range []*kit.Field{&s.guess, &s.lowest, &s.highest} {
		f.NoLetters = "Numbers only, please."
	}
	ui.Show(s)
	s.start()
}

func (s *screen) Title() string { return s.title }

func (s *screen) Home() event.Tag {
	if s.game.State() == guessing.Finished {
		return &s.result
	}
	return s.guess.Tag()
}

func (s *screen) Content() layout.Widget {
	ui := s.ui
	panels := []layout.Widget{ui.Panel(s.guessPanel()), ui.Panel(s.progressPanel())}
	if s.game.State() == guessing.Initial {
		panels = []layout.Widget{ui.Panel(s.rangePanel()), panels[0]}
	}
	newGame := kit.Primary
	if s.game.State() == guessing.Playing {
		newGame = kit.Control
	}
	return ui.Page(760,
		kit.Rigid(ui.Header(kit.TargetIcon, s.title,
			s.status(),
			ui.Button(&s.menu, kit.Control, kit.MenuIcon, "Menu", s.asking("Leave anyway", s.toMenu)),
		)),
		kit.Fill(ui.ScrollOf(&s.scroll, panels...)),
		kit.Rigid(s.figures()),
		kit.Rigid(kit.Aligned(kit.Row(kit.Gap,
			kit.Rigid(ui.Button(&s.newGame, newGame, nil, "New Game", s.asking("Start over", s.startAnew))),
			kit.Rigid(ui.Button(&s.reset, kit.Control, nil, "Reset", s.asking("Reset anyway", s.toInitial))),
			kit.Fill(kit.Blank),
			kit.Rigid(ui.Button(&s.exit, kit.Control, nil, "Exit", s.asking("Exit anyway", func() { ui.Exit = true }))),
		))),
	)
}

func (s *screen) status() layout.Widget {
	switch {
	case s.game.State() == guessing.Initial:
		return s.ui.Chip(kit.Calm, "Getting ready")
	case s.game.State() == guessing.Playing:
		return s.ui.Chip(kit.Calm, "Your turn")
	case s.game.Won():
		return s.ui.Chip(kit.Good, "You found it")
	}
	return s.ui.Chip(kit.Bad, "No guesses left")
}

func (s *screen) figures() layout.Widget {
	ui, made := s.ui, len(s.game.Turns())
	guesses, par, best := strconv.Itoa(made), strconv.Itoa(s.game.Par()), "none yet"
	if left, limited := s.game.Left(); limited {
		guesses = fmt.Sprintf("%d of %d", made, made+left)
	}
	if score := s.scores.Best(s.game.Range()); score > 0 {
		best = outOf100(score)
	}
	if ui.Cramped() {
		return kit.Aligned(ui.Label(kit.Small, kit.Plain, "Guesses: "+guesses+"    Par: "+par+"    Best score: "+best).Layout)
	}
	return kit.Aligned(kit.Stack(6,
		kit.TopRow(32, kit.Rigid(ui.Figure("Guesses", guesses)), kit.Rigid(ui.Figure("Par", par)), kit.Rigid(ui.Figure("Best score", best))),
		ui.Label(kit.Small, kit.Muted, s.aboutPar()).Layout,
	))
}

func (s *screen) aboutPar() string {
	return "Par: guess the middle of what is left each time, and " + words.Guesses(s.game.Par()) + " will always do."
}

// asking returns action, guarded by a question if a round's guesses would be lost.
func (s *screen) asking(goAhead string, action func()) func() {
	return func() {
		made := len(s.game.Turns())
		if s.game.State() != guessing.Playing || made == 0 {
			action()
			return
		}
		s.ui.Say(kit.Warning("Give up this round?"), "You have made "+words.Guesses(made)+" so far.",
			s.ui.Closing(goAhead, action), s.ui.Closing("Keep playing"))
	}
}

func (s *screen) start() {
	s.game.Reset()
	if err := s.game.Start(); err != nil {
		s.toInitial()
		s.ui.Reject(&s.guess, plain.Sentence(err.Error()))
		return
	}
	s.formerBest = s.scores.Best(s.game.Range())
	s.guess.Set("")
	s.ui.Focus(s.Home())
}

func (s *screen) startAnew() {
	if s.game.State() != guessing.Initial || s.applyRange() {
		s.start()
	}
}
