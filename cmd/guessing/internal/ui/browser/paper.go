package browser

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// paper writes a button for each question, with its answer. A blank has an icon and a word, as well as a colour.
func (p *page) paper(paper *view.Paper) {
	p.banner(paper.News)
	if !slices.ContainsFunc(paper.Answers, func(a view.PaperAnswer) bool { return a.WasOpen }) {
		p.focusHere(paper.News.Text)
	}
	p.add(`<div class="paper">`)
	for _, answer := range paper.Answers {
		p.add(`<div>`)
		if answer.WasOpen {
			p.focusAt("here", paper.News.Text)
		}
		if answer.Typed == "" {
			p.openButton(answer.Open, moods[view.Warning].class)
			p.add(`<span dir="auto">{}</span><b>`, answer.Question)
			p.icon(warningIcon)
			p.add(`<span>{}</span></b></button>`, words.NoAnswerYet)
		} else {
			p.openButton(answer.Open, "")
			p.add(`<span dir="auto">{}</span><b dir="auto">{}</b></button>`, answer.Question, answer.Typed)
		}
		p.add(`</div>`)
	}
	p.add(`</div>`)
	p.buttons([]view.Action{paper.HandIn})
}
