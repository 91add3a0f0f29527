package play

import (
	"cmp"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// An Offer is a game as a menu shows it.
type Offer struct {
	Game        setup.Game
	Name, About string
	Icon        view.Icon
}

// Offers are all the games, in the order of the menu.
var Offers = []Offer{
	{setup.Classic, words.Classic, words.AboutClassic, view.QuestionIcon},
	{setup.Accurate, words.Accurate, words.AboutAccurate, view.TargetIcon},
	{setup.Match, words.Match, words.AboutMatch, view.PairsIcon},
	{setup.Learn, words.Learn, words.AboutLearn, view.BookIcon},
	{setup.Write, words.Write, words.AboutWrite, view.PenIcon},
	{setup.Test, words.Test, words.AboutTest, view.TestIcon},
}

// Action returns the menu's action for the game, which calls start with p for that game.
func (o Offer) Action(p setup.Plan, start func(setup.Plan)) view.Action {
	p = p.With(o.Game)
	about := o.About
	if rules, isOwn := p.OwnRules(); isOwn {
		about = words.AboutRules(rules)
	}
	return view.Action{Label: o.Name, About: about, Icon: o.Icon, Do: func() { start(p) }}
}

// Heading returns the icon and the title of what p plays.
func Heading(p setup.Plan) (view.Icon, string) {
	i := slices.IndexFunc(Offers, func(o Offer) bool { return o.Game == p.Game })
	switch {
	case p.Game == setup.Report:
		return view.ReportIcon, words.Report
	case i < 0:
		return view.TargetIcon, words.ProgramName
	case p.Game.NeedsList() && p.Title != nil:
		return Offers[i].Icon, *p.Title
	}
	return Offers[i].Icon, Offers[i].Name
}

var subjectIcons = map[string]view.Icon{"Music": view.MusicIcon, "Movies": view.MoviesIcon}

// Subjects returns an action for each built-in list, which calls start with p on that list.
func Subjects(p setup.Plan, start func(setup.Plan)) []view.Action {
	var actions []view.Action
	for _, subject := range setup.Subjects() {
		actions = append(actions, view.Action{
			Label: subject.Name,
			About: words.Pairs(len(subject.Deck.Pairs)),
			Icon:  cmp.Or(subjectIcons[subject.Name], view.ListIcon),
			Do:    func() { start(p.On(subject)) },
		})
	}
	return actions
}

// ToMenu returns the way back to a menu.
func ToMenu(show func()) *view.Action {
	return &view.Action{Label: words.Menu, Icon: view.MenuIcon, Do: show}
}
