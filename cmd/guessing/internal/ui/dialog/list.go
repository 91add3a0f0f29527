package dialog

import (
	"context"
	"errors"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (s *session) list(ctx context.Context, l *view.List, v view.View) error {
	actions := slices.Concat(l.Starts, []view.Action{l.Swap}, v.Tools)
	if l.Units != nil {
		actions = append(actions, s.asking(words.ChooseUnits, func() error { return s.chooseUnits(ctx) }))
	}
	actions = append(actions, s.asking(words.ChangePlaying, func() error { return s.changeSetting(ctx, l.Settings) }))
	if l.Repairs != nil {
		actions = append(actions, s.asking(l.Repair.Label, func() error { return s.changeSetting(ctx, l.Repairs) }))
	}
	if l.MoreRemarks != nil {
		actions = append(actions, *l.MoreRemarks)
	}
	return s.offer(ctx, summary(l, v.Title), append(actions, view.Action{Label: words.Back, Do: v.Back.Do}))
}

// asking returns an action that asks a further question. If the player leaves that question, they
// come back to the same screen.
func (s *session) asking(label string, ask func() error) view.Action {
	return view.Action{Label: label, Do: func() {
		if err := ask(); !errors.Is(err, guessing.ErrCanceled) {
			s.failure = err
		}
	}}
}

// summary returns a list in a few lines.
func summary(l *view.List, name string) string {
	const shown = 3
	lines := []string{words.Labelled(name, l.Count)}
	for _, pair := range l.Pairs[:min(len(l.Pairs), shown)] {
		lines = append(lines, "  "+words.Pair(pair))
	}
	for _, remark := range l.Remarks {
		lines = append(lines, remark.Text)
	}
	return words.Lines(lines...)
}

// chooseUnits asks for a unit. While several are being taken, it asks until the player is done.
func (s *session) chooseUnits(ctx context.Context) error {
	for done := false; !done; {
		l := s.app.View().Body.(*view.List)
		prompt := words.AskUnit
		var actions []view.Action
		if l.Several.Chosen {
			prompt = words.AskUnits
			actions = append(actions, view.Action{Label: words.Done, Do: func() { done = true }})
		}
		for _, unit := range l.Units {
			actions = append(actions, view.Action{Label: unitLabel(unit, l.Several.Chosen), Do: func() {
				unit.Do()
				done = !l.Several.Chosen
			}})
		}
		several := view.Action{Label: words.Checked(l.Several.Label, l.Several.Chosen), Do: l.Several.Do}
		actions = append(actions, several)
		if err := s.offer(ctx, words.Lines(l.Count, prompt), actions); err != nil {
			return err
		}
	}
	return nil
}

func unitLabel(unit view.Action, amongSeveral bool) string {
	label := unit.Label
	if unit.About != "" {
		label = words.WithRemark(label, unit.About)
	}
	switch {
	case amongSeveral:
		return words.Checked(label, unit.Chosen)
	case unit.Chosen:
		return words.Labelled(label, words.IsChosen)
	}
	return label
}

// changeSetting asks for a setting, and then for its value.
func (s *session) changeSetting(ctx context.Context, settings []view.Setting) error {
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

func (s *session) pickValue(ctx context.Context, setting view.Setting) error {
	prompt := s.prompt(words.Labelled(setting.Name, setting.Values[setting.At]))
	value, err := guessing.Choose(ctx, s.dialog, prompt, setting.Values)
	if err == nil {
		setting.Choose(value)
	}
	return err
}
