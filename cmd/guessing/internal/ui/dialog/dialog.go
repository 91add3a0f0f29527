// Package dialog draws a [view.App] on a [guessing.Dialog]: in pop-ups, or in a terminal.
package dialog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// An App is a [view.App] that can be left, as Cancel leaves a pop-up.
type App interface {
	view.App
	Leave()
}

// A Screen is where the prompts go.
type Screen struct {
	// Dialog returns the Dialog for a screen with this title.
	Dialog func(title string) guessing.Dialog
	// Terminal is set if the Dialog is a terminal, and is where the Dialog writes. A terminal shows
	// no title, and keeps earlier prompts in sight.
	Terminal io.Writer
	// SetEditing, if set, turns the terminal's line editor on or off. It is on where words are typed.
	SetEditing func(on bool)
	// Pictures is set if the terminal can show a QR code.
	Pictures bool
	// IsPiped is set if the answers come from a script. The end of its input then ends the program.
	IsPiped bool
}

// A session is one call of Run.
type session struct {
	Screen
	app    App
	dialog guessing.Dialog
	scene  int // the scene of the last prompt
	// told is the text of a box that needed no answer. It is shown above the next prompt.
	told      string
	hidesCode bool   // whether the teacher wants the terminal for the class, and not for the QR code
	link      string // the link whose directions the terminal has shown
	// failure is the error of a further question that an action has asked.
	failure error
}

// Run plays a until the player has had enough, which is no error.
func (screen Screen) Run(ctx context.Context, a App) error {
	s := &session{Screen: screen, app: a}
	for !a.Ended() {
		v := a.View()
		s.dialog = s.Dialog(v.Title)
		err := s.show(ctx, v)
		switch {
		case err == nil:
		case !errors.Is(err, guessing.ErrCanceled):
			return err
		case s.IsPiped && errors.Is(err, io.EOF):
			return nil
		case v.Box != nil && v.Box.YesNo == nil:
			v.Box.Dismiss()
		default:
			a.Leave()
		}
	}
	return nil
}

// show returns [guessing.ErrCanceled] once the player is done with a screen.
func (s *session) show(ctx context.Context, v view.View) error {
	if v.Box != nil {
		return s.box(ctx, v.Box, v.Alert)
	}
	isFirst := v.Scene != s.scene
	s.scene = v.Scene
	if _, serving := v.Body.(*view.Tablets); !serving {
		s.link = ""
		s.told = words.Lines(v.Alert.Text, s.told)
	}
	switch body := v.Body.(type) {
	case *view.Menu:
		return s.menu(ctx, body, v)
	case *view.List:
		return s.list(ctx, body, v)
	case *view.Tablets:
		return s.tablets(ctx, body, v)
	case *view.Writing:
		return s.writing(ctx, body, v.Title)
	case *view.Numbers:
		return s.numbers(ctx, body, isFirst)
	case *view.Board:
		return s.board(ctx, body, v.Title, isFirst)
	// A Dialog waits for slow work, so it is never shown a *view.Waiting. Only a tablet has a
	// *view.Paper.
	default:
		panic(fmt.Sprintf("a dialog cannot draw a %T", body))
	}
}

// prompt returns text with s.told above it, and clears s.told.
func (s *session) prompt(text string) string {
	text = words.Lines(s.told, text)
	s.told = ""
	if s.Terminal != nil {
		return "\n" + text
	}
	return text
}

func (s *session) box(ctx context.Context, b *view.Box, alert view.Message) error {
	main := b.Actions[len(b.Actions)-1]
	switch {
	case b.YesNo != nil:
		return s.confirm(ctx, *b.YesNo, alert)
	case b.Fields != nil:
		for _, f := range b.Fields {
			typed, err := s.dialog.Input(ctx, s.prompt(words.Lines(b.Text(), f.Problem, f.Label)))
			if err != nil {
				return err
			}
			f.Text, f.Problem = typed, ""
		}
	case len(b.Choices)+len(b.Actions) > 1:
		return s.offer(ctx, b.Text(), slices.Concat(b.Choices, b.Actions))
	case b.Heading.Mood != view.Failure && s.Terminal == nil: // it may be too long to stand above a list
		return s.offer(ctx, b.Text(), b.Actions)
	default:
		s.told = b.Text()
	}
	main.Do()
	return nil
}

func (s *session) confirm(ctx context.Context, question view.YesNo, alert view.Message) error {
	yes, err := s.dialog.Confirm(ctx, s.prompt(words.Lines(alert.Text, question.Prompt)))
	switch {
	case err != nil:
		return err
	case yes:
		question.Yes()
	default:
		question.No()
	}
	return nil
}

// offer runs the action that the player picks, of those that can be done.
func (s *session) offer(ctx context.Context, prompt string, actions []view.Action) error {
	var (
		labels []string
		do     []func()
	)
	for _, action := range actions {
		if action.Do != nil {
			labels = append(labels, action.Label)
			do = append(do, action.Do)
		}
	}
	i, err := guessing.Choose(ctx, s.dialog, s.prompt(prompt), labels)
	if err != nil {
		return err
	}
	do[i]()
	return s.failure
}

func (s *session) menu(ctx context.Context, m *view.Menu, v view.View) error {
	actions := slices.Concat(m.Games, m.Lists, m.More, v.Tools)
	for i, action := range actions {
		if action.Icon == view.ListIcon || action.Chosen { // two lists may have one name
			actions[i].Label = words.WithRemark(action.Label, action.About)
		}
	}
	if v.Back != nil {
		actions = append(actions, *v.Back)
	}
	return s.offer(ctx, m.Question, actions)
}
