package kit

import (
	"image"
	"math/rand/v2"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
)

// Cheer draws w amid confetti, which stands still so that the window can rest.
func (u *UI) Cheer(w layout.Widget) layout.Widget {
	return func(gtx gc) dims {
		height := unit.Dp(96)
		if u.cramped {
			height = 52
		}
		room := image.Pt(gtx.Constraints.Max.X, gtx.Dp(height))
		piece := image.Pt(gtx.Dp(10), gtx.Dp(5))
		gtx.Constraints.Min = image.Point{}
		centre, d := Measure(gtx, w)
		place := image.Rectangle{Max: d.Size}.Add(room.Sub(d.Size).Div(2))

		scatter := rand.New(rand.NewPCG(1, 1))
		tones := []Tone{Good, Hot, Cold, Calm, Bad}
		for i := range 70 {
			x := scatter.Float32() * float32(room.X-2*piece.X)
			y := scatter.Float32() * float32(room.Y-2*piece.X)
			at := f32.Pt(x+float32(piece.X), y+float32(piece.X))
			turned := f32.AffineId().Rotate(f32.Point{}, scatter.Float32()*6).Offset(at)
			if !at.Round().In(place.Inset(-2 * piece.X)) {
				moved := op.Affine(turned).Push(gtx.Ops)
				Rounded(gtx, image.Rectangle{Max: piece}, gtx.Dp(1), u.Colors(tones[i%len(tones)]).Ink)
				moved.Pop()
			}
		}
		Describe(gtx, image.Rectangle{Max: room}, "confetti")
		defer op.Offset(place.Min).Push(gtx.Ops).Pop()
		centre.Add(gtx.Ops)
		return dims{Size: room}
	}
}
