package kit

import "image/color"

// A Tone is the role of something on the screen. The role decides its colours in each theme.
type Tone int

// The roles that have colours.
const (
	Plain   Tone = iota // text on the page
	Muted               // lesser text, and what is out of play
	Surface             // a panel
	Control
	Primary // the main or the picked control
	Calm
	Chosen // a control that is on
	Cold
	Hot
	Good
	Bad
	Faulty // a control that is wrong
	tones  // how many there are
)

// Colors are those of a box: its text, its inside and its border.
type Colors struct{ Ink, Fill, Edge color.NRGBA }

// The ink, fill and edge of each tone.
var (
	light = [tones][3]uint32{
		Plain:   {0x1B1F33, 0xF3F4FA, 0xF3F4FA},
		Muted:   {0x555B73, 0xF3F4FA, 0xDADDEA},
		Surface: {0x1B1F33, 0xFFFFFF, 0xDADDEA},
		Control: {0x1B1F33, 0xFFFFFF, 0x8A90AB},
		Primary: {0xFFFFFF, 0x4145C4, 0x4145C4},
		Calm:    {0x33369E, 0xE4E5FA, 0xE4E5FA},
		Chosen:  {0x33369E, 0xE4E5FA, 0x4145C4},
		Cold:    {0x0A569F, 0xDFEEFD, 0xDFEEFD},
		Hot:     {0x9A3B00, 0xFFE9D6, 0xFFE9D6},
		Good:    {0x14632E, 0xD5F0DD, 0xD5F0DD},
		Bad:     {0xAB2019, 0xFDE6E4, 0xFDE6E4},
		Faulty:  {0xAB2019, 0xFDE6E4, 0xAB2019},
	}
	dark = [tones][3]uint32{
		Plain:   {0xECEEF8, 0x14161F, 0x14161F},
		Muted:   {0xAAB0C8, 0x14161F, 0x353A4D},
		Surface: {0xECEEF8, 0x20232F, 0x353A4D},
		Control: {0xECEEF8, 0x262A38, 0x737A97},
		Primary: {0x14161F, 0xA5A9FF, 0xA5A9FF},
		Calm:    {0xC9CBFF, 0x2B2F52, 0x2B2F52},
		Chosen:  {0xC9CBFF, 0x2B2F52, 0xA5A9FF},
		Cold:    {0x9CCDFF, 0x16324D, 0x16324D},
		Hot:     {0xFFC08F, 0x4A2C12, 0x4A2C12},
		Good:    {0x97E0AC, 0x173A24, 0x173A24},
		Bad:     {0xFFB0A9, 0x4D1E1B, 0x4D1E1B},
		Faulty:  {0xFFB0A9, 0x4D1E1B, 0xFFB0A9},
	}
	scrim = color.NRGBA{R: 0x0C, G: 0x0E, B: 0x18, A: 0xC0}
)

// Colors returns those of t in the theme that is in use.
func (u *UI) Colors(t Tone) Colors {
	codes := light[t]
	if u.Dark {
		codes = dark[t]
	}
	return Colors{Ink: rgb(codes[0]), Fill: rgb(codes[1]), Edge: rgb(codes[2])}
}

func rgb(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xFF}
}

// hovered returns c with a little of its ink in its fill.
func (c Colors) hovered() Colors {
	mix := func(fill, ink uint8) uint8 { return uint8((15*int(fill) + int(ink)) / 16) }
	c.Fill.R = mix(c.Fill.R, c.Ink.R)
	c.Fill.G = mix(c.Fill.G, c.Ink.G)
	c.Fill.B = mix(c.Fill.B, c.Ink.B)
	return c
}
