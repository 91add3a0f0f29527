// Package manual tests what the docs show: their snippets, examples and limits.
package manual

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// States checks that a page of the manual has this phrase, with n in it.
func States(t *testing.T, phrase string, n int) {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	pages, _ := filepath.Glob(filepath.Join(source, "../../../../docs/*.md")) // the pattern is sound
	want := message.NewPrinter(language.English).Sprintf(phrase, n)
	for _, page := range pages {
		if text, _ := os.ReadFile(page); strings.Contains(string(text), want) {
			return
		}
	}
	t.Errorf("no page of the manual says %q", want)
}
