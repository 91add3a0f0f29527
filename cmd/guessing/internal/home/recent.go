package home

import (
	"cmp"
	"path/filepath"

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
		Path:          p.List.Path,
		Sheet:         o.Sheet,
		Separator:     o.Separator,
		Encoding:      o.Encoding,
		Columns:       o.Columns,
		Header:        o.Header,
		NoHeader:      o.NoHeader,
		HTML:          o.HTML,
		NoHTML:        o.NoHTML,
		Units:         p.List.UnitLabels(),
		Reverse:       p.Reverse,
		Pairs:         p.Pairs,
		Whole:         p.Judging.Whole,
		IgnoreAccents: p.Judging.IgnoreAccents,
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

// lastTime returns what is remembered about the list at path.
func lastTime(store *settings.Store, learner, path string) (settings.List, bool) {
	path, _ = filepath.Abs(path) // after an error it is "", which no recent list has
	for _, l := range store.Recent(learner) {
		if l.Path == path {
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
	isPlayedAlike := recalled.Reverse == p.Reverse && recalled.Judging == p.Judging && recalled.Pairs == p.Pairs
	return recalled, !isPlayedAlike || recalled.List != p.List
}

// playedAs returns p with the direction, the judging and the size of a deal that a recent list had.
func playedAs(p setup.Plan, l settings.List) setup.Plan {
	p.Reverse = p.Reverse || l.Reverse
	p.Judging.Whole = p.Judging.Whole || l.Whole
	p.Judging.IgnoreAccents = p.Judging.IgnoreAccents || l.IgnoreAccents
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
