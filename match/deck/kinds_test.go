package deck_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/guessing/guessing/match/deck"
)

// Package deck spells out the values of its kinds, so that go doc shows them.
// This test holds the stages' own constants to those values.
func TestEveryKindHasItsWords(t *testing.T) {
	for _, path := range []string{"kinds.go", "internal/note/kinds.go"} {
		source, err := os.ReadFile(path)
		kinds, _, _ := strings.Cut(string(source), "// What Chosen holds")
		values := regexp.MustCompile(`= "([^"]+)"`).FindAllStringSubmatch(kinds, -1)
		if err != nil || values == nil {
			t.Fatalf("%s has no kinds: %v", path, err)
		}
		for _, value := range values {
			if (deck.Note{Kind: deck.Kind(value[1])}).Text() == "" {
				t.Errorf("%s: the kind %q has no words", path, value[1])
			}
		}
	}
}
