package results

import (
	"strings"
	"testing"
)

func TestARowHasRoomForItsText(t *testing.T) {
	for text, want := range map[string]int{
		"": 1, "das Auto, -s; der Wagen": 2, "ten letter ten letter": 1, strings.Repeat("語", 50): 5, strings.Repeat("W", 22): 2,
		"abcdefghijkl abcdefghijkl abcdefghijkl": 3,
	} {
		if got := linesOf(text, 22); got != want {
			t.Errorf("%q has %d lines, want %d", text, got, want)
		}
	}
}
