package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const rooms = "github.com/guessing/guessing/cmd/guessing/internal/"

// roomOf returns the first folder of a path below the command's internal folder.
func roomOf(path string) string {
	room, _, _ := strings.Cut(filepath.ToSlash(path), "/")
	return room
}

// Each room may import itself and what is listed for it. Tests may import anything.
func TestImportsGoOneWay(t *testing.T) {
	below := map[string][]string{
		"home":      {"classroom", "play", "view", "draft", "lock", "names"},
		"classroom": {"play", "view", "draft", "lock", "names"},
		"play":      {"view"},
		"view":      nil,
		"ui":        {"view"},
		// These are no rooms.
		"names": {"view"},
		"draft": nil,
		"lock":  nil,
		"bench": nil,
	}
	imports := regexp.MustCompile(`"` + rooms + `(\S+)"`)
	found := 0
	err := fs.WalkDir(os.DirFS("internal"), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		allowed, isRoom := below[roomOf(path)]
		if !isRoom {
			t.Errorf("%s is in no room", path)
		}
		for _, imported := range imports.FindAllStringSubmatch(source(t, path), -1) {
			found++
			if room := roomOf(imported[1]); room != roomOf(path) && !slices.Contains(allowed, room) {
				t.Errorf("%s imports %s", path, imported[1])
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Errorf("found %d imports: %v", found, err)
	}
}

func source(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("internal", path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Go cannot check that a type switch is complete, so this test reads the switches.
func TestEachScreenDrawsEveryBody(t *testing.T) {
	bodies := regexp.MustCompile(`func \(\*(\w+)\) isBody`).FindAllStringSubmatch(source(t, "view/view.go"), -1)
	if len(bodies) == 0 {
		t.Fatal("found no kinds of Body")
	}
	neverShown := map[string][]string{
		"browser/page.go":           nil,
		"dialog/dialog.go":          {"Paper", "Waiting"}, // a Dialog waits for slow work
		"window/screens/screens.go": {"Paper"},            // pupils have only browsers
	}
	for screen, exempt := range neverShown {
		text := source(t, "ui/"+screen)
		for _, body := range bodies {
			if !slices.Contains(exempt, body[1]) && !strings.Contains(text, "case *view."+body[1]+":") {
				t.Errorf("%s has no case for *view.%s", screen, body[1])
			}
		}
	}
}
