package names_test

import (
	"errors"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/names"
)

func TestANameMustBeSeen(t *testing.T) {
	for _, typed := range []string{"", " \t", "\u3164", "\u2060", "\u2800", "\u2800 \uffa0\u00ad\ufe0f"} {
		if name, err := names.Clean(typed); !errors.Is(err, names.ErrBlank) {
			t.Errorf("%q: got %q, %v", typed, name, err)
		}
	}
}

func TestWhichNamesAreTheSame(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"Νίκος", "ΝΊΚΟΣ"}: true, {"Strauß", "STRAUSS"}: true, {"Ann", "ann \u3164"}: true, {"İlker", "Ilker"}: false, {"Zoë", "Zoe"}: false,
	} {
		if (names.Key(pair[0]) == names.Key(pair[1])) != same {
			t.Errorf("%q: want the same key to be %v", pair, same)
		}
	}
}
