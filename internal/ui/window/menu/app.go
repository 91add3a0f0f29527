// Package menu has the window's screens that lead to a game.
package menu

import (
	"context"
	"image"
	"sync"

	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/board"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/internal/ui/window/numbers"
	"github.com/guessing/guessing/match/learn"
)

// An App leads one player from screen to screen.
type App struct {
	UI       *kit.UI
	Settings *settings.Store
	// PickFile asks for the path of a list. If it fails, the player types one.
	PickFile func(context.Context) (string, error)
	// Address is where tablets are served.
	Address string

	ctx     context.Context // ends what runs beside the window
	stop    context.CancelFunc
	running sync.WaitGroup
	home    setup.Plan // what the menu keeps of the command line
	lessons []*learn.Lesson
}

// Size returns that of a window for p, in dp. It fits a laptop of 1366×768.
func Size(p setup.Plan) image.Point {
	if p.Game == setup.Classic || p.Game == setup.Accurate {
		return image.Pt(620, 620)
	}
	return image.Pt(880, 680)
}

// An order is a plan on its way to being played, here or on tablets.
type order struct {
	setup.Plan
	forClass bool
}

// Start shows the first screen for p. A list with something to remark on is
// shown before it is played.
func (a *App) Start(ctx context.Context, p setup.Plan) {
	a.ctx, a.stop = context.WithCancel(ctx)
	a.home = setup.Plan{Game: setup.Menu, Seed: p.Seed, Record: p.Record}
	a.showMenu() // to stand behind any refusal
	if p.List != nil && (p.List.Err != nil || len(p.List.Notes) > 0) {
		a.showList(order{Plan: p})
	} else {
		a.carryOut(order{Plan: p})
	}
}

// Close stops serving and choosing. It returns an error if answers are lost.
func (a *App) Close() error {
	a.stop()
	a.running.Wait()
	for _, lesson := range a.lessons {
		if err := words.Lost(lesson); err != nil {
			return err
		}
	}
	return nil
}

// carryOut starts o, or asks for what it lacks.
func (a *App) carryOut(o order) {
	var err error
	switch {
	case o.Game == setup.Menu:
		a.showMenu()
	case o.Game.NeedsList() && o.List == nil:
		a.showSubjects(o)
	case o.forClass:
		err = a.serve(o.Plan)
	case o.Game.NeedsList():
		err = a.playCards(o.Plan)
	default:
		err = a.playNumbers(o.Plan)
	}
	if err != nil {
		a.refuse("The game cannot start", plain.Sentence(err.Error()))
	}
}

func (a *App) playNumbers(p setup.Plan) error {
	game, err := p.Numbers()
	if err == nil {
		numbers.Show(a.UI, words.Title(p), game, a.Settings, a.showMenu)
	}
	return err
}

func (a *App) playCards(p setup.Plan) error {
	game, lesson, err := p.Cards()
	if err != nil {
		return err
	}
	if lesson != nil {
		a.lessons = append(a.lessons, lesson)
	}
	board.Show(a.UI, game, lesson, a.showMenu)
	return nil
}

func (a *App) refuse(heading, why string) {
	a.UI.Say(kit.Message{Tone: kit.Bad, Icon: kit.WarningIcon, Text: heading}, why, a.UI.Closing("OK"))
}
