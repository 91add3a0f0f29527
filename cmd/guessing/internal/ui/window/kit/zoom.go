package kit

import (
	"cmp"
	"image"

	"gioui.org/io/key"
	"gioui.org/unit"
)

var (
	// LeastRoom is the size, in dp, down to which every screen can be used.
	LeastRoom = image.Pt(480, 320)
	// LeastWindow is smaller, as a screen is zoomed out to fit.
	LeastWindow = LeastRoom.Mul(leastZoom).Div(100)
)

// A Zoom is how much the player has enlarged the window's content.
type Zoom struct {
	Percent int // 0 is 100
	Changed func(percent int)
}

const leastZoom, mostZoom, zoomStep = 70, 250, 10

// zoomed handles Ctrl with +, − and 0, and returns the scale to draw at. The scale always leaves at
// least LeastRoom.
func (u *UI) zoomed(gtx gc) unit.Metric {
	room, dp := gtx.Constraints.Max, gtx.Metric.PxPerDp
	fitting := int(100 * min(float32(room.X)/float32(LeastRoom.X), float32(room.Y)/float32(LeastRoom.Y)) / dp)
	most := min(max(fitting, leastZoom), mostZoom)
	percent := min(max(cmp.Or(u.Zoom.Percent, 100), leastZoom), most)

	larger := min(percent+zoomStep, most)
	smaller := max(percent-zoomStep, leastZoom)
	for name, to := range map[key.Name]int{"+": larger, "=": larger, "-": smaller, "0": 100} {
		u.OnKey(gtx, key.Filter{Name: name, Required: key.ModShortcut, Optional: key.ModShift}, func() {
			u.Zoom.Percent = to
			if u.Zoom.Changed != nil {
				u.Zoom.Changed(to)
			}
		})
	}
	scale := float32(percent) / 100
	return unit.Metric{PxPerDp: dp * scale, PxPerSp: gtx.Metric.PxPerSp * scale}
}
