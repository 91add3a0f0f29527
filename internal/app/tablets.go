package app

import (
	"cmp"
	"context"
	"net"

	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// Tablets shows a class the way to its game. The view's Back asks whether to stop.
type Tablets struct {
	Link       string
	Code       [][]bool // the link as a QR code: rows of squares that are true for black
	Directions []string
	// Stop ends everyone's game, with no question.
	Stop func()
}

type tabletScreen struct{ View }

func (s *tabletScreen) view() View { return s.View }

// Serve is [App.Start] for a plan that is to be played on tablets.
func (a *App) Serve(p setup.Plan) error {
	a.home = setup.Plan{Game: setup.Menu, Seed: p.Seed, Record: p.Record}
	return a.serve(p)
}

// serve serves p until the player stops it, or the App is closed.
func (a *App) serve(p setup.Plan) (err error) {
	if p.List != nil {
		if p, err = p.Shared(); err != nil {
			return err
		}
	}
	address := cmp.Or(a.Address, room.Everyone)
	host, _, _ := net.SplitHostPort(address) // room.Open has the error
	pages := a.Pages(host, func(Later) *App {
		guest := New(a.ctx, Host{Player: Guest})
		_ = guest.Start(p) // p has been tried, and the guest is shown any failure
		return guest
	})
	r, err := room.Open(a.ctx, address, pages)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(a.ctx)
	closed := make(chan struct{})
	a.running.Go(func() {
		<-ctx.Done()
		r.Close()
		_ = pages.Close() // a guest has no record to lose
		close(closed)
	})
	stop := func() {
		cancel()
		<-closed
		a.showMenu()
	}

	s := &tabletScreen{View{Icon: TabletIcon, Body: &Tablets{Link: r.Links[0], Code: room.QR(r.Links[0]), Directions: Directions(r), Stop: stop}}}
	_, s.Title = heading(p)
	s.Back = &Action{Label: words.Stop, Icon: StopIcon, Do: func() {
		a.openBox(&Box{Heading: Message{Warning, words.AskStop}, Actions: []Action{a.closing(words.StopAnyway, stop), a.closing(words.KeepGoing)}})
	}}
	a.show(s)
	return nil
}

// Directions says where a browser finds r, and who can.
func Directions(r *room.Room) []string {
	lines := []string{words.OpenLink(r.Links[0])}
	if others := r.Links[1:]; len(others) > 0 {
		lines = append(lines, words.OtherLinks(others))
	}
	return append(lines, map[room.Reach]string{room.OnlyHere: words.OnlyHere, room.Anyone: words.Anyone, room.NoNetwork: words.NoNetwork}[r.Reach])
}
