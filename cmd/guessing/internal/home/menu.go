package app

import (
	"cmp"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A Menu offers games or subjects, the player's own lists, and then the rest.
type Menu struct {
	Question           string
	Games, Lists, More []Action
}

type menu struct {
	View
	isHome bool
}

func (m *menu) view() View { return m.View }

// An offer is a game on the menu.
type offer struct {
	game        setup.Game
	name, about string
	icon        Icon
}

var offers = []offer{
	{setup.Classic, words.Classic, words.AboutClassic, QuestionIcon},
	{setup.Accurate, words.Accurate, words.AboutAccurate, TargetIcon},
	{setup.Match, words.Match, words.AboutMatch, PairsIcon},
	{setup.Learn, words.Learn, words.AboutLearn, BookIcon},
	{setup.Write, words.Write, words.AboutWrite, PenIcon},
	{setup.Test, words.Test, words.AboutTest, TestIcon},
}

var subjectIcons = map[string]Icon{"Music": MusicIcon, "Movies": MoviesIcon}

// heading returns the icon and the title of what p plays.
func heading(p setup.Plan) (Icon, string) {
	i := slices.IndexFunc(offers, func(o offer) bool { return o.game == p.Game })
	switch {
	case p.Game == setup.Report:
		return ReportIcon, words.Report
	case i < 0:
		return TargetIcon, words.ProgramName
	case p.Game.NeedsList() && p.Title != nil:
		return offers[i].icon, *p.Title
	}
	return offers[i].icon, offers[i].name
}

// toMenu is the way back from any other screen.
func toMenu(do func()) *Action { return &Action{Label: words.Menu, Icon: MenuIcon, Do: do} }

// wayBack is toMenu for a game of cards. A pupil's lesson has none, as leaving would start it afresh.
func (a *App) wayBack(do func()) *Action {
	if a.Player == Guest && a.home.Game.Teaches() {
		return nil
	}
	return toMenu(do)
}

func (a *App) showMenu() {
	a.lessons.Save()
	l := launch{Plan: a.home}
	body := &Menu{Question: words.WhatToPlay, Games: a.gameActions(l), Lists: a.listActions(l)}
	if a.Pages != nil {
		body.More = append(body.More, Action{Label: words.Tablets, About: words.AboutTablets, Icon: TabletIcon, Do: a.showTabletGames})
	}
	body.More = append(body.More, a.pastResultsActions()...)
	m := &menu{View{Icon: TargetIcon, Title: words.ProgramName, Body: body}, true}
	if a.Player != Guest {
		m.Back = &Action{Label: words.Quit, Do: a.Quit}
	}
	if a.Player == Owner {
		m.Tools = []Action{{Label: words.Report, Icon: ReportIcon, Do: a.beginning(launch{Plan: a.home.With(setup.Report)})}}
	}
	if a.hasLearners() {
		m.Tools = append(m.Tools, a.learnerTool())
	}
	a.hasMenu = true
	a.show(m)
}

func (a *App) showTabletGames() {
	l := launch{a.home, true}
	body := &Menu{Question: words.WhatToServe, Games: a.gameActions(l), Lists: a.listActions(l)}
	a.show(&menu{View: View{Icon: TabletIcon, Title: words.ProgramName, Back: toMenu(a.showMenu), Body: body}})
}

func (a *App) showSubjects(l launch) {
	body := &Menu{Question: words.PickSubject, Lists: a.listActions(l)}
	for _, subject := range setup.Subjects() {
		body.Games = append(body.Games, Action{
			Label: subject.Name, About: words.Pairs(len(subject.Deck.Pairs)), Icon: cmp.Or(subjectIcons[subject.Name], ListIcon),
			Do: a.beginning(launch{l.On(subject), l.onTablets}),
		})
	}
	m := &menu{View: View{Back: toMenu(a.showMenu), Body: body}}
	m.Icon, m.Title = a.titleOf(l.Plan)
	a.show(m)
}

func (a *App) gameActions(l launch) (actions []Action) {
	for _, o := range offers {
		if rules, changed := a.rules[o.game]; changed && !l.onTablets {
			o.about = words.AboutRules(rules)
		}
		if a.offers(o.game, l) {
			actions = append(actions, Action{Label: o.name, About: o.about, Icon: o.icon, Do: a.beginning(launch{l.With(o.game), l.onTablets})})
		}
	}
	if l.Game != setup.Menu { // the teacher's flags may have changed what About says
		actions[0].About = ""
	}
	return actions
}

// offers reports whether a menu that starts from l has this game.
func (a *App) offers(game setup.Game, l launch) bool {
	if l.Game != setup.Menu {
		return game == l.Game
	}
	return a.Player == Owner || !game.Teaches()
}
