package window

import (
	"image/color"
	"math"
	"testing"

	"gioui.org/io/system"

	"github.com/guessing/guessing"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.NRGBA) float64 {
	linear := func(c uint8) float64 {
		if c <= 10 {
			return float64(c) / 255 / 12.92
		}
		return math.Pow((float64(c)/255+0.055)/1.055, 2.4)
	}
	light := func(c color.NRGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

func TestTextIsReadable(t *testing.T) {
	for _, c := range []tone{surface, control, primary, calm, cold, hot, good, bad, {muted, page, page}} {
		if ratio := min(contrast(c.ink, c.fill), contrast(c.ink, c.hovered().fill)); ratio < 4.5 {
			t.Errorf("%v has a contrast of %.1f", c, ratio)
		}
	}
}

func TestHintsDifferInColour(t *testing.T) {
	low, high, correct := hints[guessing.TooLow].tone.fill, hints[guessing.TooHigh].tone.fill, hints[guessing.Correct].tone.fill
	if low == high || high == correct || correct == low {
		t.Errorf("the colours are %v, %v and %v", low, high, correct)
	}
}

func TestDirection(t *testing.T) {
	for text, want := range map[string]system.TextDirection{
		"12 שלום": system.RTL, "«مرحبا» hello": system.RTL, "hello שלום": system.LTR, "日本語": system.LTR, "12": system.LTR,
	} {
		if got := direction(text); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
