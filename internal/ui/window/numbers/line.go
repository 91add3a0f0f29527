package numbers

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (s *screen) progressPanel() layout.Widget {
	lo, hi := s.game.Range()
	open := "Still possible: " + span(s.game.Possible())
	if from, to := s.game.Possible(); from == to {
		open = "Still possible: only " + strconv.Itoa(from)
	}
	if s.ui.Cramped() {
		return kit.Row(kit.Gap, kit.Rigid(s.ui.Label(kit.Small, kit.Plain, open).Layout), kit.Fill(s.numberLine))
	}
	return kit.Stack(6,
		s.ui.Label(kit.Normal, kit.Plain, open).Layout,
		s.numberLine,
		kit.Row(kit.Gap,
			kit.Rigid(s.ui.Label(kit.Small, kit.Muted, strconv.Itoa(lo)).Layout),
			kit.Fill(kit.Blank),
			kit.Rigid(s.ui.Label(kit.Small, kit.Muted, strconv.Itoa(hi)).Layout),
		),
	)
}

// numberLine draws the range as a track, the part still open as a band on it,
// and each guess as a mark.
func (s *screen) numberLine(gtx layout.Context) layout.Dimensions {
	size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(52))
	top, bottom, thin := gtx.Dp(34), gtx.Dp(46), gtx.Dp(2)
	lo, hi := s.game.Range()
	// Each number has a stretch of the line, and part runs from 0 to 1 along it.
	x := func(n int, part float64) int {
		return int(float64(size.X) * (float64(uint64(n)-uint64(lo)) + part) / (float64(uint64(hi)-uint64(lo)) + 1))
	}
	bar := func(name string, r image.Rectangle, c color.NRGBA) {
		kit.Describe(gtx, r, name)
		kit.Rounded(gtx, r, gtx.Dp(3), c)
	}

	bar("whole range", image.Rect(0, top, size.X, bottom), s.ui.Colors(kit.Muted).Edge)
	from, to := s.game.Possible()
	left := min(x(from, 0), size.X-2*thin)
	bar("open range", image.Rect(left, top, max(x(to, 1), left+2*thin), bottom), s.ui.Colors(kit.Primary).Fill)

	var taken []image.Rectangle
	for _, turn := range slices.Backward(s.game.Turns()) {
		at, tone, number := x(turn.Guess, 0.5), hints[turn.Hint].Tone, strconv.Itoa(turn.Guess)
		bar("guess "+number, image.Rect(at-thin, top-4*thin, at+thin, bottom+2*thin), s.ui.Colors(tone).Ink)

		// Where numbers would collide, the newer guess keeps its own.
		gtx.Constraints.Min = image.Point{}
		text, d := kit.Measure(gtx, s.ui.Label(kit.Small, tone, number).Bold().Layout)
		place := image.Rectangle{Max: d.Size}.Add(image.Pt(max(0, min(at-d.Size.X/2, size.X-d.Size.X)), top-5*thin-d.Size.Y))
		if !slices.ContainsFunc(taken, place.Inset(-2*thin).Overlaps) {
			taken = append(taken, place)
			moved := op.Offset(place.Min).Push(gtx.Ops)
			text.Add(gtx.Ops)
			moved.Pop()
		}
	}
	return layout.Dimensions{Size: size}
}
