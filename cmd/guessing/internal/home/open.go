package app

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// listActions offer opening a list, and the recent ones.
func (a *App) listActions(l launch) []Action {
	if a.Player == Guest {
		return nil
	}
	actions := []Action{{Label: words.OpenList, About: words.AboutOpenList, Icon: FolderIcon, Do: func() { a.chooseFile(l) }}}
	for _, list := range a.Settings.Recent(l.Learner) {
		actions = append(actions, Action{
			Label: words.WithUnits(filepath.Base(list.Path), list.Units), About: words.InFolder(filepath.Base(filepath.Dir(list.Path))), Icon: ListIcon,
			Do: func() { a.open(l, list) },
		})
	}
	return actions
}

func (a *App) chooseFile(l launch) {
	if a.ChooseFile == nil {
		a.askForPath(l, words.AskPath)
		return
	}
	a.running.Add(1) // Close waits for the chooser to go
	a.await(words.ChooseElsewhere, func(ctx context.Context) func() {
		defer a.running.Done()
		path, err := a.ChooseFile(ctx)
		return func() {
			if err == nil {
				a.open(l, settings.List{Path: path})
			} else if !errors.Is(err, guessing.ErrCanceled) {
				a.askForPath(l, words.PathField, words.NoChooser)
			}
		}
	})
}

// askForPath stands in for a file chooser. An empty answer is leaving.
func (a *App) askForPath(l launch, label string, why ...string) {
	if !a.TypedPaths {
		a.refuse(words.OpenListHeading, words.NoChooser)
		return
	}
	path := &Field{Label: label}
	a.openBox(&Box{
		Heading: Message{Note, words.OpenListHeading}, Lines: why, Fields: []*Field{path},
		Actions: []Action{a.closing(words.Cancel), a.closing(words.Open, func() {
			if typed := setup.TypedPath(path.Text); typed != "" {
				a.open(l, settings.List{Path: typed})
			}
		})},
	})
}

func (a *App) open(l launch, list settings.List) {
	a.await(words.Reading(filepath.Base(list.Path)), func(context.Context) func() {
		opened := launch{l.Recall(list), l.onTablets}
		return func() { a.showList(opened) }
	})
}

// Waiting shows while slow work runs. The view's Back gives up on it.
type Waiting struct{ Text string }

type waiting struct{ View }

func (w *waiting) view() View { return w.View }

// await shows text while work runs. Then it goes back, and runs what work
// returns, unless the player has given up.
func (a *App) await(text string, work func(context.Context) (then func())) {
	ctx, cancel := context.WithCancel(a.ctx)
	before := a.screen
	goBack := func() {
		cancel()
		a.show(before)
	}
	w := &waiting{View{IsLive: true, Icon: FolderIcon, Title: before.view().Title, Back: &Action{Label: words.Cancel, Do: goBack}, Body: &Waiting{text}}}
	a.show(w)
	a.Later(func() func() {
		then := work(ctx)
		return func() {
			if a.screen == w {
				goBack()
				then()
			}
		}
	})
}
