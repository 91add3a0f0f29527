package browser

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

func (p *page) box(b *view.Box) {
	mood := moods[b.Heading.Mood]
	news := []string{b.Text()}
	p.add(`<section class="box">`)
	if b.Cheer {
		p.confetti()
	}
	p.add(`<h2 class="{}">`, mood.class)
	p.icon(mood.icon)
	p.add(`<span>{}</span></h2>`, b.Heading.Text)
	if b.Fields == nil {
		p.focusHere(news...)
	}
	for _, line := range b.Lines {
		p.add(`<p>{}</p>`, line)
	}
	if b.Figures != nil {
		p.figures(b.Figures)
	}
	p.standing(b.Standing)
	focus := max(0, slices.IndexFunc(b.Fields, func(f *view.Field) bool { return f.Problem != "" }))
	for i, f := range b.Fields {
		p.add(`<label><small>{}</small>`, f.Label)
		if i == focus {
			p.input(f, append([]string{f.Problem}, news...)...)
		} else {
			p.input(f)
		}
		p.add(`</label>`)
		p.banner(view.Message{Mood: view.Failure, Text: f.Problem})
	}
	for _, s := range b.Settings {
		p.setting(*s)
	}
	if b.Choices != nil {
		p.buttons(b.Choices)
	}
	// The main action comes first, as Enter in a field presses the first button.
	actions := slices.Clone(b.Actions)
	slices.Reverse(actions)
	p.buttons(actions)
	for _, review := range b.Reviews {
		p.add(`<h3>{}</h3>`, review.Heading)
		p.pairs(review.Pairs, review.Remarks...)
	}
	p.add(`</section>`)
}
