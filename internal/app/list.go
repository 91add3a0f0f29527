package app

import (
	"errors"
	"slices"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A List shows a list as it was read, and has it read otherwise.
type List struct {
	Count   string // of its pairs, or why there is none
	Reading bool   // it is being read again
	Remarks []Message
	Pairs   []deck.Pair // the first few
	Rest    string      // says how many more there are, or is ""
	// Units has one for no choice, and then each of the list's. It is nil if that has none.
	Units    []Action
	Settings []Setting
	Swap     Action // changes the direction, as one of Settings does
	Starts   []Action
}

type listScreen struct {
	app *App
	launch

	wanted    deckfile.Options // ahead of the list's own while it is being read
	reading   bool
	shape     deckfile.Reading // the last that went well, for the sheets and columns to offer
	hadMarkup bool             // keeps that setting on offer, whatever its value
}

// showList previews l's list, or says why no way of reading it would help.
func (a *App) showList(l launch) {
	list := l.List
	if list.Err != nil && !mendable(list) {
		a.refuse(words.CannotPlay(list.Name), words.Remarks(nil, list.Err)...)
		return
	}
	s := &listScreen{app: a, launch: l, wanted: list.Options}
	s.shape.Text = true                               // for all that is known of a list that was refused
	if list.Err != nil && list.Options.Units != nil { // the whole list tells which units there are
		whole := list.Options
		whole.Units = nil
		s.shape.Reading = setup.Open(list.Path, whole).Reading.Reading
	}
	s.take(list)
	a.show(s)
	if l.Game == setup.Report && list.Err == nil {
		s.starting(setup.Report, false)()
	}
}

func mendable(list *setup.List) bool {
	refusal, ok := errors.AsType[*deck.Error](list.Err)
	return ok && list.Path != "" && slices.Contains([]deck.Kind{
		deck.TooFew, deck.OneColumn, deck.NoSeparator, deck.MissingSeparator, deck.MissingColumn, deck.MissingSheet, deck.MissingUnit, deck.NotAWorkbook,
	}, refusal.Kind)
}

// take makes list the one on show.
func (s *listScreen) take(list *setup.List) {
	s.Plan = s.On(list)
	if list.Err == nil {
		s.shape = list.Reading
	}
	isAboutMarkup := func(n deck.Note) bool { return n.Kind == deck.StrippedHTML || n.Kind == deck.KeptHTML }
	s.hadMarkup = s.hadMarkup || list.Options.HTML || list.Options.NoHTML || slices.ContainsFunc(list.Notes, isAboutMarkup)
	s.changed()
}

// changed remembers the list as it is set up, and reads it again if that is
// wanted. There is one reading at a time.
func (s *listScreen) changed() {
	old, wanted := s.List, s.wanted
	switch {
	case s.reading:
	case !old.IsReadWith(wanted):
		s.reading = true
		s.app.Later(func() func() {
			list := setup.Open(old.Path, wanted)
			list.Path = old.Path // even if the file has gone for now
			return func() {
				s.reading = false
				s.take(list)
			}
		})
	case old.Err == nil:
		s.Remember(s.app.Settings)
	}
}

func (s *listScreen) view() View {
	const shown = 20
	list := s.List
	body := &List{Count: words.NothingToPlay, Reading: s.reading, Units: s.units(), Settings: s.settings(), Starts: s.starts()}
	body.Swap = Action{Label: words.Swap, Do: func() {
		s.Reverse = !s.Reverse
		s.changed()
	}}
	for _, remark := range words.Remarks(list.Notes, list.Err) {
		body.Remarks = append(body.Remarks, Message{Note, remark})
	}
	if refusal, ok := errors.AsType[*deck.Error](list.Err); ok && refusal.Kind == deck.NoSeparator {
		body.Remarks = append(body.Remarks, Message{Note, words.TryNewLine})
	}
	if pairs := list.Deck.Pairs; list.Err != nil {
		body.Remarks[0].Mood = Failure
	} else {
		first := deck.Deck{Pairs: pairs[:min(len(pairs), shown)]}
		if s.Reverse {
			first = first.Reversed()
		}
		body.Count, body.Pairs = words.Pairs(len(pairs)), first.Pairs
		if len(pairs) > shown {
			body.Rest = words.MorePairs(len(pairs) - shown)
		}
	}
	if s.reading {
		body.Count = words.StillReading
	}
	return View{Icon: ListIcon, Title: words.WithUnits(list.Name, list.Options.Units), Tools: s.tools(), Back: toMenu(s.app.showMenu), Body: body}
}

// Summary returns the list in a few lines, for a screen that has only text.
func (l *List) Summary(name string) []string {
	const shown = 3
	lines := []string{words.Labelled(name, l.Count)}
	for _, pair := range l.Pairs[:min(len(l.Pairs), shown)] {
		lines = append(lines, "  "+words.Pair(pair))
	}
	for _, remark := range l.Remarks {
		lines = append(lines, remark.Text)
	}
	return lines
}

func (s *listScreen) starts() []Action {
	starts := []Action{{Label: words.Play, Icon: PairsIcon}, {Label: words.LearnThis, Icon: BookIcon}, {Label: words.WriteThis, Icon: PenIcon}, {Label: words.Test, Icon: TestIcon}}
	games := []setup.Game{setup.Match, setup.Learn, setup.Write, setup.Test}
	for i, game := range games {
		starts[i].Do, starts[i].Main = s.starting(game, s.onTablets), i == max(0, slices.Index(games, s.Game))
	}
	return starts
}

func (s *listScreen) tools() []Action {
	if s.onTablets {
		return nil
	}
	tools := []Action{{Label: words.Report, Icon: ReportIcon, Do: s.starting(setup.Report, false)}}
	if s.app.Pages != nil {
		tablets := Action{Label: words.OnTablets, Icon: TabletIcon}
		if tools[0].Do != nil {
			tablets.Do = s.askHowOnTablets
		}
		tools = append(tools, tablets)
	}
	return tools
}

func (s *listScreen) askHowOnTablets() {
	a := s.app
	a.openBox(&Box{Heading: Message{Note, words.HowOnTablets}, Actions: []Action{
		a.closing(words.Cancel),
		a.closing(words.TestThem, s.starting(setup.Test, true)),
		a.closing(words.WriteThem, s.starting(setup.Write, true)),
		a.closing(words.MatchThem, s.starting(setup.Learn, true)),
	}})
}

// starting returns nil while there is no list to play.
func (s *listScreen) starting(game setup.Game, onTablets bool) func() {
	if s.reading || s.List.Err != nil {
		return nil
	}
	return func() {
		s.Remember(s.app.Settings)
		s.app.beginning(launch{s.With(game), onTablets})()
	}
}
