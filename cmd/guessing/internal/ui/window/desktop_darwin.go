//go:build cgo

package window

import (
	"context"
	"image"
	"os/exec"
	"strings"

	"gioui.org/app"
)

// roomOnScreen need not know, as macOS fits a window to the screen itself.
func roomOnScreen(app.ViewEvent) image.Point { return image.Point{} }

func desktopIsDark(ctx context.Context) bool {
	style, _ := exec.CommandContext(ctx, "defaults", "read", "-g", "AppleInterfaceStyle").Output() // a light desktop has none
	return strings.TrimSpace(string(style)) == "Dark"
}
