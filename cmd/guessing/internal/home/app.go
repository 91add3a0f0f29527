// Package app is the program, with no screen: its state as plain data, and the
// actions that change it. A package under internal/ui draws [App.View], and calls
// the actions in it.
//
// An App is not safe for concurrent use.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A Player is the kind of player that an App is for.
type Player int

// The players.
const (
	// Owner is the person at this computer.
	Owner Player = iota
	// Guest is one of a class. A guest opens no file, and leaves nothing on this computer.
	Guest
)

// A Host is what an App needs from outside. Every field may be left out.
type Host struct {
	Player   Player
	Settings *settings.Store
	// ChooseFile shows the system's file chooser.
	ChooseFile func(context.Context) (string, error)
	// TypedPaths lets a path be typed, where no chooser can be shown.
	TypedPaths bool
	// Pages makes the handler through which browsers play. Without it, no tablets are served.
	Pages func(host string, newApp func(Later) *App) Pages
	// Address is where tablets are served. By default that is every network.
	Address string
	// Results is the file for the results of a class. Without one, a class that plays
	// a list gets its files in the first of ResultsFolders, unless ResultsOnlyIfNamed is set.
	Results            string
	ResultsFolders     []string
	ResultsOnlyIfNamed bool
	// Serving is shared by the Apps of one program.
	Serving *Serving
	// OpenFile starts the system's program for a file, and does not wait for it to end.
	OpenFile func(path string) error
	// Later keeps slow work from holding up the screen. By default the work is done at once.
	Later Later
}

// A Later runs work in the background. It then runs the function that work returns, at a
// moment when the App is not in use.
type Later func(work func() (then func()))

// Pages serve an App to each browser, until they are closed.
type Pages interface {
	http.Handler
	Close() error
}

// An App leads one player from screen to screen.
type App struct {
	Host

	ctx     context.Context // ends what runs in the background
	stop    context.CancelFunc
	running sync.WaitGroup

	home       setup.Plan // what the menu starts from
	screen     screen
	box        *Box
	scene      int
	hasMenu    bool // whether the player has seen the menu
	servesOnly bool // see [App.Serve]
	ended      bool
	lessons    setup.Lessons
	rules      map[setup.Game]guessing.Rules // the rules that the player has changed
	keepers    []*results.Keeper             // one for each lesson on tablets that has kept results
	pupil      *pupil                        // is nil unless the player is a guest who belongs to a class
}

// A screen is the state behind one kind of [Body].
type screen interface{ view() View }

// New returns an App that needs [App.Start]. Its work ends with ctx.
func New(ctx context.Context, h Host) *App {
	if h.Settings == nil {
		h.Settings = new(settings.Store)
	}
	if h.Later == nil {
		h.Later = func(work func() func()) { work()() }
	}
	if h.Serving == nil {
		h.Serving = new(Serving)
	}
	a := &App{Host: h, rules: map[setup.Game]guessing.Rules{}}
	a.ctx, a.stop = context.WithCancel(ctx)
	return a
}

// Start shows the first screen for p. If p cannot be played, it returns the
// reason, and shows that in a box over the menu.
func (a *App) Start(p setup.Plan) error {
	if p.Learner != "" && a.Player == Owner {
		p.Learner = a.Settings.AddLearner(p.Learner)
	}
	a.home = p.Home()
	if a.Player == Guest {
		a.home = p // a guest is offered nothing else
	}
	if p.List != nil && p.List.Err != nil && !isRepairable(p.List) {
		a.refuseAtStart(words.CannotPlay(p.List.Name), words.Remarks(nil, p.List.Err)...)
		return p.List.Err
	}
	if a.Player == Owner && p.List != nil {
		recalled, differs := p.AsLastTime(a.Settings)
		if differs || p.List.NeedsLook() {
			a.showList(launch{Plan: recalled})
			return p.List.Err
		}
		p.Remember(a.Settings)
	}
	if p.Game == setup.Menu && p.Learner == "" && a.hasSeveralLearners() {
		a.showLearners()
		return nil
	}
	err := a.begin(launch{Plan: p})
	if err != nil {
		a.refuseAtStart(words.CannotStart, words.Failure(err))
	}
	return err
}

// View returns what there is to draw now. It changes nothing.
func (a *App) View() View {
	if a.needsName() {
		return a.nameView()
	}
	v := a.screen.view()
	v.Scene = a.scene
	if a.box != nil {
		v.Box = a.box
		v.IsLive = false
	}
	v.Alert = cmp.Or(a.alert(), v.Alert)
	a.offerAnotherName(&v)
	return v
}

func (a *App) alert() Message {
	if err := a.lessons.Err(); err != nil {
		return Message{Failure, words.Unsaved(err)}
	}
	for _, keeper := range a.keepers {
		if err := keeper.Err(); err != nil {
			return Message{Failure, words.ResultsUnsaved(err)}
		}
	}
	return Message{}
}

// Ended reports whether the player has asked to leave the program.
func (a *App) Ended() bool { return a.ended }

// Leave is for a Dialog whose player has cancelled. It goes back to the menu, or
// ends the program if the player has not come from there. A lesson on tablets asks first.
func (a *App) Leave() {
	current, isMenu := a.screen.(*menu)
	lesson, isServing := a.screen.(*tabletScreen)
	switch {
	case isServing:
		a.askToStop(lesson.stop)
	case !a.hasMenu || isMenu && current.isHome:
		a.Quit()
	default:
		a.showMenu()
	}
}

// Close stops all that runs in the background, and tries once more to save. It
// returns an error if answers or results are lost.
func (a *App) Close() (err error) {
	a.stop()
	a.running.Wait()
	a.giveUpGame()
	err = a.lessons.Close()
	for _, keeper := range a.keepers {
		if lost := keeper.Close(); lost != nil {
			err = errors.Join(err, fmt.Errorf("some results were %w: %w", setup.ErrUnsaved, lost))
		}
	}
	return err
}

func (a *App) end() {
	a.lessons.Save()
	a.ended = true
}

func (a *App) show(s screen) {
	a.giveUpGame()
	a.screen, a.box = s, nil
	a.scene++
}

// A launch is a plan on its way to being played, here or on tablets.
type launch struct {
	setup.Plan
	onTablets bool
}

// begin starts l, or asks for what it lacks.
func (a *App) begin(l launch) error {
	switch {
	case l.Game == setup.Menu:
		a.showMenu()
		return nil
	case l.Game.NeedsList() && l.List == nil:
		a.showSubjects(l)
		return nil
	case l.onTablets:
		return a.serve(l.Plan)
	case l.Game == setup.Test && a.pupil != nil:
		a.sitTest(l.Plan)
		return nil
	case l.Game == setup.Report:
		return a.showReport(l.Plan)
	case l.Game == setup.Write || l.Game == setup.Test:
		return a.playWriting(l.Plan)
	case l.Game.NeedsList():
		return a.playCards(l.Plan)
	}
	return a.playNumbers(l.Plan)
}

// beginning returns the action that starts l, or says why it cannot.
func (a *App) beginning(l launch) func() {
	return func() {
		if err := a.begin(l); err != nil {
			a.refuse(words.CannotStart, words.Failure(err))
		}
	}
}
