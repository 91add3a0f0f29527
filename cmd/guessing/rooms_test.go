package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func source(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Go cannot check that a type switch is complete, so this test reads the switches.
func TestEachScreenDrawsEveryBody(t *testing.T) {
	bodies := regexp.MustCompile(`func \(\*(\w+)\) isBody`).FindAllStringSubmatch(source(t, "cmd/guessing/internal/home/view.go"), -1)
	if len(bodies) == 0 {
		t.Fatal("found no kinds of Body")
	}
	for _, screen := range []string{"browser/page.go", "dialog/dialog.go", "window/screens/screens.go"} {
		text := source(t, "cmd/guessing/internal/ui/"+screen)
		for _, body := range bodies {
			isNeverShown := screen == "dialog/dialog.go" && body[1] == "Waiting" // a Dialog waits for slow work
			if !isNeverShown && !strings.Contains(text, "case *app."+body[1]+":") {
				t.Errorf("%s has no case for *app.%s", screen, body[1])
			}
		}
	}
}
