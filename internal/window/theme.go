package window

import (
	"image/color"

	"gioui.org/font/opentype"
	"gioui.org/text"
	"gioui.org/unit"
	"gioui.org/widget/material"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

var (
	page   = rgb(0xF3F4FA)
	white  = rgb(0xFFFFFF)
	ink    = rgb(0x1B1F33)
	muted  = rgb(0x555B73)
	accent = rgb(0x4145C4)
	track  = rgb(0xDADDEA)
	scrim  = color.NRGBA{R: 0x1B, G: 0x1F, B: 0x33, A: 0xB4}
)

// A tone colours a box: its text, its inside and its border.
type tone struct{ ink, fill, edge color.NRGBA }

var (
	surface = tone{ink, white, track}
	control = tone{ink, white, rgb(0x8A90AB)}
	primary = tone{white, accent, accent}
	calm    = tone{rgb(0x33369E), rgb(0xE9EAFB), rgb(0xE9EAFB)}
	cold    = tone{rgb(0x0A569F), rgb(0xDFEEFD), rgb(0xDFEEFD)}
	hot     = tone{rgb(0x9A3B00), rgb(0xFFE9D6), rgb(0xFFE9D6)}
	good    = tone{rgb(0x14632E), rgb(0xDDF3E3), rgb(0xDDF3E3)}
	bad     = tone{rgb(0xAB2019), rgb(0xFDE6E4), rgb(0xFDE6E4)}
)

const (
	small   unit.Sp = 13
	normal  unit.Sp = 16
	large   unit.Sp = 20
	heading unit.Sp = 24

	radius unit.Dp = 8
	gap    unit.Dp = 12
	margin unit.Dp = 20
	ring   unit.Dp = 4 // how far the focus ring reaches beyond its control
)

// typefaces starts with the built-in font. Gio finds Arabic, Hebrew and CJK on
// the system by itself, but other scripts and emoji only by name.
const typefaces = "Go, Noto Sans, Noto Sans Devanagari, Noto Sans Bengali, Noto Sans Gurmukhi, Noto Sans Gujarati, " +
	"Noto Sans Tamil, Noto Sans Telugu, Noto Sans Kannada, Noto Sans Malayalam, Noto Sans Sinhala, Noto Sans Thai, " +
	"Noto Sans Lao, Noto Sans Khmer, Noto Sans Myanmar, Noto Sans Ethiopic, Noto Color Emoji, " +
	"Nirmala UI, Leelawadee UI, Ebrima, Segoe UI Emoji, Kohinoor Devanagari, Thonburi, Apple Color Emoji"

func newTheme(options ...text.ShaperOption) *material.Theme {
	var fonts []text.FontFace
	for _, ttf := range [][]byte{goregular.TTF, gobold.TTF} {
		faces, _ := opentype.ParseCollection(ttf) // they are valid
		fonts = append(fonts, faces...)
	}
	theme := material.NewTheme()
	theme.Shaper = text.NewShaper(append(options, text.WithCollection(fonts))...)
	theme.Face = typefaces
	theme.Palette = material.Palette{Bg: page, Fg: ink, ContrastBg: accent, ContrastFg: white}
	return theme
}

func rgb(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xFF}
}

// hovered returns t a little darker.
func (t tone) hovered() tone {
	darker := func(c uint8) uint8 { return c - c/16 }
	t.fill.R, t.fill.G, t.fill.B = darker(t.fill.R), darker(t.fill.G), darker(t.fill.B)
	return t
}
