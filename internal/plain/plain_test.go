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

func TestSentence(t *testing.T) {
	for phrase, want := range map[string]string{"": "", "élan is out": "Élan is out.", "Done.": "Done.", `"x" is out`: `"x" is out.`} {
		if got := plain.Sentence(phrase); got != want {
			t.Errorf("Sentence(%q) = %q, want %q", phrase, got, want)
		}
	}
}
