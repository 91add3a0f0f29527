package kit

import (
	"image/color"
	"math"
	"testing"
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

func TestTextIsReadableInBothThemes(t *testing.T) {
	for _, u := range []*UI{{}, {Dark: true}} {
		for tone := range tones {
			c := u.Colors(tone)
			grounds := []color.NRGBA{c.Fill, c.hovered().Fill}
			if tone != Primary { // the others also write on the page and on panels
				grounds = append(grounds, u.Colors(Plain).Fill, u.Colors(Surface).Fill)
			}
			for _, ground := range grounds {
				if ratio := contrast(c.Ink, ground); ratio < 4.5 {
					t.Errorf("dark %v: tone %d on %v has a contrast of %.1f", u.Dark, tone, ground, ratio)
				}
			}
		}
	}
}
