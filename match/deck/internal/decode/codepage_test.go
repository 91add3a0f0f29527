package decode

import (
	"fmt"
	"strings"
	"testing"
)

// The weights decide what lists from an earlier release read as, so none may change.
func TestTheWeightsOfTheCodePagesNeverChange(t *testing.T) {
	const raw = "K\xe4se \xc4\xd6l a\xc9 \x96 \xb1\x81 \xef\xe5\xf2\xf3 \x82\xa0\x88\x9f\xb5\xc4\xb0\xa1\xb4\xd9\xa4\x40\xe0\xe0z \xb6"
	var got []string
	for _, page := range codePages() {
		got = append(got, fmt.Sprintf("%.1f", page.rarity+page.surprise(raw)))
	}
	if want := "250.9 277.4 290.7 317.4 258.9 242.0 278.7 309.3 297.1 269.7 305.3 305.0 308.0 340.0 289.0"; strings.Join(got, " ") != want {
		t.Errorf("got %s", strings.Join(got, " "))
	}
}

func TestSoMuchOfATextIsEvidence(t *testing.T) {
	russian := strings.Repeat("\xf5\xeb\xe5\xe1 \xec\xee\xeb\xee\xea\xee ", 100)
	for filler, want := range map[int]string{15 << 10: "Windows-1251", 17 << 10: "Windows-1252"} {
		if got := guessCodePage("K\xe4se" + strings.Repeat(" ", filler) + russian).name; got != want {
			t.Errorf("after %d bytes: got %s", filler, got)
		}
	}
}
