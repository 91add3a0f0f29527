//go:build windows || (darwin && cgo) || (linux && cgo && gui)

// Package window opens the desktop window. Only this package needs a display and, on Linux and
// macOS, a C compiler. The screens and their widgets are in the packages below it, which need
// neither.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/system"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/screens"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/internal/plain"
)

var errNoDisplay = errors.New("a window needs a display and a graphics driver, and none can be opened: " +
	"run this on a desktop, check DISPLAY, or use --ui zenity or --ui stdio")

var (
	wanted = make(chan struct{})
	want   = sync.OnceFunc(func() { close(wanted) })
)

// Main runs command, which must end the process. Call it from main: macOS opens
// no window until the toolkit has the main goroutine, and never gives it back.
func Main(command func()) {
	go command()
	<-wanted // a game in the terminal should not start the toolkit
	app.Main()
}

// An App is a [view.App] that can be asked to quit, as the window's close button does.
type App interface {
	view.App
	Quit()
}

// Run plays the App that start returns in a window of this size, until the window is closed or
// ctx is done. If no window could be opened, the error says what to do.
func Run(ctx context.Context, size image.Point, zoom kit.Zoom, start func(view.Later) App) (opened bool, err error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return false, errNoDisplay // before the Wayland library can print complaints of its own
	}
	w := &window{ui: kit.New(), size: size}
	w.ui.Wake = w.Invalidate
	w.ui.Zoom = zoom
	w.startsDark = sync.OnceValue(func() bool { return desktopIsDark(ctx) })
	go w.ui.Theme()
	go w.startsDark()
	w.game = start(w.ui.Later)
	screens.Show(w.ui, w.game)
	want()
	err = w.run(ctx)
	return w.frames > 1, err
}

type window struct {
	app.Window
	ui         *kit.UI
	game       App
	size       image.Point // in dp
	startsDark func() bool

	ops     op.Ops
	title   string
	room    image.Point // on the screen, in pixels, if that is known
	frames  int         // the first tells whether there is a graphics driver
	focused bool
}

func (w *window) run(ctx context.Context) error {
	isOpen := kit.KeepAccents()
	defer isOpen()
	w.title = w.caption()
	w.Option(app.Title(w.title), app.Size(dp(w.size)), app.MinSize(dp(kit.LeastWindow)))
	defer context.AfterFunc(ctx, w.Invalidate)()
	for closing := false; ; {
		switch e := nextEvent(&w.Window).(type) {
		case app.DestroyEvent:
			if e.Err != nil {
				return fmt.Errorf("%w (%w)", errNoDisplay, e.Err)
			}
			return ctx.Err()
		case *app.ClosingEvent:
			if closing {
				break
			}
			w.game.Quit() // which asks first, while tablets are being served
			closing = w.game.Ended()
			if !closing {
				e.Abort()
				w.Invalidate()
			}
		case app.ViewEvent:
			w.room = roomOnScreen(e)
		case app.ConfigEvent:
			if e.Config.Focused && !w.focused && w.frames > 0 {
				w.followTheme(ctx) // the player may be back from changing it
			}
			w.focused = e.Config.Focused
		case app.FrameEvent:
			isOpen()
			w.frame(e)
		}
		// On Wayland each request to close brings another event, so it is made only once.
		if !closing && (w.ui.Exit || ctx.Err() != nil) {
			closing = true
			w.Perform(system.ActionClose)
		}
	}
}

func (w *window) frame(e app.FrameEvent) {
	gtx := app.NewContext(&w.ops, e)
	w.frames++
	if w.frames == 1 {
		// A bare page starts the graphics driver while the fonts are loading.
		w.ui.Dark = w.startsDark()
		paint.Fill(gtx.Ops, w.ui.Colors(kit.Plain).Fill)
		gtx.Execute(op.InvalidateCmd{})
		e.Frame(gtx.Ops)
		w.fitScreen(e.Metric)
		return
	}
	w.ui.Frame(gtx)
	e.Frame(gtx.Ops)
	w.ui.Drawn(time.Now())
	if title := w.caption(); title != w.title {
		w.title = title
		w.Option(app.Title(title))
	}
}

// fitScreen grows the window with its zoom, and shrinks it to the screen, whose
// scale is not known before the first frame.
func (w *window) fitScreen(scale unit.Metric) {
	if w.room == (image.Point{}) {
		return
	}
	wanted := w.size.Mul(max(w.ui.Zoom.Percent, 100)).Div(100)
	size := image.Pt(min(wanted.X, int(scale.PxToDp(w.room.X))), min(wanted.Y, int(scale.PxToDp(w.room.Y))))
	if size != w.size {
		w.Option(app.Size(dp(size)))
		w.Perform(system.ActionCenter)
	}
}

func (w *window) followTheme(ctx context.Context) {
	w.ui.Later(func() func() {
		dark := desktopIsDark(ctx)
		return func() { w.ui.Dark = dark }
	})
}

func dp(size image.Point) (width, height unit.Dp) { return unit.Dp(size.X), unit.Dp(size.Y) }

// nextEvent is w.Event. If Windows refuses a window, as Wine 8 does, Gio either reports an error or
// panics. nextEvent turns the panic into the error.
func nextEvent(w *app.Window) (e event.Event) {
	defer func() {
		r := recover()
		if text, _ := r.(string); strings.HasPrefix(text, "window initialization failed") {
			e = app.DestroyEvent{Err: errors.New("the system refused the window")}
		} else if r != nil {
			panic(r)
		}
	}()
	return w.Event()
}

// caption is the screen's title, as a title bar can take it.
func (w *window) caption() string {
	return strings.Join(strings.Fields(plain.Text(w.ui.Title())), " ")
}
