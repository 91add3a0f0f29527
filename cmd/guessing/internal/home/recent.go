package home

import (
	"cmp"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// remember makes p's list a recent one, with the way in which it is read and played.
func remember(p setup.Plan, store *settings.Store) {
	if p.List.Path == "" {
		return
	}
	o := p.List.Options
	store.AddRecent(p.Learner, settings.List{
		Path:      p.List.Path,
		Sheet:     o.Sheet,
		Separator: o.Separator,
		Encoding:  o.Encoding,
		Columns:   o.Columns,
		Header:    o.Header,
		NoHeader:  o.NoHeader,
		HTML:      o.HTML,
		NoHTML:    o.NoHTML,
		Units:     p.List.UnitLabels(),
		Reverse:   p.Reverse,
		Pairs:     p.Pairs,
		Whole:     p.Whole,
	})
}

// readingOf returns how a recent list was read.
func readingOf(l settings.List) deckfile.Options {
	options := deck.Options{
		Separator: l.Separator,
		Encoding:  l.Encoding,
		Columns:   l.Columns,
		Header:    l.Header,
		NoHeader:  l.NoHeader,
		HTML:      l.HTML,
		NoHTML:    l.NoHTML,
	}
	return deckfile.Options{Options: options, Sheet: l.Sheet, Units: l.Units}
}

// lastTime returns what is remembered about p's list.
func lastTime(p setup.Plan, store *settings.Store) (settings.List, bool) {
	for _, l := range store.Recent(p.Learner) {
		if l.Path == p.List.Path {
			return l, true
		}
	}
	return settings.List{}, false
}

// asLastTime returns p with the settings that its list had last time, except where a flag says
// otherwise. It reports whether any setting has changed. Any flag about reading the list replaces
// all the remembered settings for reading. The flag --unit replaces only the units.
func asLastTime(p setup.Plan, last settings.List) (recalled setup.Plan, differs bool) {
	recalled = playedAs(p, last)
	flags := p.List.Options
	wanted := readingOf(last)
	if flags.Units != nil {
		wanted.Units = flags.Units
	}
	hasReadingFlag := flags.Options != deck.Options{} || flags.Sheet != ""
	if !hasReadingFlag && !p.List.IsReadWith(wanted) && (p.List.Err == nil || flags.Units == nil) {
		recalled = recalled.On(reopen(last.Path, wanted))
	}
	isPlayedAlike := recalled.Reverse == p.Reverse && recalled.Whole == p.Whole && recalled.Pairs == p.Pairs
	return recalled, !isPlayedAlike || recalled.List != p.List
}

// recall returns p with the list l, which is read and played as l says. For a new list, l has only
// its Path.
func recall(p setup.Plan, l settings.List) setup.Plan {
	return playedAs(p, l).On(reopen(l.Path, readingOf(l)))
}

// playedAs returns p with the direction, the parts and the size of a deal that a recent list had.
func playedAs(p setup.Plan, l settings.List) setup.Plan {
	p.Reverse = p.Reverse || l.Reverse
	p.Whole = p.Whole || l.Whole
	p.Pairs = cmp.Or(p.Pairs, max(l.Pairs, 0))
	return p
}

// reopen reads a list as it was read before. If the file has changed so that this fails, reopen
// tries without the units, and then without any options. The list's Changed field then says what
// was dropped.
func reopen(path string, o deckfile.Options) *setup.List {
	list := setup.Open(path, o)
	if list.Err != nil && o.Units != nil {
		list = setup.Open(path, deckfile.Options{Options: o.Options, Sheet: o.Sheet})
		list.Changed = words.UnitsAreGone(o.Units)
	}
	if list.Err != nil && (o.Options != deck.Options{} || o.Sheet != "") {
		list = setup.Open(path, deckfile.Options{})
		list.Changed = words.ReadAfresh
	}
	return list
}
