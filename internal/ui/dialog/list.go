package dialog

import (
	"context"
	"errors"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
)

func (s *session) list(ctx context.Context, l *app.List, v app.View) (err error) {
	actions := append(slices.Clone(l.Starts), l.Swap)
	if actions = append(actions, v.Tools...); l.Units != nil {
		actions = append(actions, app.Action{Label: words.ChooseUnits, Do: func() { err = s.chooseUnits(ctx) }})
	}
	if l.Settings != nil {
		actions = append(actions, app.Action{Label: words.ChangeReading, Do: func() { err = s.changeSetting(ctx, l.Settings) }})
	}
	actions = append(actions, app.Action{Label: words.Back, Do: v.Back.Do})
	if err := s.offer(ctx, words.Lines(l.Summary(v.Title)...), actions); err != nil {
		return err
	}
	if errors.Is(err, guessing.ErrCanceled) {
		return nil // that only leaves the settings
	}
	return err
}

// chooseUnits asks for one unit after another, until the player is done.
func (s *session) chooseUnits(ctx context.Context) (err error) {
	for done := false; !done && err == nil; {
		l, _ := s.app.View().Body.(*app.List)
		actions := []app.Action{{Label: words.Done, Do: func() { done = true }}}
		for _, unit := range l.Units {
			if unit.About != "" {
				unit.Label = words.WithRemark(unit.Label, unit.About)
			}
			actions = append(actions, app.Action{Label: words.Checked(unit.Label, unit.Chosen), Do: unit.Do})
		}
		err = s.offer(ctx, words.Lines(l.Count, words.AskUnits), actions)
	}
	return err
}

// changeSetting asks for a setting, and then for its value.
func (s *session) changeSetting(ctx context.Context, settings []app.Setting) error {
	var names []string
	for _, setting := range settings {
		names = append(names, words.Labelled(setting.Name, setting.Values[setting.At]))
	}
	i, err := guessing.Choose(ctx, s.dialog, s.prompt(words.WhatToChange), append(names, words.Back))
	if err != nil || i == len(settings) {
		return err
	}
	return s.pickValue(ctx, settings[i])
}

func (s *session) pickValue(ctx context.Context, setting app.Setting) error {
	value, err := guessing.Choose(ctx, s.dialog, s.prompt(words.Labelled(setting.Name, setting.Values[setting.At])), setting.Values)
	if err == nil {
		setting.Choose(value)
	}
	return err
}
