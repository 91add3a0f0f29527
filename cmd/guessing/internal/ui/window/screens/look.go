package screens

import (
	"strings"

	"gioui.org/layout"
	"gioui.org/unit"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

var icons = map[app.Icon]*kit.Icon{
	app.QuestionIcon: kit.PickedIcon, app.TargetIcon: kit.TargetIcon, app.PairsIcon: kit.PairsIcon, app.BookIcon: kit.BookIcon,
	app.FolderIcon: kit.FolderIcon, app.ListIcon: kit.ListIcon, app.MusicIcon: kit.MusicIcon, app.MoviesIcon: kit.MoviesIcon,
	app.TabletIcon: kit.TabletIcon, app.MenuIcon: kit.MenuIcon, app.RestartIcon: kit.RestartIcon, app.SettingsIcon: kit.SlidersIcon,
	app.StopIcon: kit.CrossIcon, app.PenIcon: kit.PenIcon, app.TestIcon: kit.TickIcon, app.ReportIcon: kit.BarsIcon, app.PersonIcon: kit.PersonIcon,
}

// moods differ in their icon as well as in their colour.
var moods = map[app.Mood]kit.Message{
	app.Note:    {Tone: kit.Calm, Icon: kit.InfoIcon},
	app.Right:   {Tone: kit.Good, Icon: kit.TickIcon},
	app.Wrong:   {Tone: kit.Bad, Icon: kit.CrossIcon},
	app.Warning: {Tone: kit.Hot, Icon: kit.WarningIcon},
	app.Failure: {Tone: kit.Faulty, Icon: kit.WarningIcon},
	app.Win:     {Tone: kit.Good, Icon: kit.StarIcon},
	app.TooLow:  {Tone: kit.Cold, Icon: kit.UpIcon},
	app.TooHigh: {Tone: kit.Hot, Icon: kit.DownIcon},
}

func message(m app.Message) kit.Message {
	drawn := moods[m.Mood]
	drawn.Text = m.Text
	return drawn
}

func dp(n int) unit.Dp { return unit.Dp(n) }

func (w *window) figures(figures []app.Figure) (row []layout.FlexChild) {
	for _, f := range figures {
		row = append(row, kit.Rigid(w.ui.Figure(f.Name, f.Value)))
	}
	return row
}

// caption draws the small heading of a column or a group.
func (w *window) caption(text string) layout.Widget {
	return w.ui.Label(kit.Small, kit.Muted, text).Bold().Layout
}

// standing draws the bars, one above the other or side by side as arrange has it, and then the remarks.
func (w *window) standing(s *app.Standing, arrange func(unit.Dp, ...layout.Widget) layout.Widget) layout.Widget {
	var bars []layout.Widget
	for _, bar := range s.Bars {
		bars = append(bars, kit.Stack(2, w.ui.Label(kit.Small, kit.Plain, words.Labelled(bar.Name, bar.Text)).Layout, w.bar(bar)))
	}
	return kit.Stack(4, arrange(kit.Gap, bars...), w.ui.Label(kit.Small, kit.Muted, strings.Join(s.Remarks, " ")).Layout)
}

func (w *window) bar(b app.Bar) layout.Widget { return w.ui.Bar(b.Done, b.Begun, b.All) }
