package browser

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

func (p *page) menu(m *view.Menu) {
	p.add(`<h2>{}</h2>`, m.Question)
	p.focusHere(m.Question)
	p.tiles(m.Games, "tiles games")
	p.tiles(slices.Concat(m.Lists, m.More), "tiles")
}

func (p *page) tiles(actions []view.Action, class string) {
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
