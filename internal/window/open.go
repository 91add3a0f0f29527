//go:build windows || (darwin && cgo) || (linux && cgo && gui)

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

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/system"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match"
)

// Accurate starts a round of g in a window, and returns when the window is
// closed or ctx is done. The error says what to do if no window can be opened.
func Accurate(ctx context.Context, g *guessing.Game) error {
	return run(ctx, accurateSize, accurateLeast, func(u *ui) error { return u.showAccurate(g) })
}

// Match is like Accurate for one of games, which the player picks by its name
// if there are several.
func Match(ctx context.Context, names []string, games []*match.Game) error {
	return run(ctx, matchSize, matchLeast, func(u *ui) error {
		u.showMatch(names, games)
		return nil
	})
}

var errNoDisplay = errors.New("a window needs a display and a graphics driver, and none can be opened: " +
	"run this on a desktop, check DISPLAY, or use --ui zenity or --ui stdio")

var (
	wanted = make(chan struct{})
	want   = sync.OnceFunc(func() { close(wanted) })
)

// Main runs program, which must end the process. Call it from main: macOS opens
// no window until the toolkit has the main goroutine, and never gives it back.
func Main(program func()) {
	go program()
	<-wanted // a game in the terminal should not start the toolkit
	app.Main()
}

func run(ctx context.Context, size, least image.Point, show func(*ui) error) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errNoDisplay // before the Wayland library can print complaints of its own
	}
	u := newUI()
	if err := show(u); err != nil {
		return err
	}
	go u.theme()
	want()
	var (
		w     app.Window
		ops   op.Ops
		title = u.caption()
		first = true
	)
	w.Option(app.Title(title), app.Size(unit.Dp(size.X), unit.Dp(size.Y)), app.MinSize(unit.Dp(least.X), unit.Dp(least.Y)))
	defer context.AfterFunc(ctx, w.Invalidate)()
	for {
		switch e := nextEvent(&w).(type) {
		case app.DestroyEvent:
			if e.Err != nil {
				return fmt.Errorf("%w (%w)", errNoDisplay, e.Err)
			}
			return ctx.Err()
		case app.FrameEvent:
			if gtx := app.NewContext(&ops, e); first {
				// A bare page starts the graphics driver while the fonts are loading.
				first = false
				paint.Fill(gtx.Ops, page)
				gtx.Execute(op.InvalidateCmd{})
			} else {
				u.frame(gtx)
			}
			e.Frame(&ops)
			if title != u.caption() {
				title = u.caption()
				w.Option(app.Title(title))
			}
		}
		if u.exit || ctx.Err() != nil {
			w.Perform(system.ActionClose)
		}
	}
}

// nextEvent is w.Event. Where Windows refuses a window, as Wine 8 does, Gio
// races between reporting that and panicking; this always reports it.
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
func (u *ui) caption() string {
	return strings.Join(strings.Fields(plain.Text(u.screen.title())), " ")
}
