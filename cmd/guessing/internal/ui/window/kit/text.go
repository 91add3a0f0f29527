package kit

import (
	"image"
	"unicode/utf8"

	"gioui.org/font"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget/material"
	"golang.org/x/text/unicode/bidi"

	"github.com/guessing/guessing/internal/plain"
)

// A Label is text that wraps, in the direction of its own script.
type Label struct{ style material.LabelStyle }

// Label returns a Label in the ink of t.
func (u *UI) Label(size unit.Sp, t Tone, text string) Label {
	style := material.Label(u.Theme(), size, plain.Text(shortened(text)))
	style.Color = u.Colors(t).Ink
	return Label{style}
}

// shortened takes the middle out of a long text, since drawing one takes some
// twenty thousand times its size in memory.
func shortened(text string) string {
	const head, tail = 700, 100 // characters
	if len(text) <= head+tail || utf8.RuneCountInString(text) <= head+tail {
		return text
	}
	from, to := 0, len(text)
	for range head {
		_, width := utf8.DecodeRuneInString(text[from:])
		from += width
	}
	for range tail {
		_, width := utf8.DecodeLastRuneInString(text[:to])
		to -= width
	}
	return text[:from] + " … " + text[to:]
}

// Bold returns l in heavier type.
func (l Label) Bold() Label {
	l.style.Font.Weight = font.Bold
	return l
}

// AtMost cuts l short, for text whose full length would crowd out the game.
func (l Label) AtMost(lines int) Label {
	l.style.MaxLines = lines
	return l
}

// Layout draws l.
func (l Label) Layout(gtx gc) layout.Dimensions {
	gtx.Locale.Direction = direction(l.style.Text)
	gtx.Constraints.Min.Y = 0
	d := l.style.Layout(gtx)
	// Gio's own record has the size of the room, and not of the text.
	Describe(gtx, image.Rectangle{Max: d.Size}, l.style.Text)
	return d
}

// direction returns the direction of the first letter of text.
func direction(text string) system.TextDirection {
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.R, bidi.AL:
			return system.RTL
		case bidi.L:
			return system.LTR
		default:
		}
	}
	return system.LTR
}

// A Message is a remark with a colour and an icon to match.
type Message struct {
	Tone Tone
	Icon *Icon
	Text string
}

// Banner draws m across the room, limited to the given number of lines. 0 means no limit.
func (u *UI) Banner(m Message, size unit.Sp, lines int) layout.Widget {
	return Wide(u.Box(m.Tone, layout.Inset{Top: 8, Bottom: 8, Left: Gap, Right: Gap}, Row(10,
		Rigid(u.Icon(m.Icon, unit.Dp(size)+6, m.Tone)),
		Fill(u.Label(size, m.Tone, m.Text).AtMost(lines).Layout),
	)))
}

// Chip draws a few words on a ground of their own.
func (u *UI) Chip(t Tone, text string) layout.Widget {
	padding := layout.Inset{Top: 3, Bottom: 3, Left: 10, Right: 10}
	return u.Box(t, padding, u.Label(Small, t, text).Bold().AtMost(1).Layout)
}

// Figure shows a value under its name.
func (u *UI) Figure(name, value string) layout.Widget {
	return Stack(2, u.Label(Small, Muted, name).AtMost(1).Layout, u.Label(Large, Plain, value).Bold().Layout)
}

// SideBySide draws two texts that belong together, limited to the given number of lines. 0 means no
// limit.
func (u *UI) SideBySide(left, right string, lines int) layout.Widget {
	return Wide(u.Box(Calm, layout.Inset{Top: 6, Bottom: 6, Left: Gap, Right: Gap}, TopRow(16,
		Fill(u.Label(Normal, Plain, left).AtMost(lines).Layout),
		Fill(u.Label(Normal, Calm, right).Bold().AtMost(lines).Layout),
	)))
}

// Struck draws w with a line through it.
func (u *UI) Struck(t Tone, w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		d := w(gtx)
		line := image.Rect(-gtx.Dp(4), d.Size.Y/2-gtx.Dp(1), d.Size.X+gtx.Dp(4), d.Size.Y/2+gtx.Dp(1))
		Rounded(gtx, line, 0, u.Colors(t).Ink)
		Describe(gtx, line, "struck")
		return d
	}
}
