package home

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// listActions offer opening a list, and the recent ones.
func (a *App) listActions(l launch) []view.Action {
	actions := []view.Action{{
		Label: words.OpenList,
		About: words.AboutOpenList,
		Icon:  view.FolderIcon,
		Do:    func() { a.chooseFile(l) },
	}}
	for _, list := range a.Settings.Recent(l.Learner) {
		actions = append(actions, view.Action{
			Label: words.WithUnits(filepath.Base(list.Path), list.Units),
			About: words.InFolder(filepath.Base(filepath.Dir(list.Path))),
			Icon:  view.ListIcon,
			Do:    func() { a.open(l, list.Path) },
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
				a.open(l, path)
			} else if !errors.Is(err, guessing.ErrCanceled) {
				a.askForPath(l, words.PathField, words.NoChooser)
			}
		}
	})
}

// askForPath asks for a typed path, where there is no file chooser. An empty answer opens nothing.
func (a *App) askForPath(l launch, label string, why ...string) {
	if !a.TypedPaths {
		a.stage.Refuse(words.OpenListHeading, words.NoChooser)
		return
	}
	path := &view.Field{Label: label}
	a.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.OpenListHeading}, Lines: why, Fields: []*view.Field{path},
		Actions: []view.Action{a.stage.Closing(words.Cancel), a.stage.Closing(words.Open, func() {
			if typed := typedPath(path.Text); typed != "" {
				a.open(l, typed)
			}
		})},
	})
}

// open shows the list at path. A recent list is as it was left, however it was chosen.
func (a *App) open(l launch, path string) {
	a.await(words.Reading(filepath.Base(path)), func(context.Context) func() {
		last, _ := lastTime(a.Settings, l.Learner, path)
		opened := launch{playedAs(l.Plan, last).On(reopen(path, readingOf(last))), l.onTablets}
		return func() { a.showList(opened) }
	})
}

// await shows text while work runs. It then returns to the screen from before, and calls the
// function that work returned. If the player has cancelled meanwhile, that function is not called.
func (a *App) await(text string, work func(context.Context) (then func())) {
	ctx, cancel := context.WithCancel(a.ctx)
	before := a.stage.Showing()
	goBack := func() {
		cancel()
		a.stage.Show(before)
	}
	w := &view.Still{
		Icon:   view.FolderIcon,
		Title:  before.View().Title,
		Back:   &view.Action{Label: words.Cancel, Do: goBack},
		IsLive: true,
		Body:   &view.Waiting{Text: text},
	}
	a.stage.Show(w)
	a.Later(func() func() {
		then := work(ctx)
		return func() {
			if a.stage.Showing() == w {
				goBack()
				then()
			}
		}
	})
}
