package window

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gioui.org/io/key"

	"github.com/guessing/guessing"
)

// A child at the keyboard cannot crash a window, set it drawing for ever, or
// take the keyboard away from a modal.
func TestMashing(t *testing.T) {
	keys := []key.Name{enter, enter, enter, space, esc, up, down, left, right, tab, tab, backTab, key.NameHome, key.NameEnd}
	texts := []string{"1", "2", "3", "-", "0", "9999999999999999999", "שלום\x00", " "}
	accurate, _ := playAccurate(t, guessing.Classic(), 2)
	for _, p := range []*player{accurate, playMatch(t, newMatch(t, 3)), playMatch(t, newMatch(t, 14))} {
		r := rand.New(rand.NewPCG(1, 0))
		for step := range 600 {
			switch r.IntN(5) {
			case 0:
				p.click(p.seen[r.IntN(len(p.seen))].name)
			case 1:
				p.types(texts[r.IntN(len(texts))])
			default:
				p.press(keys[r.IntN(len(keys))])
			}
			focused := func(c *choice) bool { return p.router.Source().Focused(&c.button) }
			if m := p.modal; m != nil && m.heading.text != "Settings" && !slices.ContainsFunc(m.choices, focused) {
				t.Fatalf("step %d: %q does not have the keyboard", step, m.heading.text)
			}
		}
	}
}
