package home

import (
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (a *App) showMenu() {
	a.lessons.save()
	l := launch{Plan: a.base}
	body := &view.Menu{Question: words.WhatToPlay, Games: a.gameActions(l), Lists: a.listActions(l)}
	if a.Pages != nil {
		tablets := view.Action{
			Label: words.Tablets, About: words.AboutTablets, Icon: view.TabletIcon, Do: a.showTabletGames,
		}
		body.More = append(body.More, tablets)
	}
	body.More = append(body.More, a.pastResultsActions()...)

	report := func() { a.starter(false)(a.base.With(setup.Report)) }
	tools := []view.Action{{Label: words.Report, Icon: view.ReportIcon, Do: report}}
	if a.hasLearners() {
		tools = append(tools, a.learnerTool())
	}
	quit := &view.Action{Label: words.Quit, Do: a.Quit}
	a.mainMenu = &view.Still{Icon: view.TargetIcon, Title: words.ProgramName, Tools: tools, Back: quit, Body: body}
	a.stage.Show(a.mainMenu)
}

// showSubmenu shows a menu that leads back to the main one.
func (a *App) showSubmenu(icon view.Icon, title string, body *view.Menu) {
	a.stage.Show(&view.Still{Icon: icon, Title: title, Back: play.ToMenu(a.showMenu), Body: body})
}

func (a *App) showTabletGames() {
	l := launch{Plan: a.base, onTablets: true}
	body := &view.Menu{Question: words.WhatToServe, Games: a.gameActions(l), Lists: a.listActions(l)}
	a.showSubmenu(view.TabletIcon, words.ProgramName, body)
}

func (a *App) showSubjects(l launch) {
	subjects := play.Subjects(l.Plan, a.starter(l.onTablets))
	body := &view.Menu{Question: words.PickSubject, Games: subjects, Lists: a.listActions(l)}
	icon, title := play.Heading(l.Plan)
	a.showSubmenu(icon, words.WithRemark(title, a.nameInTitle(l.Plan)), body)
}

func (a *App) gameActions(l launch) []view.Action {
	var actions []view.Action
	for _, offer := range play.Offers {
		p := l.Plan
		if rules, isChanged := a.rules[offer.Game]; isChanged {
			p = p.WithRules(rules)
		}
		actions = append(actions, offer.Action(p, a.starter(l.onTablets)))
	}
	return actions
}
