package app

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/names"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A pupil is a guest who belongs to a class.
type pupil struct {
	class  *class.Class
	keeper *results.Keeper // is nil if the class keeps no results
	seat   *class.Seat     // is nil until the pupil has given a name

	name      Field
	typedName string // the name as the pupil gave it, which may have been taken
}

// newGuest returns the App of one tablet. The class may be nil. A class that keeps
// results asks for a name first.
func (a *App) newGuest(p setup.Plan, c *class.Class, keeper *results.Keeper) *App {
	guest := New(a.ctx, Host{Player: Guest})
	guest.home = p
	if c != nil {
		guest.pupil = &pupil{class: c, keeper: keeper, name: *nameField()}
	}
	if c != nil && keeper == nil {
		guest.pupil.seat = c.JoinAtFirstMove(words.Tablet)
	}
	if !guest.needsName() {
		_ = guest.Start(p) // the guest is shown any failure
	}
	return guest
}

func (a *App) needsName() bool {
	return a.pupil != nil && (a.pupil.seat == nil || a.pupil.seat.IsRemoved())
}

// nameView asks a pupil for their name. It stands in for whatever they were playing.
func (a *App) nameView() View {
	why := words.AboutName
	if a.pupil.seat != nil {
		why = words.YouAreRemoved
	}
	v := View{Body: new(Menu), Box: &Box{
		Heading: Message{Note, words.AskName},
		Lines:   []string{why},
		Fields:  []*Field{&a.pupil.name},
		Actions: []Action{{Label: words.Join, Main: true, Do: a.join}},
	}}
	v.Icon, v.Title = heading(a.home)
	if a.pupil.class.Test() != nil {
		v.Title = words.ClassTest
	}
	return v
}

func (a *App) join() {
	p := a.pupil
	name, ok := takeName(&p.name)
	if !ok {
		return
	}
	seat, err := p.class.Join(name)
	if err != nil {
		p.name.Problem = words.TooLate
		return
	}
	p.seat, p.typedName = seat, name
	p.name.Text = ""
	_ = a.Start(a.home) // the guest is shown any failure
}

// offerAnotherName tells a pupil whose name was taken what to do about it, until their first move.
func (a *App) offerAnotherName(v *View) {
	p := a.pupil
	if p == nil || p.typedName == "" || p.seat.HasBegun() || names.Key(p.seat.Name()) == names.Key(p.typedName) {
		return
	}
	v.Alert = Message{Warning, words.NameWasTaken(p.typedName, p.seat.Name())}
	v.Tools = append(v.Tools, Action{Label: words.ChangeName, Icon: PersonIcon, Do: func() {
		p.seat.Withdraw()
		if p.seat.IsRemoved() {
			p.seat = nil
			p.name.Text = p.typedName
		}
	}})
}

// awaitRows gives the CSV file a moment to take in a game that has ended, so that
// not even a kill loses a result that the pupil has seen.
func (p *pupil) awaitRows() {
	if p.keeper != nil {
		p.keeper.AwaitRows()
	}
}
