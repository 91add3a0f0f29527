package dialogs

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	native "github.com/ncruces/zenity"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/zenity"
)

// ChooseFile shows the system's file chooser. Its errors are those of a pop-up.
func ChooseFile(ctx context.Context) (string, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		// Or under a locale such as C, zenity would garble the path.
		if err := os.Setenv("CHARSET", "UTF-8"); err != nil {
			return "", err
		}
	}
	// It has no filter, as a list is known by its content and not by its name.
	path, err := native.SelectFile(native.Context(ctx), native.Title("Open my list"))
	if err == nil {
		return path, nil
	}
	if unfit := zenity.Check(ctx); unfit != nil {
		return "", unfit
	}
	if errors.Is(err, native.ErrCanceled) {
		return "", guessing.ErrCanceled
	}
	return "", err
}

// AskForPath is ChooseFile for a terminal, where an empty answer is leaving.
func AskForPath(ctx context.Context, d guessing.Dialog) (string, error) {
	typed, err := d.Input(ctx, "Type the list's path, or drag its file here:")
	if err == nil && strings.TrimSpace(typed) == "" {
		err = guessing.ErrCanceled
	}
	return TypedPath(typed), err
}

// TypedPath undoes the quoting that a terminal gives a dropped file, and knows "~".
func TypedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	switch last := len(path) - 1; {
	case last > 0 && path[0] == path[last] && (path[0] == '\'' || path[0] == '"'):
		path = strings.ReplaceAll(path[1:last], `'\''`, "'")
	case filepath.Separator == '/':
		path = regexp.MustCompile(`\\(.)`).ReplaceAllString(path, "$1")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}
