package screens

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (w *window) tablets(t *app.Tablets) layout.Widget {
	ui, size := w.ui, kit.Heading
	if ui.Cramped() {
		size = kit.Normal
	}
	directions := []layout.Widget{ui.Label(kit.Normal, kit.Plain, words.ScanCode).Layout, ui.Label(size, kit.Calm, t.Link).Bold().Layout}
	for _, line := range t.Directions[1:] { // the first has only the link
		directions = append(directions, ui.Label(kit.Small, kit.Muted, line).Layout)
	}
	return w.page(1200, kit.Fill(kit.Row(0, kit.Fill(kit.Aligned(drawCode(t.Code))), kit.Fill(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min.Y = 0
		return ui.ScrollOf(w.body.scrolls.get("directions", 0), directions...)(gtx)
	}))))
}

// drawCode is black on white in either theme, for the sake of cameras.
func drawCode(code [][]bool) layout.Widget {
	squares := func(gtx layout.Context) layout.Dimensions {
		square := min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y) / len(code)
		whole := image.Rect(0, 0, square*len(code), square*len(code))
		kit.Describe(gtx, whole, "QR code")
		kit.Rounded(gtx, whole, square, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF})
		for y, row := range code {
			for x, black := range row {
				if black {
					paint.FillShape(gtx.Ops, color.NRGBA{A: 0xFF}, clip.Rect(image.Rect(x*square, y*square, (x+1)*square, (y+1)*square)).Op())
				}
			}
		}
		return layout.Dimensions{Size: whole.Max}
	}
	return func(gtx layout.Context) layout.Dimensions { return layout.Center.Layout(gtx, squares) }
}
