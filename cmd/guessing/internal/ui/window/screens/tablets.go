package screens

import (
	"image"
	"image/color"
	"slices"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (w *window) tablets(t *view.Tablets) layout.Widget {
	w.redrawOn(t)
	var parts []layout.FlexChild
	switch {
	case t.Roster == nil:
		parts = append(parts, kit.Fill(kit.Aligned(drawCode(t.Code))), kit.Fill(w.directions(t)))
	case t.Code == nil: // the class now goes through the words
		pupils := kit.Column(kit.Gap, layout.Flexed(4, w.pupils(t.Roster)), kit.Fill(w.directions(t)))
		parts = append(parts, kit.Fill(w.mostMissed(t.Roster)), kit.Fill(pupils))
	default:
		parts = append(parts,
			layout.Flexed(5, kit.Column(kit.Gap, kit.Fill(kit.Aligned(drawCode(t.Code))), kit.Fill(w.directions(t)))),
			layout.Flexed(10, w.pupils(t.Roster)),
			layout.Flexed(4, w.mostMissed(t.Roster)))
	}
	return w.page(1400, kit.Rigid(kit.Aligned(w.headline(t))), kit.Fill(kit.TopRow(0, parts...)))
}

// headline has the whole width, so that an address can be read from the back of the room.
func (w *window) headline(t *view.Tablets) layout.Widget {
	caption, text := t.Headline()
	size := unit.Sp(30) // which leaves room for thirty pupils below it
	if w.ui.Cramped() {
		size = kit.Large
	}
	headline := w.ui.Label(size, kit.Calm, text).Bold().Layout
	if caption == "" {
		return headline
	}
	beside := w.ui.Label(kit.Small, kit.Muted, caption).AtMost(2).Layout
	return kit.Row(kit.Margin, kit.Rigid(headline), kit.Fill(beside))
}

func (w *window) directions(t *view.Tablets) layout.Widget {
	ui := w.ui
	var parts []layout.Widget
	if t.Network != nil {
		parts = append(parts, w.stepper(*t.Network))
	}
	for _, line := range t.Directions[1:] { // the first is the headline
		parts = append(parts, ui.Label(kit.Small, kit.Muted, line).Layout)
	}
	if t.Roster != nil && t.Roster.Pupils != nil {
		parts = append(parts, ui.Label(kit.Small, kit.Muted, words.HowToPressName).Layout)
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
	if r.Remark != "" {
		remark := ui.Label(kit.Normal, kit.Muted, r.Remark).Layout
		choose := kit.Row(0, kit.Rigid(w.button(w.body.buttons.get("choose", 0), r.Choose)))
		return w.headed(r.Joined, "", kit.Aligned(kit.Stack(kit.Gap, remark, choose)))
	}
	return w.headed(r.Joined, "", grid)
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
			ui.Label(kit.Normal, kit.Plain, word.Name).Bold().AtMost(4).Layout,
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
