package app

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"

	"github.com/guessing/guessing/internal/app/class"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// Tablets shows a class the way to its game. The view's Back asks whether to stop.
type Tablets struct {
	Link       string
	Code       [][]bool // the link as a QR code: rows of squares that are true for black
	Directions []string
	Network    *Setting // nil unless this computer is on several
	Class      *Class   // nil if no one is followed
	// Stop ends everyone's game, with no question.
	Stop func()
}

type tabletScreen struct {
	app   *App
	plan  setup.Plan
	room  *room.Room
	class *class.Class // or nil
	stop  func()

	link   int // of the room's
	code   [][]bool
	hidden bool // names and marks are
}

// longestClassList bounds a class's memory, as each pupil has a schedule of the whole list.
const longestClassList = 5000

// Serve is [App.Start] for a plan that is to be played on tablets.
func (a *App) Serve(p setup.Plan) error {
	a.home = p.Home()
	return a.serve(p)
}

// serve serves p until the player stops it, or the App is closed.
func (a *App) serve(p setup.Plan) (err error) {
	if p, err = forGuests(p); err != nil {
		return err
	}
	s := &tabletScreen{app: a, plan: p}
	if s.class, err = a.newClass(p); err != nil {
		return err
	}
	if s.class != nil {
		a.classes = append(a.classes, s.class)
	}
	host, _, _ := net.SplitHostPort(a.Address) // room.Open has any error
	pages := a.Pages(host, func(Later) *App { return a.newGuest(p, s.class) })
	if s.room, err = room.Open(a.ctx, cmp.Or(a.Address, room.Everyone), pages); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(a.ctx)
	closed := make(chan struct{})
	a.running.Go(func() {
		<-ctx.Done()
		s.room.Close()
		_ = pages.Close() // a guest has no record to lose
		close(closed)
	})
	s.stop = func() {
		cancel()
		<-closed
		s.finish()
	}
	s.useLink(max(0, slices.IndexFunc(s.room.Links, func(l room.Link) bool { return l.Network == a.Settings.Network() })))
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

// newClass returns nil if there is no one to follow.
func (a *App) newClass(p setup.Plan) (*class.Class, error) {
	switch {
	case a.Results != "":
		return class.WithTable(a.Results)
	case a.ResultsFolder != "" && p.List != nil:
		return class.WithWorkbook(a.ResultsFolder), nil
	case p.Game.Teaches():
		return class.New(), nil
	}
	return nil, nil
}

func (s *tabletScreen) useLink(i int) { s.link, s.code = i, room.QR(s.room.Links[i].Address) }

func (s *tabletScreen) view() View {
	a := s.app
	t := &Tablets{Link: s.room.Links[s.link].Address, Code: s.code, Directions: Directions(s.room, s.link), Network: s.network(), Stop: s.stop}
	v := View{Icon: TabletIcon, Body: t}
	_, v.Title = heading(s.plan)
	if s.class != nil {
		t.Class, v.Tools = s.classView(), []Action{s.hideTool()}
	}
	if s.plan.List != nil {
		v.Title = words.WithRemark(v.Title, words.WithUnits(s.plan.List.Name, s.plan.List.Options.Units))
	}
	v.Back = &Action{Label: words.Stop, Icon: StopIcon, Do: func() {
		a.openBox(&Box{Heading: Message{Warning, words.AskStop}, Actions: []Action{a.closing(words.StopAnyway, s.stop), a.closing(words.KeepGoing)}})
	}}
	return v
}

func (s *tabletScreen) network() *Setting {
	if len(s.room.Links) < 2 {
		return nil
	}
	setting := &Setting{Name: words.Network, At: s.link, Choose: func(i int) {
		s.useLink(i)
		s.app.Settings.SetNetwork(s.room.Links[i].Network)
	}}
	for _, link := range s.room.Links {
		setting.Values = append(setting.Values, link.Network)
	}
	return setting
}

// Directions says where a browser finds r, by one of its links above all, and who can.
func Directions(r *room.Room, link int) []string {
	lines := []string{words.OpenLink(r.Links[link].Address)}
	var others []string
	for _, other := range slices.Concat(r.Links[:link], r.Links[link+1:]) {
		others = append(others, other.Address)
	}
	if others != nil {
		lines = append(lines, words.OtherLinks(others))
	}
	return append(lines, map[room.Reach]string{room.OnlyHere: words.OnlyHere, room.Anyone: words.Anyone, room.NoNetwork: words.NoNetwork}[r.Reach])
}
