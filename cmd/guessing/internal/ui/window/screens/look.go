package screens

import (
	"strings"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

var icons = map[view.Icon]*kit.Icon{
	view.QuestionIcon: kit.PickedIcon,
	view.TargetIcon:   kit.TargetIcon,
	view.PairsIcon:    kit.PairsIcon,
	view.BookIcon:     kit.BookIcon,
	view.FolderIcon:   kit.FolderIcon,
	view.ListIcon:     kit.ListIcon,
	view.MusicIcon:    kit.MusicIcon,
	view.MoviesIcon:   kit.MoviesIcon,
	view.TabletIcon:   kit.TabletIcon,
	view.MenuIcon:     kit.MenuIcon,
	view.RestartIcon:  kit.RestartIcon,
	view.SettingsIcon: kit.SlidersIcon,
	view.StopIcon:     kit.CrossIcon,
	view.PenIcon:      kit.PenIcon,
	view.TestIcon:     kit.TickIcon,
	view.ReportIcon:   kit.BarsIcon,
	view.PersonIcon:   kit.PersonIcon,
}

// moods differ in their icon as well as in their colour.
var moods = map[view.Mood]kit.Message{
	view.Note:    {Tone: kit.Calm, Icon: kit.InfoIcon},
	view.Right:   {Tone: kit.Good, Icon: kit.TickIcon},
	view.Wrong:   {Tone: kit.Bad, Icon: kit.CrossIcon},
	view.Warning: {Tone: kit.Hot, Icon: kit.WarningIcon},
	view.Failure: {Tone: kit.Faulty, Icon: kit.WarningIcon},
	view.Win:     {Tone: kit.Good, Icon: kit.StarIcon},
	view.TooLow:  {Tone: kit.Cold, Icon: kit.UpIcon},
	view.TooHigh: {Tone: kit.Hot, Icon: kit.DownIcon},
}

func message(m view.Message) kit.Message {
	drawn := moods[m.Mood]
	drawn.Text = m.Text
	return drawn
}

func dp(n int) unit.Dp { return unit.Dp(n) }

func (w *window) figures(figures []view.Figure) (row []layout.FlexChild) {
	for _, f := range figures {
		row = append(row, kit.Rigid(w.ui.Figure(f.Name, f.Value)))
	}
	return row
}

// caption draws the small heading of a column or a group.
func (w *window) caption(text string) layout.Widget {
	return w.ui.Label(kit.Small, kit.Muted, text).Bold().Layout
}

// standing draws the bars, and then the remarks. The function arrange sets the bars one above the
// other, or side by side.
func (w *window) standing(s *view.Standing, arrange func(unit.Dp, ...layout.Widget) layout.Widget) layout.Widget {
	var bars []layout.Widget
	for _, bar := range s.Bars {
		label := w.ui.Label(kit.Small, kit.Plain, words.Labelled(bar.Name, bar.Text))
		bars = append(bars, kit.Stack(2, label.Layout, w.bar(bar)))
	}
	remarks := w.ui.Label(kit.Small, kit.Muted, strings.Join(s.Remarks, " "))
	return kit.Stack(4, arrange(kit.Gap, bars...), remarks.Layout)
}

func (w *window) bar(b view.Bar) layout.Widget { return w.ui.Bar(b.Done, b.Begun, b.All) }
