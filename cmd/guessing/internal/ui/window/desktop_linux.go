//go:build cgo && gui

package window

// #cgo pkg-config: x11
// #include <X11/Xlib.h>
import "C"

import (
	"image"

	"gioui.org/app"
)

// roomOnScreen returns the size of the screen, less some room for a title bar and a panel. On
// Wayland it returns no size, as the compositor itself fits a window to the screen.
func roomOnScreen(e app.ViewEvent) image.Point {
	view, ok := e.(app.X11ViewEvent)
	if !ok || !view.Valid() {
		return image.Point{}
	}
	display := (*C.Display)(view.Display)
	screen := C.XDefaultScreen(display)
	return image.Pt(int(C.XDisplayWidth(display, screen))-16, int(C.XDisplayHeight(display, screen))-88)
}
