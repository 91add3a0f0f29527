package screens

import (
	"image"
	"image/color"
	"slices"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// progressPanel shows what is still possible: as buttons, or else on a number line.
func (w *window) progressPanel(n *view.Numbers) layout.Widget {
	ui := w.ui
	line := func(gtx layout.Context) layout.Dimensions { return w.numberLine(gtx, n) }
	switch {
	case n.Keys != nil && ui.Cramped():
		return w.keys(n.Keys)
	case n.Keys != nil:
		return kit.Stack(kit.Gap, ui.Label(kit.Normal, kit.Plain, n.Possible).Layout, w.keys(n.Keys))
	case ui.Cramped():
		return kit.Row(kit.Gap, kit.Rigid(ui.Label(kit.Small, kit.Plain, n.Possible).Layout), kit.Fill(line))
	}
	end := func(number int) layout.FlexChild {
		return kit.Rigid(ui.Label(kit.Small, kit.Muted, words.Number(number)).Layout)
	}
	ends := kit.Row(kit.Gap, end(n.Line.Lo), kit.Fill(kit.Blank), end(n.Line.Hi))
	return kit.Stack(6, ui.Label(kit.Normal, kit.Plain, n.Possible).Layout, line, ends)
}

// numberLine draws the range as a track, the part still open as a band on it,
// and each guess as a mark.
func (w *window) numberLine(gtx layout.Context, n *view.Numbers) layout.Dimensions {
	size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(52))
	top, bottom, thin := gtx.Dp(34), gtx.Dp(46), gtx.Dp(2)
	x := func(number int, part float64) int { return int(float64(size.X) * n.Line.Place(number, part)) }
	bar := func(name string, r image.Rectangle, c color.NRGBA) {
		kit.Describe(gtx, r, name)
		kit.Rounded(gtx, r, gtx.Dp(3), c)
	}

	bar("whole range", image.Rect(0, top, size.X, bottom), w.ui.Colors(kit.Muted).Edge)
	from, to := n.Line.From, n.Line.To
	left := min(x(from, 0), size.X-2*thin)
	bar("open range", image.Rect(left, top, max(x(to, 1), left+2*thin), bottom), w.ui.Colors(kit.Primary).Fill)

	var taken []image.Rectangle
	for _, try := range slices.Backward(n.Tries) {
		at := x(try.Guess, 0.5)
		tone := moods[try.Hint.Mood].Tone
		number := try.Number
		bar("guess "+number, image.Rect(at-thin, top-4*thin, at+thin, bottom+2*thin), w.ui.Colors(tone).Ink)

		// If two numbers would overlap, only the newer guess gets its number.
		gtx.Constraints.Min = image.Point{}
		text, d := kit.Measure(gtx, w.ui.Label(kit.Small, tone, number).Bold().Layout)
		corner := image.Pt(max(0, min(at-d.Size.X/2, size.X-d.Size.X)), top-5*thin-d.Size.Y)
		place := image.Rectangle{Max: d.Size}.Add(corner)
		if !slices.ContainsFunc(taken, place.Inset(-2*thin).Overlaps) {
			taken = append(taken, place)
			moved := op.Offset(place.Min).Push(gtx.Ops)
			text.Add(gtx.Ops)
			moved.Pop()
		}
	}
	return layout.Dimensions{Size: size}
}
