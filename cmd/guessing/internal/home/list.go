package home

import (
	"errors"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

type listScreen struct {
	app *App
	launch

	// wanted is how the list is to be read. It differs from the list's own options during a
	// reading.
	wanted    deckfile.Options
	isReading bool
	afterRead *request // is set if a game was asked for during a reading
	// shape is the last reading that went well. It has the units, sheets and columns to offer.
	shape      deckfile.Reading
	hadMarkup  bool // keeps the setting for markup on offer, whatever its value
	hadAccents bool // the same for the setting for accents
	isGone     bool // whether the file was not there to be read again

	showsAllRemarks, showsRepairs, takesSeveral bool
}

// A request is a game that waits for its list. It is dropped if the player leaves the screen that it came from.
type request struct {
	game      setup.Game
	onTablets bool
	from      view.Screen
}

// showList shows the screen of l's list. If the list was refused and no setting could help, it only
// says why.
func (a *App) showList(l launch) {
	list := l.List
	if list.Err != nil && !isRepairable(list) {
		a.stage.Refuse(words.CannotPlay(list.Name), words.Remarks(nil, list.Err)...)
		return
	}
	s := &listScreen{app: a, launch: l, wanted: list.Options, takesSeveral: len(list.Options.Units) > 1}
	s.shape.Text = true // a list that was refused may be text, so offer the settings for text
	if list.Err != nil && list.Options.Units != nil {
		whole := list.Options // the whole list tells which units there are
		whole.Units = nil
		s.shape.Reading = setup.Open(list.Path, whole).Reading.Reading
	}
	hasDoubt := slices.ContainsFunc(list.Notes, func(n deck.Note) bool { return isDoubt(list, n) })
	s.showsRepairs = hasDoubt || list.Err != nil && list.Options.Units == nil
	s.take(list)
	a.stage.Show(s)
	if l.Game == setup.Report && list.Err == nil {
		s.start(setup.Report, false)
	}
}

// isRepairable reports whether another way of reading a list that was refused might help.
func isRepairable(list *setup.List) bool {
	refusal, ok := errors.AsType[*deck.Error](list.Err)
	return ok && list.Path != "" && slices.Contains([]deck.Kind{
		deck.TooFew, deck.OneColumn, deck.NoSeparator, deck.MissingSeparator,
		deck.MissingColumn, deck.MissingSheet, deck.MissingUnit, deck.NotAWorkbook,
	}, refusal.Kind)
}

// take shows list in place of the current list. If the list's file is gone, the last reading stays.
func (s *listScreen) take(list *setup.List) {
	s.isGone = errors.Is(list.Err, setup.ErrNoFile)
	if s.isGone {
		s.wanted = s.List.Options
		return
	}
	s.Plan = s.On(list)
	if list.Err == nil {
		s.shape = list.Reading
	}
	isAboutMarkup := func(n deck.Note) bool { return n.Kind == deck.StrippedHTML || n.Kind == deck.KeptHTML }
	hasMarkupFlag := list.Options.HTML || list.Options.NoHTML
	s.hadMarkup = s.hadMarkup || hasMarkupFlag || slices.ContainsFunc(list.Notes, isAboutMarkup)
	hasAccents := func(p deck.Pair) bool { return typed.HasAccents(p.Question) || typed.HasAccents(p.Answer) }
	s.hadAccents = s.hadAccents || s.Judging.IgnoreAccents || slices.ContainsFunc(list.Deck.Pairs, hasAccents)
	s.changed()
}

// changed is called after a setting has changed. It reads the list again if the setting affects the
// reading, and otherwise remembers the settings. Only one reading runs at a time.
func (s *listScreen) changed() {
	switch {
	case s.isReading:
	case !s.List.IsReadWith(s.wanted):
		s.readAgain()
	case s.List.Err == nil:
		remember(s.Plan, s.app.Settings)
	}
}

func (s *listScreen) readAgain() {
	path, wanted := s.List.Path, s.wanted
	s.isReading = true
	s.app.Later(func() func() {
		list := setup.Open(path, wanted)
		return func() {
			s.isReading = false
			s.take(list)
			start := s.afterRead
			s.afterRead = nil
			if start != nil && start.from == s.app.stage.Showing() {
				s.start(start.game, start.onTablets)
			}
		}
	})
}

func (s *listScreen) View() view.View {
	const shown = 20
	body := &view.List{
		Count: words.NothingToPlay,
		Units: s.units(),
		Several: view.Action{
			Label: words.SeveralUnits, Chosen: s.takesSeveral,
			Do: func() { s.takesSeveral = !s.takesSeveral },
		},
		Settings: s.settings(),
		Repairs:  s.repairs(),
		Repair: view.Action{
			Label: words.ChangeReading, Icon: view.SettingsIcon, Chosen: s.showsRepairs,
			Do: func() { s.showsRepairs = !s.showsRepairs },
		},
		Swap:   view.Action{Label: words.Swap, Do: s.swap},
		Starts: s.starts(),
	}
	body.Remarks, body.MoreRemarks = s.remarks()
	if s.List.Err == nil {
		pairs := s.List.Deck.Pairs
		first := deck.Deck{Pairs: pairs[:min(len(pairs), shown)]}
		if s.Reverse {
			first = first.Reversed()
		}
		body.Count = words.Pairs(len(pairs))
		body.Pairs = first.Pairs
		if s.onTablets {
			body.Pairs = questionsOf(first.Pairs)
		}
		if len(pairs) > shown {
			body.Rest = words.MorePairs(len(pairs) - shown)
		}
	}
	if s.isReading {
		body.Count = words.StillReading
	}
	return view.View{
		Icon: view.ListIcon, Title: s.List.Title(), IsLive: s.isReading,
		Tools: s.tools(), Back: play.ToMenu(s.app.showMenu), Body: body,
	}
}

// questionsOf leaves the answers out, for a screen that the class may be watching.
func questionsOf(pairs []deck.Pair) []deck.Pair {
	questions := make([]deck.Pair, len(pairs))
	for i, pair := range pairs {
		questions[i] = deck.Pair{Question: pair.Question, Answer: words.HiddenAnswer}
	}
	return questions
}

func (s *listScreen) swap() {
	s.Reverse = !s.Reverse
	s.changed()
}

func (s *listScreen) starts() []view.Action {
	starts := []view.Action{
		{Label: words.Play, Icon: view.PairsIcon},
		{Label: words.LearnThis, Icon: view.BookIcon},
		{Label: words.WriteThis, Icon: view.PenIcon},
		{Label: words.Test, Icon: view.TestIcon},
	}
	if s.onTablets {
		starts[3].Label = words.TestThem
	}
	games := []setup.Game{setup.Match, setup.Learn, setup.Write, setup.Test}
	for i, game := range games {
		starts[i].Do = s.starting(game, s.onTablets)
	}
	starts[max(0, slices.Index(games, s.Game))].Main = true
	return starts
}

func (s *listScreen) tools() []view.Action {
	if s.onTablets {
		return nil
	}
	tools := []view.Action{{Label: words.Report, Icon: view.ReportIcon, Do: s.starting(setup.Report, false)}}
	if s.app.Pages != nil {
		tablets := view.Action{Label: words.OnTablets, Icon: view.TabletIcon}
		if s.canStart() {
			tablets.Do = s.askHowOnTablets
		}
		tools = append(tools, tablets)
	}
	return tools
}

// askHowOnTablets asks on a screen of its own. A box would leave the list's answers in sight of the
// class.
func (s *listScreen) askHowOnTablets() {
	serving := func(game setup.Game) func() {
		return func() { s.start(game, true) }
	}
	body := &view.Menu{Question: words.HowOnTablets, Games: []view.Action{
		{Label: words.MatchThem, About: words.AboutMatch, Icon: view.PairsIcon, Do: serving(setup.Learn)},
		{Label: words.WriteThem, About: words.AboutWriteThem, Icon: view.PenIcon, Do: serving(setup.Write)},
		{Label: words.TestThem, About: words.AboutTest, Icon: view.TestIcon, Do: serving(setup.Test)},
	}}
	back := &view.Action{Label: words.Back, Do: func() { s.app.stage.Show(s) }}
	s.app.stage.Show(&view.Still{Icon: view.TabletIcon, Title: s.List.Title(), Back: back, Body: body})
}

func (s *listScreen) canStart() bool { return !s.isReading && s.List.Err == nil }

// starting returns the action that starts a game, or nil while there is no list to play.
func (s *listScreen) starting(game setup.Game, onTablets bool) func() {
	if !s.canStart() {
		return nil
	}
	return func() { s.start(game, onTablets) }
}

// start starts a game. A page sends its changed settings together with the press
// of a button, so the game may have to wait until the list has been read again.
func (s *listScreen) start(game setup.Game, onTablets bool) {
	switch {
	case s.isReading:
		s.afterRead = &request{game: game, onTablets: onTablets, from: s.app.stage.Showing()}
	case s.List.Err == nil:
		s.app.starter(onTablets)(s.With(game))
	}
}
