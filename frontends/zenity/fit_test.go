package zenity

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/internal/dev/property"
)

func TestWrap(t *testing.T) {
	rep := strings.Repeat
	for text, want := range map[string][]string{
		"":                            {""},
		"Too high!  What?":            {"Too high!  What?"},
		"one\n\n  two":                {"one", "", "  two"},
		rep("x", 80):                  {rep("x", 80)},
		rep("x", 76) + " two words":   {rep("x", 76) + " two", "words"},
		rep("x", 72) + ".  Two words": {rep("x", 72) + ".", "Two words"},
		"a " + rep("x", 90):           {"a " + rep("x", 78), rep("x", 12)},
		rep("語", 41):                  {rep("語", 40), "語"},
		rep("e\u0301", 81):            {rep("e\u0301", 80), "e\u0301"},
	} {
		if got := wrap(text); !slices.Equal(got, want) {
			t.Errorf("wrap(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWrapLosesOnlySpace(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("ab 語\u0301")), 100, 600, -1).Draw(t, "text")
		lines := wrap(text)
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("got %q", lines)
		}
		for _, line := range lines {
			if columns(line) > maxColumns {
				t.Fatalf("%q is too wide", line)
			}
		}
	})
}

func TestFitKeepsBothEnds(t *testing.T) {
	got := fit("first"+strings.Repeat("\nfiller", 99)+"\nlast?", 30)
	if want := "first" + strings.Repeat("\nfiller", 14) + "\n…" + strings.Repeat("\nfiller", 13) + "\nlast?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryRowLeadsToItsOption(t *testing.T) {
	long := strings.Repeat("x", 80)
	rows := numberedRows([]string{"2) no", long + "…3"}, false)
	if want := []string{"1) 2) no", "2) " + long, "2… …3"}; !slices.Equal(rows, want) {
		t.Fatalf("got %q, want %q", rows, want)
	}
	for row, want := range map[string]int{rows[0]: 0, rows[1]: 1, rows[2]: 1, "": -1} {
		if got := rowIndex(row); got != want {
			t.Errorf("rowIndex(%q) = %d, want %d", row, got, want)
		}
	}
}

func TestWindowsLayoutGrows(t *testing.T) {
	r := image.Rect
	screen := r(0, 0, 1366, 728)
	entry := layout{r(540, 300, 821, 441), r(12, 10, 253, 26), r(12, 30, 253, 54), r(95, 66, 170, 90), r(178, 66, 253, 90)}
	for name, c := range map[string]struct {
		prompt, field image.Point
		want          layout
	}{
		"a short prompt": {image.Pt(100, 15), image.Point{}, entry},
		"two long lines": {
			image.Pt(341, 36), image.Point{},
			layout{r(490, 290, 871, 451), r(12, 10, 353, 46), r(12, 50, 353, 74), r(195, 86, 270, 110), r(278, 86, 353, 110)},
		},
		"a wide list, taller than the screen": {
			image.Pt(100, 36), image.Pt(441, 5000),
			layout{r(440, 0, 921, 728), r(12, 10, 453, 46), r(12, 50, 453, 641), r(295, 653, 370, 677), r(378, 653, 453, 677)},
		},
	} {
		if got := entry.grown(c.prompt, c.field, screen); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
