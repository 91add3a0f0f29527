package guessing_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/guessing/guessing"
)

func TestARejectedGuessCarriesItsFacts(t *testing.T) {
	huge := strings.Repeat("9", 30)
	for text, want := range map[string]guessing.GuessError{
		"an empty answer is not a whole number": {Input: " ", Err: guessing.ErrNotNumber},
		`"2.5" is not a whole number`:           {Input: " 2.5", Err: guessing.ErrNotNumber},
		"1000 is out of range":                  {Input: "1,０００", Err: guessing.ErrOutOfRange},
		`"` + huge[:24] + `…" is out of range`:  {Input: huge, Err: guessing.ErrOutOfRange},
	} {
		_, err := guessing.Classic().Parse(want.Input)
		if got, ok := errors.AsType[*guessing.GuessError](err); !ok || *got != want || err.Error() != text {
			t.Errorf("%q: got %#v, %q; want %q", want.Input, got, err, text)
		}
	}
}

func TestParseNumberHasNoRange(t *testing.T) {
	if n, err := guessing.ParseNumber("−1 000"); n != -1000 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
}

func TestNewRulesTakesZeroLiterally(t *testing.T) {
	if _, err := guessing.NewRules(0, 0, 0); err == nil {
		t.Error("0 to 0 was taken for a range")
	}
	if got, err := guessing.NewRules(0, 1, 2); got != (guessing.Rules{Max: 1, Tries: 2}) || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEnglishTakesAnyError(t *testing.T) {
	got := guessing.English().Ask(new(guessing.Game), errors.New("über"))
	if want := "(4 Guesses left) Über.  What is your guess (1-10)?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
