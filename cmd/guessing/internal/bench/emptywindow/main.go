//go:build linux && cgo && gui

// Emptywindow is the baseline for opening a window: Gio, drawing plain white.
package main

import (
	"os"

	"gioui.org/app"
	"gioui.org/op"
)

func main() {
	for w := new(app.Window); ; {
		switch e := w.Event().(type) {
		case app.DestroyEvent:
			os.Exit(0)
		case app.FrameEvent:
			e.Frame(new(op.Ops))
		}
	}
}
