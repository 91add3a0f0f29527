package plain_test

import (
	"testing"

	"github.com/guessing/guessing/internal/plain"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"a < b\t日本語 👩‍🏫\n":      "a < b\t日本語 👩‍🏫\n",
		"one\r\ntwo\rthree":     "one\ntwo�three",
		"\x1b[2J\u009b2J\a\x00": "�[2J�2J��",
		"\xff\x9b":              "��",
	} {
		if got := plain.Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
