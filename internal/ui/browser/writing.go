package browser

import (
	"strings"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/grapheme"
)

func (p *page) writing(round *app.Writing) {
	news := round.News
	p.figures(round.Figures)
	p.standing(round.Standing)
	p.banner(news)
	var right strings.Builder
	if round.Marked != nil {
		p.add(`<p class="marked" dir="auto">`)
		for _, span := range round.Marked {
			right.WriteString(span.Text)
			if span.Differs {
				p.add(`<mark>{}</mark>`, span.Text)
			} else {
				p.add(`{}`, span.Text)
			}
		}
		p.add(`</p>`)
	}
	if round.Ruling != nil {
		// It has a form of its own, as Enter in a field presses the first button of that field's form.
		p.buttons([]app.Action{*round.Ruling})
		p.add(`</form>`)
		p.openForm()
	}
	p.banner(round.Hint)
	if round.Answer == nil {
		p.focusHere(news.Text, right.String())
		p.buttons(round.Actions)
		return
	}
	p.add(`<section class="panel writing"><small>{}</small><h2 dir="auto">{}</h2>`, words.WriteAnswer, round.Question)
	p.continuedInput(round.Answer, news.Text, right.String(), round.Hint.Text, words.WriteAnswer, round.Question)
	p.buttons(round.Actions)
	p.letters(round.Letters, round.Answer)
	p.add(`</section>`)
}

// continuedInput writes what f has so far in front of an empty field. With no script,
// a browser would put the caret before that text, and not after the letter just added.
func (p *page) continuedInput(f *app.Field, news ...string) {
	p.add(`<label class="continued"><span dir="auto">{}</span>`, f.Text)
	p.emptyInput(f, f.Text, append(news, f.Text)...)
	p.add(`</label>`)
}

func (p *page) letters(letters []app.Letter, f *app.Field) {
	if letters == nil {
		return
	}
	p.add(`<div class="letters" role="group" aria-label="{}">`, words.Letters)
	for _, letter := range letters {
		p.button(app.Action{Label: letter.Label, Do: func() { f.Text += letter.Text }}, "")
	}
	if f.Text != "" {
		p.button(app.Action{Label: words.TakeBack, Do: func() {
			letters := grapheme.Split(f.Text)
			f.Text = strings.Join(letters[:max(len(letters)-1, 0)], "")
		}}, "undo")
	}
	p.add(`</div>`)
}
