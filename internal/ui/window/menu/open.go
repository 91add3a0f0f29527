package menu

import (
	"context"
	"errors"
	"path/filepath"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/ui/dialog"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

// chooseFile has the system ask for a list, and then opens it.
func (a *App) chooseFile(o order, from kit.Screen) {
	a.running.Add(1)
	a.await(from, "Choose your list in the other window.", func(ctx context.Context) func() {
		defer a.running.Done()
		path, err := a.PickFile(ctx)
		return func() {
			if err == nil {
				a.open(o, settings.List{Path: path}, from)
			} else if !errors.Is(err, guessing.ErrCanceled) {
				a.askForPath(o, from)
			}
		}
	})
}

// askForPath stands in for a file chooser that cannot be shown.
func (a *App) askForPath(o order, from kit.Screen) {
	var path kit.Field
	open := func() {
		if typed := dialogs.TypedPath(path.Text()); typed == "" {
			a.UI.Reject(&path, "Type or paste it here.")
		} else {
			a.open(o, settings.List{Path: typed}, from)
		}
	}
	a.UI.Open(&kit.Modal{
		Heading: kit.Message{Tone: kit.Calm, Icon: kit.FolderIcon, Text: "Open my list"},
		Body: func() []layout.Widget {
			return []layout.Widget{
				a.UI.Label(kit.Normal, kit.Plain, "No file chooser could be shown. On Linux, installing zenity brings one.").Layout,
				a.UI.Captioned(&path, "The path of your list", open),
			}
		},
		Choices: []*kit.Choice{a.UI.Closing("Cancel"), {Text: "Open", Action: open}},
	})
	a.UI.Focus(path.Tag())
}

func (a *App) open(o order, list settings.List, from kit.Screen) {
	a.await(from, "Reading "+filepath.Base(list.Path)+"…", func(context.Context) func() {
		o.Plan = o.Recall(list)
		return func() { a.showList(o) }
	})
}

// await shows text while work runs, and then goes back and runs what that
// returns, unless the player has given up.
func (a *App) await(back kit.Screen, text string, work func(context.Context) (then func())) {
	ctx, cancel := context.WithCancel(a.ctx)
	w := &waiting{ui: a.UI, title: back.Title(), text: text, leave: func() {
		cancel()
		a.UI.Show(back)
	}}
	a.UI.Show(w)
	a.UI.Later(func() func() {
		then := work(ctx)
		return func() {
			if a.UI.Shows(w) {
				w.leave()
				then()
			}
		}
	})
}

// waiting is the screen for work that takes a while.
type waiting struct {
	ui          *kit.UI
	title, text string
	leave       func()
	cancel      kit.Button
}

func (w *waiting) Title() string   { return w.title }
func (w *waiting) Home() event.Tag { return &w.cancel }

func (w *waiting) Content() layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		w.ui.OnKey(gtx, key.Filter{Name: key.NameEscape}, w.leave)
		return kit.Centred(440, kit.Stack(kit.Margin,
			kit.Middle(w.ui.Icon(kit.FolderIcon, 48, kit.Calm)),
			kit.Middle(w.ui.Label(kit.Large, kit.Plain, w.text).AtMost(3).Layout),
			kit.Middle(w.ui.Button(&w.cancel, kit.Control, nil, "Cancel", w.leave)),
		))(gtx)
	}
}
