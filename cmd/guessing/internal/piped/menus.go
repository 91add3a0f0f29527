package piped

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// An option is one line of a menu. When its run returns nil, the main menu comes next.
type option struct {
	label string
	run   func() error
}

// errStay is returned by an option after which its own menu is shown again.
var errStay = errors.New("the menu stays")

// menu asks until an option has led somewhere. The end of the input leaves a menu
// with [guessing.ErrCanceled].
func (s *Script) menu(ctx context.Context, content func() (prompt string, options []option)) error {
	for {
		prompt, options := content()
		var labels []string
		for _, o := range options {
			labels = append(labels, o.label)
		}
		prompt = words.Lines(s.alert(), s.refusal, prompt)
		s.refusal = ""
		i, err := guessing.Choose(ctx, s.Dialog, prompt, labels)
		if err != nil {
			return err
		}
		err = options[i].run()
		if cause, ok := errors.AsType[startError](err); ok {
			s.refusal = words.CannotStart + " " + words.Failure(cause)
		} else if !errors.Is(err, errStay) {
			return err
		}
	}
}

func (s *Script) mainMenu(ctx context.Context, home setup.Plan) error {
	content := func() (string, []option) {
		s.lessons.Save()
		options := s.gameOptions(ctx, home, false)
		options = append(options, option{words.Learn, func() error { return s.begin(ctx, home.With(setup.Learn), false) }})
		options = append(options, s.listOptions(ctx, home, false)...)
		options = append(options,
			option{words.Tablets, func() error { return s.tabletMenu(ctx, home) }},
			option{words.Quit, func() error { return errQuit }})
		for i, o := range options {
			options[i].run = func() error { return stayAfter(o.run()) }
		}
		return words.WhatToPlay, options
	}
	if err := s.menu(ctx, content); !errors.Is(err, errQuit) {
		return err
	}
	return nil
}

// stayAfter brings the main menu back once what it has started is over or left.
func stayAfter(err error) error {
	if err == nil || errors.Is(err, guessing.ErrCanceled) {
		return errStay
	}
	return err
}

func (s *Script) tabletMenu(ctx context.Context, home setup.Plan) error {
	return s.menu(ctx, func() (string, []option) { return words.WhatToServe, s.gameOptions(ctx, home, true) })
}

func (s *Script) gameOptions(ctx context.Context, home setup.Plan, onTablets bool) []option {
	playing := func(game setup.Game) func() error {
		return func() error { return s.begin(ctx, home.With(game), onTablets) }
	}
	return []option{{words.Classic, playing(setup.Classic)}, {words.Accurate, playing(setup.Accurate)}, {words.Match, playing(setup.Match)}}
}

func (s *Script) subjectMenu(ctx context.Context, p setup.Plan, onTablets bool) error {
	var options []option
	for _, subject := range setup.Subjects() {
		options = append(options, option{subject.Name, func() error { return s.begin(ctx, p.On(subject), onTablets) }})
	}
	if s.hasMenu {
		options = append(options, s.listOptions(ctx, p, onTablets)...)
	}
	return s.menu(ctx, func() (string, []option) { return words.PickSubject, options })
}

// listOptions offer opening a list, and the recent lists.
func (s *Script) listOptions(ctx context.Context, p setup.Plan, onTablets bool) []option {
	options := []option{{words.OpenList, func() error {
		typed, err := s.Dialog.Input(ctx, words.AskPath)
		if err != nil && !errors.Is(err, guessing.ErrCanceled) {
			return err
		}
		path := setup.TypedPath(typed)
		if path == "" {
			return errStay
		}
		return s.open(ctx, p.Recall(settings.List{Path: path}), onTablets)
	}}}
	for _, list := range s.Settings.Recent(p.Learner) {
		name := words.WithUnits(filepath.Base(list.Path), list.Units)
		folder := filepath.Base(filepath.Dir(list.Path))
		options = append(options, option{words.WithRemark(name, words.InFolder(folder)), func() error { return s.open(ctx, p.Recall(list), onTablets) }})
	}
	return options
}

// open goes on with a list that has just been read. It asks first if the list has notes.
func (s *Script) open(ctx context.Context, p setup.Plan, onTablets bool) error {
	switch {
	case p.List.Err != nil:
		s.refusal = strings.Join(append([]string{words.CannotPlay(p.List.Name)}, words.Remarks(nil, p.List.Err)...), " ")
		return errStay
	case p.Game == setup.Menu:
		return s.listMenu(ctx, p)
	case len(p.List.Notes) > 0:
		yes, err := s.Dialog.Confirm(ctx, words.Lines(summary(p), words.AskPlayList))
		if err != nil {
			return err
		}
		if !yes {
			return errStay
		}
	}
	p.Remember(s.Settings)
	return s.begin(ctx, p, onTablets)
}

func (s *Script) listMenu(ctx context.Context, p setup.Plan) error {
	playing := func(game setup.Game) func() error {
		return func() error {
			p.Remember(s.Settings)
			return s.begin(ctx, p.With(game), false)
		}
	}
	swap := func() error {
		p.Reverse = !p.Reverse
		return errStay
	}
	back := func() error { return nil }
	return s.menu(ctx, func() (string, []option) {
		return summary(p), []option{{words.Play, playing(setup.Match)}, {words.LearnThis, playing(setup.Learn)}, {words.Swap, swap}, {words.Back, back}}
	})
}

// summary returns a list's name, its first pairs and its notes.
func summary(p setup.Plan) string {
	const shown = 3
	pairs := p.Deck().Pairs
	lines := []string{words.Labelled(words.WithUnits(p.List.Name, p.List.Options.Units), words.Pairs(len(pairs)))}
	for _, pair := range pairs[:min(len(pairs), shown)] {
		lines = append(lines, "  "+words.Pair(pair))
	}
	return words.Lines(append(lines, words.Remarks(p.List.Notes, nil)...)...)
}
