package browser

import (
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
)

func (p *page) writing(round *app.Writing) {
	news := round.News
	if round.Answer != nil && round.Answer.Problem != "" {
		news = app.Message{Mood: app.Warning, Text: round.Answer.Problem}
	}
	p.figures(round.Figures)
	p.banner(news, round.Standing...)
	var right strings.Builder
	if round.Marked != nil {
		p.add(`<p class="marked" dir="auto">`)
		for _, span := range round.Marked {
			if right.WriteString(span.Text); span.Differs {
				p.add(`<mark>{}</mark>`, span.Text)
			} else {
				p.add(`{}`, span.Text)
			}
		}
		p.add(`</p>`)
	}
	if round.Answer == nil {
		p.focusHere(news.Text, right.String())
		p.buttons(round.Actions)
		return
	}
	p.add(`<section class="panel writing"><small>{}</small><h2 dir="auto">{}</h2>`, words.WriteAnswer, round.Question)
	p.continuedInput(round.Answer, news.Text, right.String(), words.WriteAnswer, round.Question)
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

func (p *page) letters(letters []string, f *app.Field) {
	if letters == nil {
		return
	}
	p.add(`<div class="letters" role="group" aria-label="{}">`, words.Letters)
	for _, letter := range letters {
		p.button(app.Action{Label: letter, Do: func() { f.Text += letter }}, "")
	}
	if f.Text != "" {
		p.button(app.Action{Label: words.TakeBack, Do: func() {
			_, size := utf8.DecodeLastRuneInString(f.Text)
			f.Text = f.Text[:len(f.Text)-size]
		}}, "undo")
	}
	p.add(`</div>`)
}
