package window

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"gioui.org/font"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget/material"
	"golang.org/x/text/unicode/bidi"

	"github.com/guessing/guessing/internal/plain"
)

// A label is text that wraps, in the direction of its own script.
type label struct{ material.LabelStyle }

func (u *ui) label(size unit.Sp, c color.NRGBA, text string) label {
	l := label{material.Label(u.theme(), size, plain.Text(text))}
	l.Color = c
	return l
}

func (l label) bold() label {
	l.Font.Weight = font.Bold
	return l
}

// atMost cuts l short, for text whose full length would crowd out the game.
func (l label) atMost(lines int) label {
	l.MaxLines = lines
	return l
}

func (l label) layout(gtx gc) dims {
	gtx.Locale.Direction = direction(l.Text)
	gtx.Constraints.Min.Y = 0
	d := l.Layout(gtx)
	describe(gtx, image.Rectangle{Max: d.Size}, l.Text) // Gio's own record has the size of the room, not of the text
	return d
}

// direction is that of the first letter of text.
func direction(text string) system.TextDirection {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.R, bidi.AL:
			return system.RTL
		case bidi.L:
			return system.LTR
		default:
		}
	}
	return system.LTR
}

// A message is a remark with a colour and an icon to match.
type message struct {
	tone tone
	icon *icon
	text string
}

func refusal(err error) message { return message{bad, warningIcon, sentence(err)} }

func (u *ui) banner(m message, size unit.Sp) layout.Widget {
	return wide(box(m.tone, layout.UniformInset(gap), row(10,
		rigid(m.icon.draw(unit.Dp(size)+6, m.tone.ink)),
		fill(u.label(size, m.tone.ink, m.text).atMost(3).layout),
	)))
}

// figure shows a value under its name.
func (u *ui) figure(name, value string) layout.Widget {
	return column(2, rigid(u.label(small, muted, name).layout), rigid(u.label(large, ink, value).bold().layout))
}

// sentence words an engine's error, which starts with an ASCII character.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func guesses(n int) string {
	if n == 1 {
		return "1 guess"
	}
	return fmt.Sprintf("%d guesses", n)
}
