package kit

import (
	"gioui.org/font/opentype"
	"gioui.org/text"
	"gioui.org/unit"
	"gioui.org/widget/material"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The sizes of text.
const (
	Small   unit.Sp = 13
	Normal  unit.Sp = 16
	Large   unit.Sp = 20
	Heading unit.Sp = 24
	Huge    unit.Sp = 40
)

// The spaces between things, and around them.
const (
	Gap    unit.Dp = 12
	Margin unit.Dp = 20
	Radius unit.Dp = 8 // of a corner

	ring unit.Dp = 4 // how far the focus ring reaches beyond its control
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
	return theme
}
