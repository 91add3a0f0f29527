package home

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// typedPath removes the quoting that a terminal adds to the path of a dropped file, and expands
// "~".
func typedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	last := len(path) - 1
	switch {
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
