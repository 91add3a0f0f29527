package browser

import (
	"slices"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
)

func (p *page) menu(m *app.Menu) {
	p.add(`<h2>{}</h2>`, m.Question)
	p.focusHere(m.Question)
	p.tiles(m.Games, "tiles games")
	p.tiles(slices.Concat(m.Lists, m.More), "tiles")
}

func (p *page) tiles(actions []app.Action, class string) {
	p.add(`<div class="{}">`, class)
	for _, a := range actions {
		class := ""
		if a.Chosen {
			class = "chosen"
		}
		p.openButton(a.Do, class)
		p.add(`<span class="badge">`)
		p.icon(icons[a.Icon])
		p.add(`</span><span><b dir="auto">{}</b><small>{}</small></span></button>`, a.Label, a.About)
	}
	p.add(`</div>`)
}

func (p *page) units(units []app.Action) {
	if units == nil {
		return
	}
	p.add(`<h3>{}</h3><div class="units">`, words.Units)
	for _, unit := range units {
		if unit.Chosen {
			p.openButton(unit.Do, "picked")
			p.icon(moods[app.Right].icon)
			p.add(`<span class="unseen">{}</span>`, words.IsChosen)
		} else {
			p.openButton(unit.Do, "")
		}
		p.add(`<span dir="auto">{}</span><small>{}</small></button>`, unit.Label, unit.About)
	}
	p.add(`</div>`)
}

// list has the settings in a form of their own, so that a game starts with what is on show.
func (p *page) list(l *app.List) {
	news := []string{l.Count}
	p.add(`<h2>{}</h2>`, l.Count)
	for _, remark := range l.Remarks {
		news = append(news, remark.Text)
	}
	p.focusHere(news...)
	p.buttons(l.Starts)
	p.units(l.Units)
	p.add(`</form><div class="halves"><div>`)
	for _, remark := range l.Remarks {
		p.banner(remark)
	}
	p.pairs(l.Pairs)
	p.add(`<small>{}</small></div>`, l.Rest)
	p.openForm()
	p.add(`<div class="panel">`)
	for _, s := range l.Settings {
		p.setting(s)
	}
	p.button(app.Action{Label: words.Apply, Do: func() {}}, "") // any post takes the settings in
	p.add(`</div></form></div><form>`)
}
