package classroom

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// A tablet is one pupil's [view.App]. It has no files, no settings and no record on
// this computer, because it hands its games none.
type tablet struct {
	stage  view.Stage
	plan   setup.Plan
	scores play.ScoresInMemory

	class *class.Class // is nil if the lesson keeps no track of pupils
	seat  *class.Seat  // is nil until the pupil is in the class

	name view.Field
	// isThatYou is set while the child is being asked whether they are the pupil who is away.
	isThatYou *view.Box
}

// newTablet returns the App of one browser.
func newTablet(p setup.Plan, c *class.Class, asksForName bool) *tablet {
	t := &tablet{plan: p, scores: play.ScoresInMemory{}, class: c, name: names.Field()}
	if c != nil && !asksForName {
		t.seat = c.JoinAtFirstMove()
	}
	if !t.needsName() {
		t.begin(p)
	}
	return t
}

func (t *tablet) View() view.View {
	if t.needsName() {
		v := t.nameView()
		v.IfStopped = words.AskTeacher
		return v
	}
	v := t.stage.View()
	v.IfStopped = words.AskTeacher
	if t.seat != nil { // the name is added here, as the teacher may change it in mid-game
		v.Title = words.WithRemark(v.Title, t.seat.Name())
	}
	return v
}

// Ended reports false, as only the teacher ends a lesson.
func (t *tablet) Ended() bool { return false }

// begin starts p, or asks for what it lacks.
func (t *tablet) begin(p setup.Plan) {
	switch {
	case p.Game == setup.Menu:
		t.showMenu()
	case p.Game.NeedsList() && p.List == nil:
		t.showSubjects(p)
	case p.Game == setup.Test:
		t.sitTest()
	default:
		if err := play.Open(&t.stage, p, t.options(p)); err != nil {
			t.showMenu()
			t.stage.Refuse(words.CannotStart, words.Failure(err))
		}
	}
}

// options returns what a pupil's game is handed.
func (t *tablet) options(p setup.Plan) play.Options {
	o := play.Options{Scores: t.scores}
	if !p.Game.Teaches() { // leaving a lesson would start it afresh
		o.Back = play.ToMenu(t.showMenu)
	}
	if t.seat != nil {
		o.Follower = t.seat
		o.OpenLesson = func(p setup.Plan) (*learn.Lesson, error) { return p.Lesson(t.seat) }
		o.Standing = t.standing
	}
	return o
}

// standing counts the words that the pupil has met. It shows no bars of learned words, because
// learning takes several days and a lesson lasts only one.
func (t *tablet) standing(p setup.Plan, _ *learn.Lesson) *view.Standing {
	return &view.Standing{Remarks: []string{words.Met(t.seat.WordsMet(), len(p.List.Deck.Pairs))}}
}

// showMenu offers the game that is served or, if the menu is served, the games that need no record.
func (t *tablet) showMenu() {
	if t.seat != nil {
		t.seat.GiveUp()
	}
	body := &view.Menu{Question: words.WhatToPlay}
	for _, offer := range play.Offers {
		if offer.Game == t.plan.Game || t.plan.Game == setup.Menu && !offer.Game.Teaches() {
			body.Games = append(body.Games, offer.Action(t.plan, t.begin))
		}
	}
	t.stage.Show(&view.Still{Icon: view.TargetIcon, Title: words.ProgramName, Body: body})
}

func (t *tablet) showSubjects(p setup.Plan) {
	icon, title := play.Heading(p)
	body := &view.Menu{Question: words.PickSubject, Games: play.Subjects(p, t.begin)}
	t.stage.Show(&view.Still{Icon: icon, Title: title, Back: play.ToMenu(t.showMenu), Body: body})
}
