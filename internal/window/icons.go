package window

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

// An icon is a named picture. Marks are never characters, which a font may lack.
type icon struct {
	name string
	data []byte
}

var (
	targetIcon   = &icon{"target", icons.MapsMyLocation}
	puzzleIcon   = &icon{"puzzle", icons.ActionExtension}
	upIcon       = &icon{"up", icons.NavigationArrowUpward}
	downIcon     = &icon{"down", icons.NavigationArrowDownward}
	tickIcon     = &icon{"tick", icons.ActionCheckCircle}
	crossIcon    = &icon{"cross", icons.NavigationCancel}
	infoIcon     = &icon{"information", icons.ActionInfoOutline}
	warningIcon  = &icon{"warning", icons.AlertWarning}
	pickedIcon   = &icon{"picked", icons.ActionHelp}
	starIcon     = &icon{"star", icons.ActionStars}
	restartIcon  = &icon{"restart", icons.NavigationRefresh}
	settingsIcon = &icon{"settings", icons.ActionSettings}
	onIcon       = &icon{"on", icons.ToggleRadioButtonChecked}
	offIcon      = &icon{"off", icons.ToggleRadioButtonUnchecked}
	musicIcon    = &icon{"music", icons.ImageMusicNote}
	moviesIcon   = &icon{"movies", icons.AVMovie}
)

// An iconStyle is a key to the images that a window has made of its icons.
type iconStyle struct {
	icon  *icon
	size  unit.Dp
	color color.NRGBA
}

func (u *ui) icon(ic *icon, size unit.Dp, c color.NRGBA) layout.Widget {
	style := iconStyle{ic, size, c}
	if u.icons[style] == nil {
		u.icons[style], _ = widget.NewIcon(ic.data) // the data above is valid
	}
	return func(gtx gc) dims {
		gtx.Constraints = layout.Exact(image.Pt(gtx.Dp(size), gtx.Dp(size)))
		describe(gtx, image.Rectangle{Max: gtx.Constraints.Max}, ic.name)
		return u.icons[style].Layout(gtx, c)
	}
}
