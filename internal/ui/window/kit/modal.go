package kit

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// A Modal stands in front of the screen, which takes no input meanwhile.
// Esc closes it, and the arrow and page keys scroll its body.
type Modal struct {
	Heading Message
	Body    func() []layout.Widget
	Choices []*Choice // the last is the main one, and has the keyboard at first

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
	u.modal, u.focus = m, &m.Choices[len(m.Choices)-1].button
	u.Appeared()
}

// Close takes the modal away.
func (u *UI) Close() {
	u.modal, u.focus = nil, u.screen.Home()
	u.Appeared()
}

// Closing returns a choice that closes the modal and then runs the actions.
func (u *UI) Closing(text string, actions ...func()) *Choice {
	return &Choice{Text: text, Action: func() {
		u.Close()
		for _, action := range actions {
			action()
		}
	}}
}

// Say opens a modal that has only a text to show.
func (u *UI) Say(heading Message, text string, choices ...*Choice) {
	body := func() []layout.Widget { return []layout.Widget{u.Label(Normal, Plain, text).Layout} }
	u.Open(&Modal{Heading: heading, Body: body, Choices: choices})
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
	top := Row(10, Rigid(u.Icon(m.Heading.Icon, 32, m.Heading.Tone)), Fill(u.Label(size, Plain, m.Heading.Text).Bold().Layout))

	// The body gives way, so that the buttons are in sight in any window.
	body := func(gtx gc) dims {
		const roomForButtons = 40
		gtx.Constraints.Max.Y = max(0, gtx.Constraints.Max.Y-gtx.Dp(roomForButtons+space))
		return u.ScrollOf(&m.scroll, m.Body()...)(gtx)
	}
	content := Stack(space*3/4, Aligned(top), body, Aligned(Row(Gap, buttons...)))
	layout.UniformInset(space).Layout(gtx, Centred(540, u.Box(Surface, layout.Inset{Top: space + 4, Bottom: space + 4, Left: space / 2, Right: space / 2}, content)))

	u.OnKey(gtx, key.Filter{Name: key.NameEscape}, u.Close)
	u.scrollKeys(gtx, &m.scroll, key.NameUpArrow, key.NameDownArrow, gtx.Dp(40))
	u.PageKeys(gtx, &m.scroll, gtx.Dp(160))
}
