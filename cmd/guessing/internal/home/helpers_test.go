package home_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// seed gives the secrets 3 and then 2 of 10, and 25 of 100.
var seed = new(uint64(77))

// A user works an App through its views alone.
type user struct {
	*home.App
	viewtest.User
	t *testing.T
}

func newUser(t *testing.T, host home.Host) user {
	a := home.New(t.Context(), host)
	return user{a, viewtest.New(t, a), t}
}

func start(t *testing.T, p setup.Plan, host home.Host) user {
	if p.Record == "" {
		p.Record = filepath.Join(t.TempDir(), "record")
	}
	if host.Settings == nil {
		host.Settings = new(settings.Store)
	}
	u := newUser(t, host)
	t.Cleanup(func() { _ = u.Close() })
	_ = u.Start(p) // the view shows any refusal
	return u
}

// choosing is a host whose file chooser picks path.
func choosing(path string) home.Host {
	return home.Host{ChooseFile: func(context.Context) (string, error) { return path, nil }}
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

func body[B view.Body](u user) B {
	u.t.Helper()
	return viewtest.Body[B](u.User)
}
