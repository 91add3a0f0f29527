// Package screens draws a [view.App] for the window, with the widgets of package kit. It needs no
// display.
package screens

import (
	"fmt"
	"image"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// The sizes of a window, in dp. Both fit a laptop of 1366×768.
var (
	UsualSize   = image.Pt(880, 680)
	NumbersSize = image.Pt(620, 620) // for a program that begins with a number game
)

// A window is the [kit.Screen] of an App.
type window struct {
	ui   *kit.UI
	app  view.App
	view view.View

	// body has the controls of the view's body. They are kept while a box is in front.
	body controls
	box  controls
	// goHome is set by an action after which the keyboard should go to the control for the next
	// move.
	goHome bool
	// watched are the channels of a class that will wake the window.
	watched [2]<-chan struct{}
}

// Show puts a, which has been started, on the screen.
func Show(ui *kit.UI, a view.App) {
	w := &window{ui: ui, app: a}
	w.view.Scene = -1
	w.Update()
	ui.Show(w)
	w.showBox()
}

func (w *window) Title() string { return w.view.Title }

// Update fetches the view. New controls get the keyboard.
func (w *window) Update() {
	before := w.view
	w.view = w.app.View()
	w.ui.Exit = w.app.Ended()
	if w.view.Scene != before.Scene {
		w.body = controls{}
	}
	if before.Body != nil && (w.view.Scene != before.Scene || w.view.Box != before.Box) {
		w.ui.Close()
		w.showBox()
	} else if w.goHome {
		w.ui.Focus(w.Home())
	}
	w.goHome = false
}

func (w *window) Home() event.Tag {
	switch body := w.view.Body.(type) {
	case *view.Menu:
		return w.menuGrid(body).Nearest(kit.Cell{})
	case *view.List:
		return w.mainButton(body.Starts)
	case *view.Numbers:
		return w.numbersHome(body)
	case *view.Board:
		return w.boardHome(body)
	case *view.Writing:
		return w.writingHome(body)
	}
	return w.backButton()
}

func (w *window) Content() layout.Widget {
	switch body := w.view.Body.(type) {
	case *view.Menu:
		return w.menu(body)
	case *view.Waiting:
		return w.waiting(body)
	case *view.List:
		return w.list(body)
	case *view.Numbers:
		return w.numbers(body)
	case *view.Board:
		return w.board(body)
	case *view.Writing:
		return w.writing(body)
	case *view.Tablets:
		return w.tablets(body)
	default:
		panic(fmt.Sprintf("the window cannot draw a %T", body))
	}
}

// page draws the view's header and alert, and then the parts.
func (w *window) page(width int, parts ...layout.FlexChild) layout.Widget {
	var tools []layout.Widget
	for i, tool := range w.view.Tools {
		tools = append(tools, w.button(w.toolButton(i), tool))
	}
	if back := w.view.Back; back != nil {
		tools = append(tools, w.button(w.backButton(), *back))
	}
	top := []layout.FlexChild{kit.Rigid(w.ui.Header(icons[w.view.Icon], w.view.Title, tools...))}
	if w.view.Alert.Text != "" {
		top = append(top, kit.Rigid(kit.Aligned(w.ui.Banner(message(w.view.Alert), kit.Small, 3))))
	}
	return w.ui.Page(dp(width), append(top, parts...)...)
}

func (w *window) waiting(body *view.Waiting) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		w.ui.OnKey(gtx, key.Filter{Name: key.NameEscape}, w.doing(w.view.Back.Do))
		return kit.Centred(440, kit.Stack(kit.Margin,
			kit.Middle(w.ui.Icon(icons[w.view.Icon], 48, kit.Calm)),
			kit.Middle(w.ui.Label(kit.Large, kit.Plain, body.Text).AtMost(3).Layout),
			kit.Middle(w.button(w.backButton(), *w.view.Back)),
		))(gtx)
	}
}
