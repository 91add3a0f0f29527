package kit

import (
	"gioui.org/io/key"
	"gioui.org/layout"
)

// A Stepper is the state of a choice among values.
type Stepper struct{ previous, next Button }

// Stepper draws values[at] under a name, between buttons that go round the others.
func (u *UI) Stepper(s *Stepper, name string, values []string, at int, choose func(int)) layout.Widget {
	s.previous.Repeats, s.next.Repeats = true, true
	step := func(by int) func() {
		return func() { choose((at + by + len(values)) % len(values)) }
	}
	content := u.Box(Surface, layout.Inset{Top: 7, Bottom: 7, Left: Gap, Right: 8}, Row(8,
		Fill(Stack(0,
			u.Label(Small, Muted, name).AtMost(1).Layout,
			u.Label(Normal, Plain, values[at]).AtMost(1).Layout)),
		Rigid(u.Button(&s.previous, Control, PreviousIcon, "", step(-1))),
		Rigid(u.Button(&s.next, Control, NextIcon, "", step(1))),
	))
	return func(gtx gc) dims {
		for _, b := range []*Button{&s.previous, &s.next} {
			u.OnKey(gtx, key.Filter{Focus: b, Name: key.NameLeftArrow}, step(-1))
			u.OnKey(gtx, key.Filter{Focus: b, Name: key.NameRightArrow}, step(1))
		}
		return content(gtx)
	}
}
