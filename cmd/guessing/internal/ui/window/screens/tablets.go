package screens

import (
	"image"
	"image/color"
	"slices"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (w *window) tablets(t *view.Tablets) layout.Widget {
	w.redrawOn(t)
	code := kit.Aligned(drawCode(t.Code))
	if t.Roster == nil {
		return w.page(1200, kit.Fill(kit.Row(0, kit.Fill(code), kit.Fill(func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min.Y = 0
			return w.directions(t)(gtx)
		}))))
	}
	return w.page(1400, kit.Fill(kit.TopRow(0,
		layout.Flexed(5, kit.Column(kit.Gap, kit.Fill(code), kit.Fill(w.directions(t)))),
		layout.Flexed(10, w.pupils(t.Roster)),
		layout.Flexed(4, w.mostMissed(t.Roster)),
	)))
}

func (w *window) directions(t *view.Tablets) layout.Widget {
	ui, size := w.ui, kit.Heading
	if ui.Cramped() || t.Roster != nil {
		size = kit.Normal
	}
	parts := []layout.Widget{
		ui.Label(kit.Normal, kit.Plain, words.ScanCode).Layout,
		ui.Label(size, kit.Calm, t.Link).Bold().Layout,
	}
	if t.Network != nil {
		parts = append(parts, w.stepper(*t.Network))
	}
	for _, line := range t.Directions[1:] { // the first has only the link
		parts = append(parts, ui.Label(kit.Small, kit.Muted, line).Layout)
	}
	if t.Roster != nil {
		parts = append(parts, ui.Label(kit.Small, kit.Muted, t.Roster.File).Layout)
	}
	return ui.ScrollOf(w.body.scrolls.get("directions", 0), parts...)
}

// redrawOn asks for a frame once t is out of date. Until then the window sleeps.
func (w *window) redrawOn(t *view.Tablets) {
	watched := [2]<-chan struct{}{t.Changed, t.Urgent}
	if watched == w.watched {
		return
	}
	w.watched = watched
	wake := w.ui.Wake
	go func() {
		select {
		case <-t.Changed:
		case <-t.Urgent:
		}
		wake()
	}()
}

// pupils sets the pupils in columns, so that a class of thirty fits on a small projector.
func (w *window) pupils(r *view.Roster) layout.Widget {
	const leastWidth = 135 // of a column, in dp
	ui := w.ui
	grid := func(gtx layout.Context) layout.Dimensions {
		across := min(max(gtx.Constraints.Max.X/gtx.Dp(leastWidth), 1), 3)
		rows := slices.Collect(slices.Chunk(r.Pupils, across))
		return ui.Scroll(w.body.scrolls.get("pupils", 0), len(rows), func(i int) layout.Widget {
			tiles := slices.Repeat([]layout.Widget{kit.Blank}, across)
			for at, p := range rows[i] {
				tiles[at] = w.pupil(p)
			}
			return kit.Abreast(4, tiles...)
		})(gtx)
	}
	if r.Pupils == nil {
		return w.headed(r.Joined, r.Remark, kit.Blank)
	}
	hint := kit.Aligned(ui.Label(kit.Small, kit.Muted, words.HowToPressName).AtMost(1).Layout)
	return w.headed(r.Joined, "", kit.Column(4, kit.Fill(grid), kit.Rigid(hint)))
}

func (w *window) pupil(p view.RosterEntry) layout.Widget {
	ui := w.ui
	face := kit.Stack(0,
		ui.Label(kit.Normal, kit.Plain, p.Name).Bold().Layout,
		ui.Label(kit.Small, kit.Muted, p.Text).Layout,
		w.bar(p.Bar),
	)
	button := w.body.buttons.get("pupil "+p.Name, 0)
	return ui.Pressable(button, kit.Plain, layout.Inset{Left: 2, Right: 2}, face, w.doing(p.Open))
}

func (w *window) mostMissed(r *view.Roster) layout.Widget {
	ui := w.ui
	var rows []layout.Widget
	for _, word := range r.Missed {
		rows = append(rows, kit.Stack(0,
			ui.Label(kit.Normal, kit.Plain, word.Name).Bold().AtMost(2).Layout,
			ui.Label(kit.Small, kit.Muted, word.Value).Layout,
		))
	}
	return w.headed(words.MostMissed, r.MissedRemark, ui.ScrollOf(w.body.scrolls.get("missed", 0), rows...))
}

// headed puts a heading above rows. If there is a remark, it is shown instead of the rows.
func (w *window) headed(heading, remark string, rows layout.Widget) layout.Widget {
	if remark != "" {
		rows = kit.Aligned(w.ui.Label(kit.Normal, kit.Muted, remark).Layout)
	}
	top := w.ui.Label(kit.Large, kit.Plain, heading).Bold()
	return kit.Column(4, kit.Rigid(kit.Aligned(top.Layout)), kit.Fill(rows))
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
					place := image.Rect(x*square, y*square, (x+1)*square, (y+1)*square)
					paint.FillShape(gtx.Ops, color.NRGBA{A: 0xFF}, clip.Rect(place).Op())
				}
			}
		}
		return layout.Dimensions{Size: whole.Max}
	}
	return func(gtx layout.Context) layout.Dimensions { return layout.Center.Layout(gtx, squares) }
}
