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
	} else if t.Class != nil {
		size = kit.Large
	}
	directions := []layout.Widget{ui.Label(kit.Normal, kit.Plain, words.ScanCode).Layout, ui.Label(size, kit.Calm, t.Link).Bold().Layout}
	if t.Network != nil {
		directions = append(directions, w.stepper(*t.Network))
	}
	for _, line := range t.Directions[1:] { // the first has only the link
		directions = append(directions, ui.Label(kit.Small, kit.Muted, line).Layout)
	}
	code := kit.Aligned(drawCode(t.Code))
	if t.Class == nil {
		return w.page(1200, kit.Fill(kit.Row(0, kit.Fill(code), kit.Fill(func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min.Y = 0
			return ui.ScrollOf(w.body.scrolls.get("directions", 0), directions...)(gtx)
		}))))
	}
	w.redrawOn(t.Class)
	directions = append(directions, ui.Label(kit.Small, kit.Muted, t.Class.File).Layout)
	return w.page(1400, kit.Fill(kit.TopRow(0,
		layout.Flexed(4, kit.Column(kit.Gap, kit.Fill(code), kit.Fill(ui.ScrollOf(w.body.scrolls.get("directions", 0), directions...)))),
		layout.Flexed(4, w.pupils(t.Class)),
		layout.Flexed(3, w.mostMissed(t.Class)),
	)))
}

// redrawOn asks for a frame once c is out of date. Until then the window sleeps.
func (w *window) redrawOn(c *app.Class) {
	if watched := [2]<-chan struct{}{c.Changed, c.Troubled}; watched != w.watched {
		w.watched = watched
		wake := w.ui.Wake
		go func() {
			select {
			case <-c.Changed: // at the latest when the lesson ends
			case <-c.Troubled:
			}
			wake()
		}()
	}
}

func (w *window) pupils(c *app.Class) layout.Widget {
	ui := w.ui
	rows := ui.Scroll(w.body.scrolls.get("pupils", 0), len(c.Pupils), func(i int) layout.Widget {
		p := c.Pupils[i]
		return kit.Row(8,
			kit.Fill(w.twoLines(p.Name, p.Progress)),
			kit.Rigid(w.button(w.body.buttons.get("remove "+p.Name, 0), app.Action{Label: words.Remove, Do: p.Remove})),
		)
	})
	return w.headed(c.Joined, c.Remark, rows)
}

func (w *window) mostMissed(c *app.Class) layout.Widget {
	var rows []layout.Widget
	for _, word := range c.Missed {
		rows = append(rows, w.twoLines(word.Name, word.Value))
	}
	if rows == nil {
		return w.headed(words.MostMissed, words.NoneMissed, kit.Blank)
	}
	return w.headed(words.MostMissed, "", w.ui.ScrollOf(w.body.scrolls.get("missed", 0), rows...))
}

// headed puts a heading above rows. A remark takes their place.
func (w *window) headed(heading, remark string, rows layout.Widget) layout.Widget {
	if remark != "" {
		rows = kit.Aligned(w.ui.Label(kit.Normal, kit.Muted, remark).Layout)
	}
	return kit.Column(kit.Gap, kit.Rigid(kit.Aligned(w.ui.Label(kit.Large, kit.Plain, heading).Bold().Layout)), kit.Fill(rows))
}

func (w *window) twoLines(name, about string) layout.Widget {
	return kit.Stack(0, w.ui.Label(kit.Normal, kit.Plain, name).Bold().AtMost(2).Layout, w.ui.Label(kit.Small, kit.Muted, about).Layout)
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
