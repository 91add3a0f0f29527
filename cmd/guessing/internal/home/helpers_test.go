package app_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// seed gives the secrets 3 and then 2 of 10, and 25 of 100.
var seed = new(uint64(77))

// A user works an App through its views alone.
type user struct {
	*app.App
	t *testing.T
}

func start(t *testing.T, p setup.Plan, host app.Host) user {
	if p.Record == "" {
		p.Record = filepath.Join(t.TempDir(), "record")
	}
	if host.Settings == nil {
		host.Settings = new(settings.Store)
	}
	u := user{app.New(t.Context(), host), t}
	t.Cleanup(func() { _ = u.Close() })
	_ = u.Start(p) // the view shows any refusal
	return u
}

// choosing is a host whose file chooser picks path.
func choosing(path string) app.Host {
	return app.Host{ChooseFile: func(context.Context) (string, error) { return path, nil }}
}

func listFile(t *testing.T, text string) string { return deckgen.File(t, "list.txt", []byte(text)) }

// numbered is a list in which "q7" goes with "a7".
func numbered(pairs int) *setup.List {
	var text strings.Builder
	for i := range pairs {
		fmt.Fprintf(&text, "q%d\ta%d\n", i, i)
	}
	return setup.Read("numbered", strings.NewReader(text.String()), deckfile.Options{})
}

func body[B app.Body](u user) B {
	u.t.Helper()
	b, ok := u.View().Body.(B)
	if !ok {
		u.t.Fatalf("the screen is %s", u.shown())
	}
	return b
}

// actions returns all that can be done now, with cards and keys too.
func (u user) actions() []app.Action {
	v := u.View()
	if v.Box != nil {
		return v.Box.Actions
	}
	actions := slices.Clone(v.Tools)
	add := func(optional ...*app.Action) {
		for _, a := range optional {
			if a != nil {
				actions = append(actions, *a)
			}
		}
	}
	switch add(v.Back); b := v.Body.(type) {
	case *app.Menu:
		actions = slices.Concat(actions, b.Games, b.Lists, b.More)
	case *app.List:
		actions = append(slices.Concat(actions, b.Starts, b.Units), b.Swap, b.Several, b.Repair)
		add(b.MoreRemarks)
	case *app.Numbers:
		actions = append(slices.Concat(actions, b.Actions), b.Submit)
		for _, key := range b.Keys {
			add(&app.Action{Label: key.Number, Do: key.Do})
		}
	case *app.Writing:
		actions = append(actions, b.Actions...)
		add(b.Ruling)
	case *app.Board:
		for _, row := range b.Rows {
			add(&app.Action{Label: row[0].Text, Do: row[0].Pick}, &app.Action{Label: row[1].Text, Do: row[1].Pick})
		}
		add(b.Result)
	}
	return slices.DeleteFunc(actions, func(a app.Action) bool { return a.Do == nil })
}

func (u user) labels() (labels []string) {
	for _, a := range u.actions() {
		labels = append(labels, a.Label)
	}
	return labels
}

func (u user) does(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		i := slices.Index(u.labels(), label)
		if i < 0 {
			u.t.Fatalf("%q is not among %q", label, u.labels())
		}
		u.actions()[i].Do()
	}
}

// fills types into the fields of the box, and presses its main button.
func (u user) fills(texts ...string) {
	box := u.View().Box
	for i, text := range texts {
		box.Fields[i].Text, box.Fields[i].Problem = text, ""
	}
	box.Actions[len(box.Actions)-1].Do()
}

// shown prints the view, or the box in front of it.
func (u user) shown() string {
	v := u.View()
	if v.Box == nil {
		var standing *app.Standing
		switch b := v.Body.(type) {
		case *app.Board:
			standing = b.Standing
		case *app.Writing:
			standing = b.Standing
		}
		return fmt.Sprintf("%s %v %v %s", v.Title, v.Alert, v.Body, standing.Text())
	}
	text := v.Box.Text()
	for _, f := range v.Box.Fields {
		text += " " + f.Problem
	}
	for _, s := range v.Box.Settings {
		text += " " + s.Problem
	}
	return text
}

func (u user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.shown(), text) {
			u.t.Fatalf("%q is not in %s", text, u.shown())
		}
	}
}

func (u user) lacks(text string) {
	u.t.Helper()
	if strings.Contains(u.shown(), text) || slices.Contains(u.labels(), text) {
		u.t.Fatalf("%q is in %s", text, u.shown())
	}
}
