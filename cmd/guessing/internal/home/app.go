// Package home is the program for the person at this computer: the menu, their lists,
// the learners and their records. It opens the games of package play, and starts the
// lessons of package classroom. A package under ui draws [App.View], and calls the
// actions in it.
package home

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A Host is what an App needs from outside. Every field may be left out.
type Host struct {
	Settings *settings.Store
	// ChooseFile shows the system's file chooser.
	ChooseFile func(context.Context) (string, error)
	// TypedPaths lets a path be typed, where no chooser can be shown.
	TypedPaths bool
	// OpenFile starts the system's program for a file, and does not wait for it to end.
	OpenFile func(path string) error
	// Later keeps slow work from holding up the screen. By default the work is done at once.
	Later view.Later

	// Pages makes the handler through which browsers play. Without it, no tablets are served.
	Pages func(host string, newTablet func() view.App) classroom.Pages
	// Address is where tablets are served. By default they are served on every network.
	Address string
	// Results is the file for the results of a class. If it is empty, a class that plays a list
	// gets its files in the first of ResultsFolders, unless ResultsOnlyIfNamed is set.
	Results            string
	ResultsFolders     []string
	ResultsOnlyIfNamed bool
	// Saving lets another goroutine wait until the lessons on tablets have saved their results.
	Saving *classroom.Saving
}

// An App leads the person at this computer from screen to screen. It is a
// [view.App], and is not safe for concurrent use.
type App struct {
	Host
	stage view.Stage

	ctx     context.Context // ends what runs in the background
	stop    context.CancelFunc
	running sync.WaitGroup

	base       setup.Plan                    // what the menu starts from
	rules      map[setup.Game]guessing.Rules // the rules that flags or the player have changed
	mainMenu   view.Screen                   // is nil until the player has seen it
	lessons    lessons
	classes    []*classroom.Lesson // every lesson on tablets so far, as its results may still be unsaved
	servesOnly bool                // see [App.Serve]
}

// New returns an App, whose work ends with ctx. Call [App.Start], [App.Play] or [App.Serve] next.
func New(ctx context.Context, h Host) *App {
	if h.Settings == nil {
		h.Settings = new(settings.Store)
	}
	if h.Later == nil {
		h.Later = func(work func() func()) { work()() }
	}
	if h.Saving == nil {
		h.Saving = new(classroom.Saving)
	}
	a := &App{Host: h, rules: map[setup.Game]guessing.Rules{}}
	a.ctx, a.stop = context.WithCancel(ctx)
	return a
}

// Start shows the first screen for p. A list is shown before it is played if there is
// something to see or choose. If p cannot be played, Start returns the reason, and
// shows it in a box over the menu.
func (a *App) Start(p setup.Plan) error {
	p = a.settle(p)
	if p.List == nil {
		return a.playSettled(p)
	}
	if p.List.Err != nil && !isRepairable(p.List) {
		a.refuseAtStart(words.CannotPlay(p.List.Name), words.Remarks(nil, p.List.Err)...)
		return p.List.Err
	}
	// A seed and the flags together must always give the same game. So with a seed, the list's
	// remembered settings are neither used nor changed.
	last, isRecent := lastTime(a.Settings, p.Learner, p.List.Path)
	differs := false
	if isRecent && p.Seed == nil {
		p, differs = asLastTime(p, last)
	}
	if differs || p.List.NeedsLook() {
		a.showList(launch{Plan: p})
		return p.List.Err
	}
	if !isRecent || p.Seed == nil {
		remember(p, a.Settings)
	}
	return a.playSettled(p)
}

// Play is [App.Start] for a plan that is to be played at once, and exactly as it is given.
func (a *App) Play(p setup.Plan) error { return a.playSettled(a.settle(p)) }

func (a *App) playSettled(p setup.Plan) error {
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

// settle keeps the parts of the first plan that the menu needs later. It returns p with the
// learner's name spelled as in the settings.
func (a *App) settle(p setup.Plan) setup.Plan {
	if p.Learner != "" {
		p.Learner = a.addLearner(p.Learner)
	}
	a.base = p.Home()
	if rules, isChanged := p.OwnRules(); isChanged {
		a.rules[p.Game] = rules
	}
	return p
}

func (a *App) refuseAtStart(heading string, why ...string) {
	a.showMenu()
	exit := a.stage.Closing(words.Exit, a.Quit)
	toMenu := a.stage.Closing(words.GoToMenu)
	b := &view.Box{
		Heading: view.Message{Mood: view.Failure, Text: heading},
		Lines:   why,
		Actions: []view.Action{exit, toMenu},
	}
	b.YesNo = &view.YesNo{Prompt: words.Lines(b.Text(), words.AskMenu), Yes: toMenu.Do, No: exit.Do}
	a.stage.OpenBox(b)
}

// View returns what there is to draw now. It changes nothing.
func (a *App) View() view.View {
	v := a.stage.View()
	v.Alert = cmp.Or(a.alert(), v.Alert)
	v.IfStopped = words.StartAgain
	return v
}

// alert tells of answers or results that are not being saved.
func (a *App) alert() view.Message {
	if err := a.lessons.err(); err != nil {
		return view.Message{Mood: view.Failure, Text: words.Unsaved(err)}
	}
	for _, lesson := range a.classes {
		if err := lesson.Err(); err != nil {
			return view.Message{Mood: view.Failure, Text: words.ResultsUnsaved(err)}
		}
	}
	return view.Message{}
}

// Ended reports whether the player has asked to leave the program.
func (a *App) Ended() bool { return a.stage.Ended() }

// Leave is what Cancel in a pop-up does. It goes back to the menu, or ends the
// program if the player has not come from there. A lesson on tablets asks first.
func (a *App) Leave() {
	lesson, isServing := a.stage.Showing().(*classroom.Lesson)
	switch {
	case isServing:
		lesson.AskToStop(lesson.Stop)
	case a.mainMenu == nil || a.mainMenu == a.stage.Showing():
		a.end()
	default:
		a.showMenu()
	}
}

// Quit ends the program. It asks first if that would end a lesson on tablets.
func (a *App) Quit() {
	if lesson, isServing := a.stage.Showing().(*classroom.Lesson); isServing {
		lesson.AskToStop(a.end)
	} else {
		a.end()
	}
}

func (a *App) end() {
	a.lessons.save()
	a.stage.End()
}

// ErrUnsaved is matched by an error that tells of lost work.
var ErrUnsaved = errors.New("not saved")

// Close stops all that runs in the background, and tries once more to save. If
// answers or results are lost, its error matches [ErrUnsaved].
func (a *App) Close() error {
	a.stop()
	a.running.Wait()
	a.lessons.save()
	var lost []error
	if err := a.lessons.err(); err != nil {
		lost = append(lost, fmt.Errorf("some answers were %w: %w", ErrUnsaved, err))
	}
	for _, lesson := range a.classes {
		if err := lesson.Close(); err != nil {
			lost = append(lost, fmt.Errorf("some results were %w: %w", ErrUnsaved, err))
		}
	}
	return errors.Join(lost...)
}
