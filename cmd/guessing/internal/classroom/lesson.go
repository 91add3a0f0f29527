package app

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Tablets shows a class the way to its game. The view's Back asks whether to stop.
type Tablets struct {
	Link       string
	Code       [][]bool // the link as a QR code: rows of squares that are true for black
	Directions []string // the first gives the link
	Network    *Setting // is nil unless this computer is on several networks
	Roster     *Roster  // is nil if no one is followed
	// Stop ends everyone's game, with no question.
	Stop func()

	// Changed is closed once the Roster is out of date. Urgent is closed once the
	// link or the view's Alert is, and at the latest when the serving stops.
	Changed, Urgent <-chan struct{}
}

type tabletScreen struct {
	app    *App
	plan   setup.Plan
	room   *room.Room
	class  *class.Class    // is nil if no one is followed
	keeper *results.Keeper // is nil if no results are kept
	urgent bell.Bell
	close  func() // stops the serving, and returns once the results are saved

	hidesNames bool
}

// longestClassList bounds a class's memory, as each pupil has a schedule of the whole list.
const longestClassList = 5000

// Serve is [App.Start] for a plan that is to be played on tablets. The App ends with that lesson.
func (a *App) Serve(p setup.Plan) error {
	a.home = p.Home()
	a.servesOnly = true
	return a.serve(p)
}

// serve serves p until the player stops it, or the App is closed.
func (a *App) serve(p setup.Plan) (err error) {
	p, err = forGuests(p)
	if err != nil {
		return err
	}
	s := &tabletScreen{app: a, plan: p}
	if err := s.openClass(); err != nil {
		return err
	}
	host, _, _ := net.SplitHostPort(a.Address) // room.Open reports a bad address
	pages := a.Pages(host, func(Later) *App { return a.newGuest(p, s.class, s.keeper) })
	s.room, err = room.Open(a.ctx, cmp.Or(a.Address, room.Everyone), pages, s.urgent.Ring)
	if err != nil {
		s.endClass()
		return err
	}

	// The results are saved here when the context ends, even if the screen is stuck.
	ctx, cancel := context.WithCancel(a.ctx)
	closed := make(chan struct{})
	a.Serving.begin()
	a.running.Go(func() {
		defer a.Serving.end()
		defer close(closed)
		<-ctx.Done()
		s.room.Close()
		s.endClass()
		_ = pages.Close() // a guest has no record to lose
		s.urgent.Ring()
	})
	s.close = func() {
		cancel()
		<-closed
	}
	a.show(s)
	return nil
}

// forGuests returns p as every tablet is to play it, or why it cannot be played.
func forGuests(p setup.Plan) (setup.Plan, error) {
	p.Learner = ""
	switch {
	case p.List == nil:
		return p, nil
	case !p.Game.Teaches():
		return p.Shared()
	case len(p.List.Deck.Pairs) > longestClassList:
		return p, fmt.Errorf("a lesson on tablets takes at most %d pairs, and this list has %d: choose a unit", longestClassList, len(p.List.Deck.Pairs))
	}
	_, err := p.Lesson(nil)
	return p, err
}

// openClass makes the class and its results, as far as the lesson has any.
func (s *tabletScreen) openClass() (err error) {
	a, p := s.app, s.plan
	keepsResults := a.Results != "" || a.ResultsFolders != nil && p.List != nil && !a.ResultsOnlyIfNamed
	switch {
	case p.Game == setup.Test:
		s.class = class.NewTest(class.Test{List: p.List.Title(), Pairs: p.Deck().Pairs, Whole: p.Whole, Seed: p.Seed})
	case p.Game.Teaches() || keepsResults:
		s.class = class.New()
	}
	if !keepsResults {
		return nil
	}
	o := results.Options{Path: a.Results, Activity: activityOf(p.Game), News: &s.urgent}
	if a.ResultsFolders != nil {
		o.Folder = a.ResultsFolders[0]
	}
	if p.List != nil {
		o.List = p.List.TitleWithoutEnding()
		o.Direction = words.DirectionOfList(p.Reverse)
	}
	s.keeper, err = results.Keep(s.class, o)
	if err == nil {
		a.keepers = append(a.keepers, s.keeper)
	}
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

func (s *tabletScreen) endClass() {
	if s.class != nil {
		s.class.End()
	}
	if s.keeper != nil {
		s.keeper.Finish()
	}
}

func (s *tabletScreen) view() View {
	t := &Tablets{Stop: s.stop, Urgent: s.urgent.Next()}
	links, reach := s.room.Links()
	chosen := max(0, slices.IndexFunc(links, func(l room.Link) bool { return l.Network == s.app.Settings.Network() }))
	t.Link = links[chosen].Address
	t.Code = links[chosen].Code
	t.Directions = Directions(links, chosen, reach)
	t.Network = s.network(links, chosen)

	v := View{Icon: TabletIcon, Body: t, IsLive: true, Back: &Action{Label: words.Stop, Icon: StopIcon, Do: func() { s.app.askToStop(s.stop) }}}
	_, v.Title = heading(s.plan)
	if s.plan.Game == setup.Test && s.plan.Title == nil {
		v.Title = words.ClassTest
	}
	if s.plan.List != nil {
		v.Title = words.WithRemark(v.Title, s.plan.List.Title())
	}
	if s.class != nil {
		t.Changed = s.class.Changed()
		t.Roster = s.roster()
		v.Tools = s.tools()
	}
	if moves := s.moves(); moves != nil {
		v.Alert = Message{Warning, words.Lines(moves...)}
	}
	return v
}

func (s *tabletScreen) network(links []room.Link, chosen int) *Setting {
	if len(links) < 2 {
		return nil
	}
	setting := &Setting{Name: words.Network, At: chosen, Choose: func(i int) { s.app.Settings.SetNetwork(links[i].Network) }}
	for _, link := range links {
		setting.Values = append(setting.Values, link.Network)
	}
	return setting
}

// Directions says where a browser finds a room, by the chosen link above all, and who can reach it.
func Directions(links []room.Link, chosen int, reach room.Reach) []string {
	lines := []string{words.OpenLink(links[chosen].Address)}
	var others []string
	for _, other := range slices.Concat(links[:chosen], links[chosen+1:]) {
		others = append(others, other.Address)
	}
	if others != nil {
		lines = append(lines, words.OtherLinks(others))
	}
	whoCan := map[room.Reach]string{room.OnlyHere: words.OnlyHere, room.Anyone: words.Anyone, room.NoNetwork: words.NoNetwork}
	return append(lines, whoCan[reach])
}
