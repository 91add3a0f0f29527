// Package piped plays for a script, whose answers are piped in.
//
// Scripts depend on every prompt and on the place of every option, so all of this
// is frozen. What is better for people goes into package app, and not here.
package piped

import (
	"cmp"
	"context"
	"errors"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/learn"
)

// A Script is the player at the other end of a pipe.
type Script struct {
	Dialog   guessing.Dialog
	Settings *settings.Store
	// Serve starts to serve a plan to tablets, and prints where they find it.
	Serve func(setup.Plan) (stop func(), err error)

	lessons setup.Lessons
	hasMenu bool   // whether the script began at the menu
	refusal string // why the last choice came to nothing; it stands above the next menu
}

// A startError says why a game could not begin. A menu shows it, and goes on.
type startError struct{ error }

func (e startError) Unwrap() error { return e.error }

// Run plays p until the script says no or runs out, which is no error.
func (s *Script) Run(ctx context.Context, p setup.Plan) error {
	var err error
	if p.Game == setup.Menu {
		s.hasMenu = true
		err = s.mainMenu(ctx, p.Home())
	} else {
		err = s.begin(ctx, p, false)
	}
	if errors.Is(err, guessing.ErrCanceled) {
		err = nil
	}
	return cmp.Or(s.lessons.Close(), err)
}

// begin plays or serves p, and first asks for a list if p needs one.
func (s *Script) begin(ctx context.Context, p setup.Plan, onTablets bool) error {
	switch {
	case p.Game.NeedsList() && p.List == nil:
		return s.subjectMenu(ctx, p, onTablets)
	case onTablets:
		return s.serve(ctx, p)
	case p.Game.Teaches():
		return s.learn(ctx, p)
	case p.Game == setup.Match:
		game, err := p.Match()
		if err != nil {
			return startError{err}
		}
		_, err = match.Play(ctx, s.Dialog, game)
		return err
	}
	game, err := p.Numbers()
	if err != nil {
		return startError{err}
	}
	_, err = guessing.Play(ctx, s.Dialog, game)
	return err
}

func (s *Script) learn(ctx context.Context, p setup.Plan) error {
	p.InstantRepeats = true
	lesson, err := s.lessons.Open(p, s.Settings)
	if err != nil {
		return startError{err}
	}
	wording := prompts{lesson: lesson, alert: s.alert, title: titleOf(p)}
	if p.Game == setup.Learn {
		lesson.Game().Messages = wording.forMatching()
		_, err = match.Play(ctx, s.Dialog, lesson.Game())
		return err
	}
	begin := lesson.Writing
	if p.Game == setup.Test {
		begin = lesson.Test
	}
	round := begin()
	round.Messages = wording.forWriting()
	return learn.Write(ctx, s.Dialog, round)
}

// titleOf returns the title of a lesson.
func titleOf(p setup.Plan) string {
	title := map[setup.Game]string{setup.Learn: words.Learn, setup.Write: words.Write, setup.Test: words.Test}[p.Game]
	switch {
	case p.Title != nil:
		title = *p.Title
	case p.Game == setup.Learn && p.Learner == "":
		title = words.Match
	}
	if p.Learner != "" {
		return words.WithRemark(title, p.Learner)
	}
	return title
}

// errQuit ends the program from any menu.
var errQuit = errors.New("the script has quit")

func (s *Script) serve(ctx context.Context, p setup.Plan) error {
	stop, err := s.Serve(p)
	if err != nil {
		return startError{err}
	}
	defer stop()
	for {
		yes, err := s.Dialog.Confirm(ctx, words.AskStop)
		if errors.Is(err, guessing.ErrCanceled) {
			return errQuit
		}
		if yes || err != nil {
			return err
		}
	}
}

// alert returns the warning that answers are not being saved, or "".
func (s *Script) alert() string {
	if err := s.lessons.Err(); err != nil {
		return words.Unsaved(err)
	}
	return ""
}
