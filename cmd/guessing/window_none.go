//go:build !(windows || (darwin && cgo) || (linux && cgo && gui))

package main

// These stand-ins are here, and not in internal/ui/window, so that a build without windows links
// none of Gio. Initialising Gio would slow every piped game.

import (
	"context"
	"errors"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
)

var errNoWindows = errors.New("this build has no windows: use --ui zenity, --ui web or --ui stdio, " +
	"or install the packages in the README and run `CGO_ENABLED=1 go build -tags gui ./cmd/guessing`")

func runMain(program func()) { program() }

func runWindow(context.Context, setup.Plan, home.Host) (opened bool, err error) {
	return false, errNoWindows
}
