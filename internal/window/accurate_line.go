package window

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"gioui.org/layout"
	"gioui.org/op"
)

func (a *accurate) progressPanel() layout.Widget {
	lo, hi := a.game.Range()
	open := "Still possible: " + span(a.game.Possible())
	if from, to := a.game.Possible(); from == to {
		open = "Still possible: only " + strconv.Itoa(from)
	}
	return column(6,
		rigid(a.label(normal, ink, open).layout),
		rigid(a.numberLine),
		rigid(row(gap,
			rigid(a.label(small, muted, strconv.Itoa(lo)).layout),
			fill(blank),
			rigid(a.label(small, muted, strconv.Itoa(hi)).layout),
		)),
	)
}

// numberLine draws the range as a track, the part still open as a band on it,
// and each guess as a mark.
func (a *accurate) numberLine(gtx gc) dims {
	size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(52))
	top, bottom, thin := gtx.Dp(34), gtx.Dp(46), gtx.Dp(2)
	lo, hi := a.game.Range()
	// Each number has a stretch of the line, and part runs from 0 to 1 along it.
	x := func(n int, part float64) int {
		return int(float64(size.X) * (float64(uint64(n)-uint64(lo)) + part) / (float64(uint64(hi)-uint64(lo)) + 1))
	}
	bar := func(name string, r image.Rectangle, c color.NRGBA) {
		describe(gtx, r, name)
		rounded(gtx, r, gtx.Dp(3), c)
	}

	bar("whole range", image.Rect(0, top, size.X, bottom), track)
	from, to := a.game.Possible()
	left := min(x(from, 0), size.X-2*thin)
	bar("open range", image.Rect(left, top, max(x(to, 1), left+2*thin), bottom), accent)

	var taken []image.Rectangle
	for _, turn := range slices.Backward(a.game.Turns()) {
		at, c, number := x(turn.Guess, 0.5), hints[turn.Hint].tone.ink, strconv.Itoa(turn.Guess)
		bar("guess "+number, image.Rect(at-thin, top-4*thin, at+thin, bottom+2*thin), c)

		// Where numbers would collide, the newer guess keeps its own.
		gtx.Constraints.Min = image.Point{}
		text, d := measure(gtx, a.label(small, c, number).bold().layout)
		place := image.Rectangle{Max: d.Size}.Add(image.Pt(max(0, min(at-d.Size.X/2, size.X-d.Size.X)), top-5*thin-d.Size.Y))
		if !slices.ContainsFunc(taken, place.Inset(-2*thin).Overlaps) {
			taken = append(taken, place)
			moved := op.Offset(place.Min).Push(gtx.Ops)
			text.Add(gtx.Ops)
			moved.Pop()
		}
	}
	return dims{Size: size}
}
