package browser

import (
	"math/rand/v2"
	"strconv"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// An icon is an SVG path on a grid of 24 by 24.
type icon string

const (
	ring         icon = "M12 2a10 10 0 1 0 .01 0"
	square       icon = "M3 3h18v18H3z"
	chosenIcon        = ring + "M12 8a4 4 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0M12 12v.1"
	checkedIcon       = square + "M7.5 12.5l3 3 6-6.5"
	questionIcon      = ring + "M9 9.5a3 3 0 1 1 4.5 2.5L12 13.5M12 17v.1"
	tickIcon          = ring + "M7.5 12.5l3 3 6-6.5"
	crossIcon         = ring + "M8.5 8.5l7 7m0-7l-7 7"
	warningIcon  icon = "M12 3l10 18H2zM12 10v4m0 3.5v.1"
)

var icons = map[view.Icon]icon{
	view.QuestionIcon: questionIcon,
	view.TargetIcon:   ring + "M12 6.5a5.5 5.5 0 1 0 .01 0M12 12v.1",
	view.PairsIcon: "M5 3a3 3 0 1 0 .01 0M19 3a3 3 0 1 0 .01 0" +
		"M5 15a3 3 0 1 0 .01 0M19 15a3 3 0 1 0 .01 0M7.5 8l9 8m0-8l-9 8",
	view.BookIcon:     "M12 7L9 4H2v14h7l3 3 3-3h7V4h-7l-3 3v14",
	view.FolderIcon:   "M2 20V4h7l2.5 3H22v13z",
	view.ListIcon:     "M4 2h16v20H4zM8 7.5h8M8 12h8m-8 4.5h5",
	view.MusicIcon:    "M9 18V5l12-2v13M6 15a3 3 0 1 0 .01 0M18 13a3 3 0 1 0 .01 0",
	view.MoviesIcon:   "M2 4h20v16H2zM10 8.5l5.5 3.5-5.5 3.5z",
	view.PenIcon:      "M3 21l1-5L17 3l4 4L8 20zM14 6l4 4",
	view.TestIcon:     tickIcon,
	view.ReportIcon:   "M5 21v-7m7 7V9m7 12V3",
	view.PersonIcon:   "M12 3a4.5 4.5 0 1 0 .01 0M4 21a8 7 0 0 1 16 0",
	view.TabletIcon:   "M4 2h16v20H4zM12 18v.1",
	view.StopIcon:     crossIcon,
	view.MenuIcon:     "M3 6h18M3 12h18M3 18h18",
	view.RestartIcon:  "M20 15a8.5 8.5 0 1 1-1.5-8.5L21 9M21 3.5V9h-5.5",
	view.SettingsIcon: "M2 7h3m6 0h11M8 4a3 3 0 1 0 .01 0M2 17h11m6 0h3M16 14a3 3 0 1 0 .01 0",
}

// A mood is how a [view.Mood] looks.
type mood struct {
	class string
	icon  icon
}

var moods = map[view.Mood]mood{
	view.Note:    {"note", ring + "M12 7.5v.1m0 4V17"},
	view.Right:   {"good", tickIcon},
	view.Wrong:   {"bad", crossIcon},
	view.Warning: {"hot warning", warningIcon},
	view.Failure: {"bad warning", warningIcon},
	view.Win:     {"good", "M12 2l3 6.7 7 .7-5.3 4.8 1.5 7.1-6.2-3.6-6.2 3.6 1.5-7.1L2 9.4l7-.7z"},
	view.TooLow:  {"cold", "M12 20V4m-7 7l7-7 7 7"},
	view.TooHigh: {"hot", "M12 4v16m-7-7l7 7 7-7"},
}

func (p *page) icon(i icon) {
	if i != "" {
		p.add(`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>`, string(i))
	}
}

func (p *page) confetti() {
	scatter := rand.New(rand.NewPCG(1, 1))
	colours := []string{"good", "hot", "cold", "note", "bad"}
	p.add(`<svg class="confetti" viewBox="0 0 400 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">`)
	for i := range 50 {
		x := strconv.Itoa(8 * i)
		y := strconv.Itoa(10 + scatter.IntN(60))
		turn := strconv.Itoa(scatter.IntN(180))
		p.add(`<rect class="{}" width="10" height="5" rx="1" transform="translate({} {}) rotate({})"/>`,
			colours[i%len(colours)], x, y, turn)
	}
	p.add(`</svg>`)
}
