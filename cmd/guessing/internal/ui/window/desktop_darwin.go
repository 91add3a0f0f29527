//go:build cgo

package window

import (
	"context"
	"image"
	"os/exec"
	"strings"

	"gioui.org/app"
)

// roomOnScreen returns no size, as macOS itself fits a window to the screen.
func roomOnScreen(app.ViewEvent) image.Point { return image.Point{} }

func desktopIsDark(ctx context.Context) bool {
	defaults := exec.CommandContext(ctx, "defaults", "read", "-g", "AppleInterfaceStyle")
	style, _ := defaults.Output() // a light desktop has no such setting
	return strings.TrimSpace(string(style)) == "Dark"
}
