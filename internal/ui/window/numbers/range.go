package numbers

import (
	"strconv"

	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (s *screen) rangePanel() layout.Widget {
	return kit.Stack(kit.Gap,
		s.ui.Label(kit.Large, kit.Plain, "Set the range, then start a new game").Bold().Layout,
		kit.TopRow(16,
			kit.Fill(s.ui.Captioned(&s.lowest, "Lowest", s.startAnew)),
			kit.Fill(s.ui.Captioned(&s.highest, "Highest", s.startAnew)),
		),
	)
}

// toInitial drops the round and offers its range for editing.
func (s *screen) toInitial() {
	s.game.Reset()
	lo, hi := s.game.Range()
	s.lowest.Set(strconv.Itoa(lo))
	s.highest.Set(strconv.Itoa(hi))
	s.guess.Set("")
	s.ui.Focus(s.lowest.Tag())
}

// applyRange sets the game's range from the fields, or marks the one at fault.
func (s *screen) applyRange() (ok bool) {
	reject := func(f *kit.Field, err error) bool {
		s.ui.Reject(f, plain.Sentence(err.Error()))
		return false
	}
	lo, err := guessing.ParseNumber(s.lowest.Text())
	if err != nil {
		return reject(&s.lowest, err)
	}
	hi, err := guessing.ParseNumber(s.highest.Text())
	if err != nil {
		return reject(&s.highest, err)
	}
	tries, _ := s.game.Left()
	rules, err := guessing.NewRules(lo, hi, tries)
	if err != nil {
		return reject(&s.highest, err)
	}
	s.game.Rules = rules
	return true
}
