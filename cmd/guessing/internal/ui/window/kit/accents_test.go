package kit

import (
	"os"
	"testing"
)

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

func TestOtherProgramsDoNotInheritTheWindowsComposeTable(t *testing.T) {
	const variable = "XCOMPOSEFILE"
	t.Setenv(variable, "mine")
	KeepAccents()()
	if got := os.Getenv(variable); got != "mine" {
		t.Errorf("the user's table has become %q", got)
	}

	if err := os.Unsetenv(variable); err != nil {
		t.Fatal(err)
	}
	KeepAccents()()
	if got, isSet := os.LookupEnv(variable); isSet {
		t.Errorf("the table %q is left", got)
	}
}
