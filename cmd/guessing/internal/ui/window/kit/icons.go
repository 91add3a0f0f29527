package kit

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
)

// An Icon is a named line drawing on a grid of 24 by 24. It is not a character, because a font may
// lack it. It is not a bitmap, because the shader for bitmaps doubles the time to open a window
// that is drawn in software.
type Icon struct {
	name    string
	strokes []stroke
}

// A stroke is a line through points, given as pairs of x and y.
type stroke []float64

var square = stroke{3, 3, 21, 3, 21, 21, 3, 21, 3, 3}

// The icons.
var (
	TargetIcon = &Icon{"target", []stroke{circle(12, 12, 10), circle(12, 12, 5.5), dot(12)}}
	PairsIcon  = &Icon{"pairs", []stroke{
		circle(5, 6, 3), circle(19, 6, 3), circle(5, 18, 3), circle(19, 18, 3),
		{7.5, 8, 16.5, 16}, {7.5, 16, 16.5, 8},
	}}
	UpIcon      = &Icon{"up", []stroke{{12, 20, 12, 4}, {5, 11, 12, 4, 19, 11}}}
	DownIcon    = &Icon{"down", []stroke{{12, 4, 12, 20}, {5, 13, 12, 20, 19, 13}}}
	TickIcon    = &Icon{"tick", []stroke{circle(12, 12, 10), {7.5, 12.5, 10.5, 15.5, 16.5, 9}}}
	CrossIcon   = &Icon{"cross", []stroke{circle(12, 12, 10), {8.5, 8.5, 15.5, 15.5}, {15.5, 8.5, 8.5, 15.5}}}
	InfoIcon    = &Icon{"information", []stroke{circle(12, 12, 10), dot(7.5), {12, 11.5, 12, 17}}}
	WarningIcon = &Icon{"warning", []stroke{{12, 3, 22, 21, 2, 21, 12, 3}, {12, 9.5, 12, 14}, dot(17.5)}}
	PickedIcon  = &Icon{"picked", []stroke{circle(12, 12, 10), append(arc(12, 9.5, 3, 190, 410), 12, 13.5), dot(17)}}
	StarIcon    = &Icon{"star", []stroke{
		{12, 2, 15, 8.7, 22, 9.4, 16.7, 14.2, 18.2, 21.3, 12, 17.7, 5.8, 21.3, 7.3, 14.2, 2, 9.4, 9, 8.7, 12, 2},
	}}
	RestartIcon = &Icon{"restart", []stroke{append(arc(12, 12, 8.5, 20, 320), 21, 9), {21, 3.5, 21, 9, 15.5, 9}}}
	SlidersIcon = &Icon{"sliders", []stroke{
		{2, 7, 5, 7}, circle(8, 7, 3), {11, 7, 22, 7},
		{2, 17, 13, 17}, circle(16, 17, 3), {19, 17, 22, 17},
	}}
	OnIcon        = &Icon{"on", []stroke{circle(12, 12, 10), circle(12, 12, 4), circle(12, 12, 2.2), dot(12)}}
	OffIcon       = &Icon{"off", []stroke{circle(12, 12, 10)}}
	UncheckedIcon = &Icon{"unchecked", []stroke{square}}
	CheckedIcon   = &Icon{"checked", []stroke{square, {7.5, 12.5, 10.5, 15.5, 16.5, 9}}}
	MusicIcon     = &Icon{"music", []stroke{{9, 18, 9, 5, 21, 3, 21, 16}, circle(6, 18, 3), circle(18, 16, 3)}}
	MoviesIcon    = &Icon{"movies", []stroke{
		{2, 4, 22, 4, 22, 20, 2, 20, 2, 4}, {10, 8.5, 15.5, 12, 10, 15.5, 10, 8.5},
	}}
	MenuIcon   = &Icon{"menu", []stroke{{3, 6, 21, 6}, {3, 12, 21, 12}, {3, 18, 21, 18}}}
	FolderIcon = &Icon{"folder", []stroke{{2, 20, 2, 4, 9, 4, 11.5, 7, 22, 7, 22, 20, 2, 20}}}
	ListIcon   = &Icon{"list", []stroke{
		{4, 2, 20, 2, 20, 22, 4, 22, 4, 2}, {8, 7.5, 16, 7.5}, {8, 12, 16, 12}, {8, 16.5, 13, 16.5},
	}}
	BookIcon = &Icon{"book", []stroke{
		{12, 7, 9, 4, 2, 4, 2, 18, 9, 18, 12, 21, 15, 18, 22, 18, 22, 4, 15, 4, 12, 7, 12, 21},
	}}
	TabletIcon   = &Icon{"tablet", []stroke{{4, 2, 20, 2, 20, 22, 4, 22, 4, 2}, dot(18)}}
	PenIcon      = &Icon{"pen", []stroke{{3, 21, 4, 16, 17, 3, 21, 7, 8, 20, 3, 21}, {14, 6, 18, 10}}}
	BarsIcon     = &Icon{"bars", []stroke{{5, 21, 5, 14}, {12, 21, 12, 9}, {19, 21, 19, 3}}}
	PersonIcon   = &Icon{"person", []stroke{circle(12, 7.5, 4.5), arc(12, 22, 8, 190, 350)}}
	PreviousIcon = &Icon{"previous", []stroke{{15, 5, 8, 12, 15, 19}}}
	NextIcon     = &Icon{"next", []stroke{{9, 5, 16, 12, 9, 19}}}
)

// arc runs clockwise between two angles, in degrees from three o'clock.
func arc(x, y, r float64, from, to int) (s stroke) {
	for degrees := from; degrees <= to; degrees += 10 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		s = append(s, x+r*cos, y+r*sin)
	}
	return s
}

func circle(x, y, r float64) stroke { return arc(x, y, r, 0, 360) }

// dot returns a dot at the height y, in the middle of the grid.
func dot(y float64) stroke { return stroke{12, y - 0.2, 12, y + 0.2} }

// Icon draws ic in the ink of t.
func (u *UI) Icon(ic *Icon, size unit.Dp, t Tone) layout.Widget {
	return func(gtx gc) dims {
		side := gtx.Dp(size)
		scale := float32(side) / 24
		var path clip.Path
		path.Begin(gtx.Ops)
		for _, s := range ic.strokes {
			point := func(i int) f32.Point { return f32.Pt(float32(s[i]), float32(s[i+1])).Mul(scale) }
			path.MoveTo(point(0))
			for i := 2; i < len(s); i += 2 {
				path.LineTo(point(i))
			}
		}
		lines := clip.Stroke{Path: path.End(), Width: min(2*scale, float32(gtx.Dp(4)))}
		paint.FillShape(gtx.Ops, u.Colors(t).Ink, lines.Op())
		Describe(gtx, image.Rect(0, 0, side, side), ic.name)
		return dims{Size: image.Pt(side, side)}
	}
}
