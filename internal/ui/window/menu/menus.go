package menu

import (
	"cmp"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

var (
	gameIcons = map[setup.Game]*kit.Icon{
		setup.Classic: kit.PickedIcon, setup.Accurate: kit.TargetIcon, setup.Match: kit.PairsIcon, setup.Learn: kit.BookIcon,
	}
	subjectIcons = map[string]*kit.Icon{"Music": kit.MusicIcon, "Movies": kit.MoviesIcon}
)

func (a *App) showMenu() {
	o := order{Plan: a.home}
	tablets := tile{kit.TabletIcon, words.Tablets, "A game for everyone on this network", a.showTabletGames}
	p := &picker{icon: kit.TargetIcon, title: words.Title(o.Plan), question: words.WhatToPlay}
	a.showPicker(p, append(a.gameTiles(o), tablets), o)
}

func (a *App) showTabletGames() {
	o := order{Plan: a.home, forClass: true}
	p := &picker{icon: kit.TabletIcon, title: words.Title(o.Plan), question: words.WhatToServe, toMenu: a.showMenu}
	a.showPicker(p, a.gameTiles(o), o)
}

func (a *App) showSubjects(o order) {
	var tiles []tile
	for _, subject := range setup.Subjects() {
		pick := func() { a.carryOut(order{o.On(subject), o.forClass}) }
		tiles = append(tiles, tile{cmp.Or(subjectIcons[subject.Name], kit.ListIcon), subject.Name, words.Pairs(len(subject.Deck.Pairs)), pick})
	}
	a.showPicker(&picker{icon: gameIcons[o.Game], title: words.Title(o.Plan), question: "Pick a subject", toMenu: a.showMenu}, tiles, o)
}

func (a *App) gameTiles(o order) (tiles []tile) {
	for _, offer := range words.Offers(o.forClass) {
		pick := func() { a.carryOut(order{o.With(offer.Game), o.forClass}) }
		tiles = append(tiles, tile{gameIcons[offer.Game], offer.Name, offer.About, pick})
	}
	return tiles
}

// showPicker has tiles on the left of p, and the player's own lists on the right.
func (a *App) showPicker(p *picker, tiles []tile, o order) {
	lists := []tile{{kit.FolderIcon, words.OpenList, "A workbook, an Anki package or text", func() { a.chooseFile(o, p) }}}
	for _, list := range a.Settings.Recent() {
		name, folder := words.Recent(list)
		lists = append(lists, tile{kit.ListIcon, name, folder, func() { a.open(o, list, p) }})
	}
	p.ui, p.columns = a.UI, [2][]tile{tiles, lists}
	p.grid = kit.NewGrid(max(len(tiles), len(lists)), p.has)
	if p.toMenu != nil {
		p.grid.Before, p.grid.After = &p.menu, &p.menu
	}
	a.UI.Show(p)
}
