// Package classroom runs a lesson on tablets. A [Lesson] is the teacher's screen, and it serves a
// screen to each pupil's tablet. Three packages below it do the rest: class keeps track of the
// pupils, results writes their results to files, and room runs the server.
package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Options are what a lesson needs from outside.
type Options struct {
	// Pages makes the handler through which each browser gets a tablet of its own.
	Pages func(host string, newTablet func() view.App) Pages
	// Address is where the pages are served. By default they are served on every network.
	Address string
	Memory  Memory

	// KeepsResults makes the lesson ask for names, and write results. The results go to
	// ResultsFile. If ResultsFile is "" or cannot be written, they go to ResultsFolder.
	KeepsResults               bool
	ResultsFile, ResultsFolder string

	// Stopped is called once the teacher has stopped the lesson, and its results have been saved.
	Stopped func(*Lesson)
	// Saving tracks the lesson until it has ended and has tried to save its results.
	Saving *Saving
}

// Pages serve a tablet to each browser, until they are closed.
type Pages interface {
	http.Handler
	Close()
}

// A Memory keeps the teacher's choices from one lesson to the next.
type Memory interface {
	// Network returns the name of the network that the tablets are on, or "".
	Network() string
	SetNetwork(name string)
	// HidesNames reports whether the teacher's screen leaves the pupils out.
	HidesNames() bool
	SetHidesNames(hidden bool)
}

// A Lesson serves one plan to a class. It is the teacher's [view.Screen].
type Lesson struct {
	stage   *view.Stage
	plan    setup.Plan
	options Options
	room    *room.Room
	class   *class.Class    // is nil if the lesson keeps no track of pupils
	keeper  *results.Keeper // is nil if no results are kept
	urgent  bell.Bell

	end   context.CancelFunc
	ended chan struct{} // is closed once the serving has stopped, and the results are saved
}

const (
	// longestList limits the memory that a class takes, as each pupil has a schedule of the whole
	// list.
	longestList = 5000
	// longestTest is small enough for one sheet to hold every answer of the largest class.
	longestTest = 500
)

// Start serves p, and puts the teacher's screen on the stage. The lesson runs until
// the teacher stops it, it is closed, or ctx is done.
func Start(ctx context.Context, stage *view.Stage, p setup.Plan, o Options) (*Lesson, error) {
	p, err := forTablets(p)
	if err != nil {
		return nil, err
	}
	l := &Lesson{stage: stage, plan: p, options: o, ended: make(chan struct{})}
	if err := l.openClass(); err != nil {
		return nil, err
	}
	host, _, _ := net.SplitHostPort(o.Address) // room.Open reports a bad address
	pages := o.Pages(host, func() view.App { return newTablet(p, l.class, o.KeepsResults) })
	l.room, err = room.Open(ctx, cmp.Or(o.Address, room.Everyone), pages, l.urgent.Ring)
	if err != nil {
		return nil, errors.Join(err, l.closeResults())
	}

	// The results are saved here when the context ends, even if the screen is stuck.
	ctx, l.end = context.WithCancel(ctx)
	o.Saving.running.Go(func() {
		defer close(l.ended)
		<-ctx.Done()
		l.room.Close()
		l.endClass()
		if l.Err() != nil {
			o.Saving.unsaved.Store(l)
		}
		pages.Close()
		l.urgent.Ring()
	})
	stage.Show(l)
	return l, nil
}

// forTablets returns p as every tablet is to play it, or why it cannot be played.
func forTablets(p setup.Plan) (setup.Plan, error) {
	switch {
	case p.List == nil:
		return p, nil
	case !p.Game.Teaches():
		return p.Shared()
	case p.Game != setup.Test && len(p.List.Deck.Pairs) > longestList:
		const tooLong = "a lesson on tablets takes at most %d pairs, and this list has %d: choose a unit"
		return p, fmt.Errorf(tooLong, longestList, len(p.List.Deck.Pairs))
	}
	_, err := p.Lesson(nil)
	return p, err
}

// openClass makes the lesson's class and the keeper of its results, if the lesson needs them.
func (l *Lesson) openClass() (err error) {
	p := l.plan
	switch {
	case p.Game == setup.Test:
		questions := class.QuestionsOf(p.Deck().Pairs, p.OtherUnits())
		if len(questions) > longestTest {
			const tooLong = "a test takes at most %d questions, and this list has %d: choose a unit"
			return fmt.Errorf(tooLong, longestTest, len(questions))
		}
		test := &class.Test{List: p.List.Title(), Questions: questions, Rules: p.Judging, Seed: p.Seed}
		l.class = class.NewTest(test)
	case p.Game.Teaches() || l.options.KeepsResults:
		l.class = class.New()
	}
	if !l.options.KeepsResults {
		return nil
	}
	o := results.Options{
		Path:     l.options.ResultsFile,
		Folder:   l.options.ResultsFolder,
		Activity: activityOf(p.Game),
		News:     &l.urgent,
	}
	if p.List != nil {
		o.List = p.List.TitleWithoutEnding()
		o.Direction = words.DirectionOf(p.FirstPair())
	}
	l.keeper, err = results.Keep(l.class, o)
	return err
}

func activityOf(game setup.Game) string {
	switch game {
	case setup.Test:
		return words.TestActivity
	case setup.Write:
		return words.WritingActivity
	case setup.Learn, setup.Match:
		return words.MatchingActivity
	default:
		return words.GamesActivity
	}
}
