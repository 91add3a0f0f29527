//go:build !(windows || (darwin && cgo) || (linux && cgo && gui))

package main

// These stand here, and not in internal/window, so that a build without windows
// links none of Gio, whose initialisation would slow every piped game.

import (
	"context"
	"errors"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match"
)

var errNoWindows = errors.New("this build has no windows: use --ui zenity or --ui stdio, " +
	"or install the packages in the README and run `CGO_ENABLED=1 go build -tags gui ./cmd/guessing`")

func runMain(program func()) { program() }

func accurateWindow(context.Context, *guessing.Game) error { return errNoWindows }

func matchWindow(context.Context, []string, []*match.Game) error { return errNoWindows }
