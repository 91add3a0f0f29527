package window

import (
	"math"
	"strconv"

	"gioui.org/layout"

	"github.com/guessing/guessing"
)

func (a *accurate) rangePanel() layout.Widget {
	return column(gap,
		rigid(a.label(large, ink, "Set the range, then start a new game").bold().layout),
		rigid(topRow(16,
			fill(a.captioned(&a.lowest, "Lowest", a.startAnew)),
			fill(a.captioned(&a.highest, "Highest", a.startAnew)),
		)),
	)
}

// toInitial drops the round and offers its range for editing.
func (a *accurate) toInitial() {
	a.game.Reset()
	lo, hi := a.game.Range()
	for f, n := range map[*field]int{&a.lowest: lo, &a.highest: hi} {
		f.takeNumbers(true)
		f.set(strconv.Itoa(n))
	}
	a.guess.set("")
	a.focus = &a.lowest.editor
}

// applyRange sets the game's range from the fields, or marks the one at fault.
func (a *accurate) applyRange() (ok bool) {
	read := func(f *field, n *int) bool {
		var err error
		if *n, err = (guessing.Rules{Min: math.MinInt, Max: math.MaxInt}).Parse(f.editor.Text()); err != nil {
			a.reject(f, sentence(err))
		}
		return err == nil
	}
	asked := guessing.Rules{Tries: 1} // so that 0 to 0 is refused, and not taken for Classic
	if !read(&a.lowest, &asked.Min) || !read(&a.highest, &asked.Max) {
		return false
	}
	if err := asked.Validate(); err != nil {
		a.reject(&a.highest, sentence(err))
		return false
	}
	asked.Tries, _ = a.game.Left()
	a.game.Rules = asked
	return true
}
