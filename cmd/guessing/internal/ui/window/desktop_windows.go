package window

import (
	"context"
	"image"

	"gioui.org/app"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// roomOnScreen is the inside of a window that fills the main screen.
func roomOnScreen(app.ViewEvent) image.Point {
	const fullScreenWidth, fullScreenHeight = 16, 17 // SM_CXFULLSCREEN, SM_CYFULLSCREEN
	metrics := windows.NewLazySystemDLL("user32.dll").NewProc("GetSystemMetrics")
	width, _, _ := metrics.Call(fullScreenWidth) // 0 is its only failure
	height, _, _ := metrics.Call(fullScreenHeight)
	return image.Pt(int(width), int(height))
}

func desktopIsDark(context.Context) bool {
	const themes = `Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`
	key, err := registry.OpenKey(registry.CURRENT_USER, themes, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer func() { _ = key.Close() }()
	light, _, err := key.GetIntegerValue("AppsUseLightTheme")
	return err == nil && light == 0
}
