//go:build windows || (darwin && cgo) || (linux && cgo && gui)

package main

import (
	"cmp"
	"context"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/screens"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

var runMain = window.Main

// runWindow plays p in a window, and reports whether one could be opened.
func runWindow(ctx context.Context, p setup.Plan, host home.Host) (opened bool, err error) {
	size := screens.UsualSize
	if p.Game.IsNumbers() {
		size = screens.NumbersSize
	}
	zoom := kit.Zoom{Percent: host.Settings.Zoom(), Changed: host.Settings.SetZoom}
	var (
		a       *home.App
		refused error
	)
	opened, err = window.Run(ctx, size, zoom, func(later view.Later) window.App {
		host.Later = later
		a = home.New(ctx, host)
		refused = a.Start(p)
		return a
	})
	if a == nil {
		return false, err
	}
	return opened, cmp.Or(a.Close(), err, refused)
}
