package window

import (
	"cmp"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/match"
)

// picker is the screen that asks for the subject.
type picker struct {
	*ui
	names   []string
	games   []*match.Game
	buttons []button
}

// showMatch puts the only game on the screen, or asks which, by their names.
func (u *ui) showMatch(names []string, games []*match.Game) {
	if len(games) == 1 {
		u.showGame(games[0])
	} else {
		u.show(&picker{u, names, games, make([]button, len(games))})
	}
}

func (p *picker) title() string   { return p.games[0].Title() }
func (p *picker) home() event.Tag { return &p.buttons[0] }

func (p *picker) layout(gtx gc) dims {
	var tiles []layout.FlexChild
	for i, name := range p.names {
		b := &p.buttons[i]
		p.onKey(gtx, key.Filter{Focus: b, Name: key.NameLeftArrow}, func() { p.focus = &p.buttons[max(i-1, 0)] })
		p.onKey(gtx, key.Filter{Focus: b, Name: key.NameRightArrow}, func() { p.focus = &p.buttons[min(i+1, len(p.buttons)-1)] })

		ic := cmp.Or(map[string]*icon{"Music": musicIcon, "Movies": moviesIcon}[name], pairsIcon)
		face := column(gap, rigid(middle(ic.draw(64, accent))), rigid(middle(p.label(large, ink, name).bold().layout)))
		tiles = append(tiles, fill(p.pressable(b, control, layout.UniformInset(32), face, func() { p.showGame(p.games[i]) })))
	}
	return pageOf(1200,
		rigid(p.header(pairsIcon, p.title())),
		fill(aligned(centred(520, column(8,
			rigid(middle(p.label(heading, ink, "Pick a subject").bold().layout)),
			rigid(middle(p.label(normal, muted, "Then match each question with its answer.").layout)),
			rigid(inset(layout.Inset{Top: margin, Bottom: 56}, row(margin, tiles...))),
		)))),
	)(gtx)
}
