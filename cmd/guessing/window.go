//go:build windows || (darwin && cgo) || (linux && cgo && gui)

package main

import "github.com/guessing/guessing/cmd/guessing/internal/ui/window"

var (
	runMain   = window.Main
	runWindow = window.Run
)
