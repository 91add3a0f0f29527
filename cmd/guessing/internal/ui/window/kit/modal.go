package kit

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// A Modal stands in front of the screen, which takes no input meanwhile.
// Esc dismisses it, and the arrow and page keys scroll its body.
type Modal struct {
	Heading Message
	Body    func() []layout.Widget
	Choices []*Choice // the last is the main one, and has the keyboard at first
	Dismiss func()

	scroll Scroll
}

// A Choice is a button of a modal.
type Choice struct {
	Text   string
	Action func()
	button Button
}

// Open puts m in front of the screen.
func (u *UI) Open(m *Modal) {
	u.modal = m
	u.focus = &m.Choices[len(m.Choices)-1].button
}

// Close takes the modal away.
func (u *UI) Close() {
	u.modal = nil
	u.focus = u.screen.Home()
}

func (u *UI) drawModal(gtx gc, m *Modal) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	paint.Fill(gtx.Ops, scrim)
	event.Op(gtx.Ops, m) // keeps the pointer from what is behind

	buttons := []layout.FlexChild{Fill(Blank)}
	for i, c := range m.Choices {
		t := Control
		if i == len(m.Choices)-1 {
			t = Primary
		}
		buttons = append(buttons, Rigid(u.Button(&c.button, t, nil, c.Text, c.Action)))
	}
	size, space := Heading, Margin
	if u.cramped {
		size, space = Large, 8
	}
	top := Row(10,
		Rigid(u.Icon(m.Heading.Icon, 32, m.Heading.Tone)),
		Fill(u.Label(size, Plain, m.Heading.Text).Bold().Layout))

	// The body shrinks and scrolls, so that the buttons are in sight in any window.
	body := func(gtx gc) dims {
		const roomForButtons = 40
		gtx.Constraints.Max.Y = max(0, gtx.Constraints.Max.Y-gtx.Dp(roomForButtons+space))
		return u.ScrollOf(&m.scroll, m.Body()...)(gtx)
	}
	content := Stack(space*3/4, Aligned(top), body, Aligned(Row(Gap, buttons...)))
	padding := layout.Inset{Top: space + 4, Bottom: space + 4, Left: space / 2, Right: space / 2}
	layout.UniformInset(space).Layout(gtx, Centred(540, u.Box(Surface, padding, content)))

	u.OnKey(gtx, key.Filter{Name: key.NameEscape}, m.Dismiss)
	u.scrollKeys(gtx, &m.scroll, key.NameUpArrow, key.NameDownArrow, gtx.Dp(40))
	u.PageKeys(gtx, &m.scroll, gtx.Dp(160))
}
