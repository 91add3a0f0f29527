package kit

import "testing"

func TestADeadKeysAccentGoesOntoTheNextLetter(t *testing.T) {
	for typed, want := range map[string]string{
		"f◌\u0302ete":     "fête",
		"◌\u0301Angel":    "Ángel",
		"◌\u0301◌\u0313α": "ἄ",
		"x◌\u0302 2":      "x^2",
		"x◌\u0302n":       "x^n",
		"f◌\u0302":        "f◌\u0302", // the letter is still to come
		"e\u0301t":        "e\u0301t",
	} {
		if got := withAccentsPlaced(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
