package window

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/widget"
)

// A modal stands in front of the screen, which takes no input meanwhile.
// Esc closes it, and the arrow and page keys scroll its body.
type modal struct {
	heading message
	body    func() []layout.Widget
	choices []*choice // the last is the main one, and has the keyboard at first

	list widget.List
}

// A choice is a button of a modal.
type choice struct {
	text   string
	action func()
	button button
}

func (u *ui) open(m *modal) {
	u.modal, u.focus = m, &m.choices[len(m.choices)-1].button
}

func (u *ui) close() {
	u.modal, u.focus = nil, u.screen.home()
}

// closing returns a choice that closes the modal and then runs the actions.
func (u *ui) closing(text string, actions ...func()) *choice {
	return &choice{text: text, action: func() {
		u.close()
		for _, action := range actions {
			action()
		}
	}}
}

// saying returns the body of a modal that has only this to say.
func (u *ui) saying(text string) func() []layout.Widget {
	return func() []layout.Widget { return []layout.Widget{u.label(normal, ink, text).layout} }
}

// result opens the modal that ends a game.
func (u *ui) result(won bool, body func() []layout.Widget, again func()) {
	outcome := message{bad, crossIcon, "Out of guesses"}
	if won {
		outcome = message{good, starIcon, "You win!"}
	}
	u.open(&modal{heading: outcome, body: body, choices: []*choice{u.closing("Close"), u.closing("Play again", again)}})
}

func (m *modal) layout(gtx gc, u *ui) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	paint.Fill(gtx.Ops, scrim)
	event.Op(gtx.Ops, m) // keeps the pointer from what is behind

	buttons := []layout.FlexChild{fill(blank)}
	for i, c := range m.choices {
		t := control
		if i == len(m.choices)-1 {
			t = primary
		}
		buttons = append(buttons, rigid(u.button(&c.button, t, nil, c.text, c.action)))
	}
	body := m.body()
	list := u.scroll(&m.list, len(body), func(i int) layout.Widget { return body[i] })
	top := row(10,
		rigid(m.heading.icon.draw(32, m.heading.tone.ink)),
		fill(u.label(heading, ink, m.heading.text).bold().layout))

	// The body gives way, so that the buttons are in sight in any window.
	const roomForButtons = 60
	content := column(16, rigid(aligned(top)), rigid(func(gtx gc) dims {
		gtx.Constraints.Max.Y = max(0, gtx.Constraints.Max.Y-gtx.Dp(roomForButtons))
		return list(gtx)
	}), rigid(aligned(row(gap, buttons...))))
	layout.UniformInset(margin).Layout(gtx, centred(500, box(surface, layout.Inset{Top: 24, Bottom: 24, Left: gap, Right: gap}, content)))

	u.onKey(gtx, key.Filter{Name: key.NameEscape}, u.close)
	for name, pixels := range map[key.Name]int{key.NameUpArrow: -40, key.NameDownArrow: 40, key.NamePageUp: -200, key.NamePageDown: 200} {
		u.onKey(gtx, key.Filter{Name: name}, func() {
			m.list.Position.Offset += int(float32(pixels) * gtx.Metric.PxPerDp)
			m.list.Position.BeforeEnd = true
		})
	}
}
