// Package viewtest lets tests work an App through its views alone.
package viewtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// A User sees an App's views, and does their actions.
type User struct {
	app view.App
	t   *testing.T
}

// New returns a User of an App.
func New(t *testing.T, a view.App) User { return User{app: a, t: t} }

// Body returns the body that is on the screen. The test fails if the body is of another kind.
func Body[B view.Body](u User) B {
	u.t.Helper()
	b, ok := u.app.View().Body.(B)
	if !ok {
		u.t.Fatalf("the screen is %s", u.Shown())
	}
	return b
}

// Box returns the box that is on the screen, or nil.
func (u User) Box() *view.Box { return u.app.View().Box }

// Actions returns all that can be done now, with cards and keys too.
func (u User) Actions() []view.Action {
	v := u.app.View()
	if v.Box != nil {
		return slices.Concat(v.Box.Choices, v.Box.Actions)
	}
	actions := slices.Clone(v.Tools)
	add := func(optional ...*view.Action) {
		for _, a := range optional {
			if a != nil {
				actions = append(actions, *a)
			}
		}
	}
	switch add(v.Back); b := v.Body.(type) {
	case *view.Menu:
		actions = slices.Concat(actions, b.Games, b.Lists, b.More)
	case *view.List:
		actions = append(slices.Concat(actions, b.Starts, b.Units), b.Swap, b.Several, b.Repair)
		add(b.MoreRemarks)
	case *view.Numbers:
		actions = append(slices.Concat(actions, b.Actions), b.Submit)
		for _, key := range b.Keys {
			add(&view.Action{Label: key.Number, Do: key.Do})
		}
	case *view.Writing:
		actions = append(actions, b.Actions...)
		add(b.Ruling)
	case *view.Paper:
		for _, answer := range b.Answers {
			add(&view.Action{Label: answer.Question, Do: answer.Open})
		}
		add(&b.HandIn)
	case *view.Tablets:
		if b.Roster != nil {
			add(&b.Roster.Choose)
		}
	case *view.Board:
		for _, row := range b.Rows {
			add(&view.Action{Label: row[0].Text, Do: row[0].Pick}, &view.Action{Label: row[1].Text, Do: row[1].Pick})
		}
		add(b.Result)
	}
	return slices.DeleteFunc(actions, func(a view.Action) bool { return a.Do == nil })
}

// Labels returns the labels of all that can be done now.
func (u User) Labels() (labels []string) {
	for _, a := range u.Actions() {
		labels = append(labels, a.Label)
	}
	return labels
}

// Does does the actions that have these labels, one after the other.
func (u User) Does(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		i := slices.Index(u.Labels(), label)
		if i < 0 {
			u.t.Fatalf("%q is not among %q", label, u.Labels())
		}
		u.Actions()[i].Do()
	}
}

// Fills types into the fields of the box, and presses its main button.
func (u User) Fills(texts ...string) {
	box := u.app.View().Box
	for i, text := range texts {
		box.Fields[i].Text, box.Fields[i].Problem = text, ""
	}
	box.Actions[len(box.Actions)-1].Do()
}

// Shown prints the view, or the box in front of it.
func (u User) Shown() string {
	v := u.app.View()
	if v.Box == nil {
		var standing *view.Standing
		switch b := v.Body.(type) {
		case *view.Board:
			standing = b.Standing
			b.Prompt, b.Choices = "", nil // a screen shows either these or the rest
		case *view.Writing:
			standing = b.Standing
		}
		return fmt.Sprintf("%s %v %v %s", v.Title, v.Alert, v.Body, standing.Text())
	}
	texts := []string{v.Box.Text()}
	for _, f := range v.Box.Fields {
		texts = append(texts, f.Problem)
	}
	for _, s := range v.Box.Settings {
		texts = append(texts, s.Problem)
	}
	return strings.Join(texts, " ")
}

// Sees checks that each text is on the screen.
func (u User) Sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.Shown(), text) {
			u.t.Fatalf("%q is not in %s", text, u.Shown())
		}
	}
}

// Lacks checks that a text is neither on the screen, nor the label of an action.
func (u User) Lacks(text string) {
	u.t.Helper()
	if strings.Contains(u.Shown(), text) || slices.Contains(u.Labels(), text) {
		u.t.Fatalf("%q is in %s", text, u.Shown())
	}
}
