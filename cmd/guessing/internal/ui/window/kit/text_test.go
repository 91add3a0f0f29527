package kit

import (
	"strings"
	"testing"
	"unicode/utf8"

	"gioui.org/io/system"
)

func TestDirection(t *testing.T) {
	for text, want := range map[string]system.TextDirection{
		"12 שלום": system.RTL, "«مرحبا» hello": system.RTL, "hello שלום": system.LTR, "日本語": system.LTR, "12": system.LTR,
	} {
		if got := direction(text); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestShortenedCutsBetweenCharacters(t *testing.T) {
	for length, want := range map[int]int{800: 800, 801: 803, 100_000: 803} {
		if got := shortened(strings.Repeat("語", length)); utf8.RuneCountInString(got) != want || !utf8.ValidString(got) {
			t.Errorf("%d characters became %d, want %d", length, utf8.RuneCountInString(got), want)
		}
	}
}
