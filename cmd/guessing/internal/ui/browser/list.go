package browser

import (
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// list writes the screen of a list as one form, so that any button submits the settings too.
func (p *page) list(l *view.List) {
	news := []string{l.Count}
	for _, remark := range l.Remarks {
		news = append(news, remark.Text)
	}
	p.add(`<h2>{}</h2>`, l.Count)
	p.focusHere(news...)
	p.buttons(l.Starts)
	p.units(l)
	p.add(`<div class="halves"><div>`)
	for _, remark := range l.Remarks {
		p.banner(remark)
	}
	if l.MoreRemarks != nil {
		p.button(*l.MoreRemarks, "quiet")
	}
	p.pairs(l.Pairs)
	p.add(`<small>{}</small></div><div class="panel">`, l.Rest)
	for _, s := range l.Settings {
		p.setting(s)
	}
	if l.Repairs != nil {
		p.button(l.Repair, "quiet")
	}
	if l.Repair.Chosen {
		for _, s := range l.Repairs {
			p.setting(s)
		}
	}
	p.button(view.Action{Label: words.Apply, Do: func() {}}, "apply")
	p.add(`</div></div>`)
}

func (p *page) units(l *view.List) {
	if l.Units == nil {
		return
	}
	p.add(`<h3>{}</h3><div class="units">`, words.Units)
	for _, unit := range l.Units {
		p.choice(unit, l.Several.Chosen, "")
	}
	p.choice(l.Several, true, "quiet")
	p.add(`</div>`)
}

// choice writes a button that looks like a check box, or else like a radio button.
func (p *page) choice(a view.Action, isCheckBox bool, class string) {
	off, on := ring, chosenIcon
	if isCheckBox {
		off, on = square, checkedIcon
	}
	if a.Chosen {
		p.openButton(a.Do, class+" picked")
		p.icon(on)
	} else {
		p.openButton(a.Do, class)
		p.icon(off)
	}
	p.add(`<span dir="auto">{}</span><small>{}</small>`, a.Label, a.About)
	if a.Chosen {
		p.add(`<span class="unseen">{}</span>`, words.IsChosen)
	}
	p.add(`</button>`)
}
