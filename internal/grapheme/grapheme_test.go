package grapheme_test

import (
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/grapheme"
)

func TestSignsStayWithTheirLetters(t *testing.T) {
	for _, want := range []string{"", "K|a\u0308|s|e", "कि|ता|ब", "न|म|स्ते", "น้ำ", "\u0633\u064e|\u0644", "👩\u200d🏫|!", "\u0301|a"} {
		if got := strings.Join(grapheme.Split(strings.ReplaceAll(want, "|", "")), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
