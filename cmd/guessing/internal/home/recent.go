package home

import (
	"reflect"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// remember makes p's list a recent one, with the way in which it is played.
func remember(p setup.Plan, store *settings.Store) {
	if o := p.List.Options; p.List.Path != "" {
		store.AddRecent(p.Learner, settings.List{
			Path: p.List.Path, Sheet: o.Sheet, Separator: o.Separator, Encoding: o.Encoding, Columns: o.Columns,
			Header: o.Header, NoHeader: o.NoHeader, HTML: o.HTML, NoHTML: o.NoHTML, Reverse: p.Reverse, Pairs: p.Pairs, Units: p.List.UnitLabels(), Whole: p.Whole,
		})
	}
}

// asLastTime returns p with what is remembered about its list, and reports whether
// that makes a difference. A seed names a game together with the flags, and a flag
// for reading the list overrules all that is remembered, so then p stays as it is.
func asLastTime(p setup.Plan, store *settings.Store) (recalled setup.Plan, differs bool) {
	recent := store.Recent(p.Learner)
	i := slices.IndexFunc(recent, func(l settings.List) bool { return l.Path == p.List.Path })
	if i < 0 || p.Seed != nil || !p.List.IsReadWith(deckfile.Options{}) || reflect.DeepEqual(recent[i], settings.List{Path: p.List.Path}) {
		return p, false
	}
	return recall(p, recent[i]), true
}

// recall returns p on a recent list, or on a new one that has only its path. If
// the file has changed so that the way of reading it fails, it reads it afresh.
func recall(p setup.Plan, l settings.List) setup.Plan {
	options := deck.Options{
		Separator: l.Separator, Encoding: l.Encoding, Columns: l.Columns,
		Header: l.Header, NoHeader: l.NoHeader, HTML: l.HTML, NoHTML: l.NoHTML,
	}
	list := setup.Open(l.Path, deckfile.Options{Options: options, Sheet: l.Sheet, Units: l.Units})
	if list.Err != nil && l.Units != nil {
		list = setup.Open(l.Path, deckfile.Options{Options: options, Sheet: l.Sheet})
	}
	if list.Err != nil && (options != deck.Options{} || l.Sheet != "") {
		list = setup.Open(l.Path, deckfile.Options{})
	}
	p.Reverse = p.Reverse || l.Reverse
	p.Whole = p.Whole || l.Whole
	if p.Pairs == 0 {
		p.Pairs = max(l.Pairs, 0)
	}
	return p.On(list)
}
