package browser

import (
	"strconv"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/grapheme"
)

// writing has the verdict right above the question and its field, so that all
// three are in sight above a tablet's keyboard.
func (p *page) writing(round *view.Writing) {
	p.standing(round.Standing)
	p.banner(round.News)
	rightAnswer := p.correction(round)
	p.banner(round.Hint)
	if round.Answer == nil {
		p.focusHere(round.News.Text, rightAnswer)
		p.buttons(round.Actions)
	} else {
		p.add(`<section class="panel writing"><div><small>{}</small><h2 dir="auto">{}</h2></div>`, words.WriteAnswer, round.Question)
		p.answerInput(round.Answer, round.News.Text, rightAnswer, round.Hint.Text, words.WriteAnswer, round.Question)
		p.buttons(round.Actions)
		p.letters(round.Letters, round.Answer)
		p.add(`</section>`)
	}
	p.figures(round.Figures)
}

// correction writes the right answer after a miss, and the ruling. It returns that answer.
func (p *page) correction(round *view.Writing) string {
	if round.Marked == nil && round.Ruling == nil {
		return ""
	}
	var rightAnswer strings.Builder
	p.add(`<div class="correction">`)
	if round.Marked != nil {
		p.add(`<p class="marked" dir="auto">`)
		for _, span := range round.Marked {
			rightAnswer.WriteString(span.Text)
			if span.Differs {
				p.add(`<mark>{}</mark>`, span.Text)
			} else {
				p.add(`{}`, span.Text)
			}
		}
		p.add(`</p>`)
	}
	if round.Ruling != nil {
		p.button(*round.Ruling, "")
	}
	// The field needs a new form, as Enter presses the first button of the field's own.
	p.add(`</div></form>`)
	p.openForm()
	return rightAnswer.String()
}

// answerInput writes the field for an answer. With no script, a letter button loads a new page, and a
// browser would put the caret at the start of the field. So after a letter button, what the
// field has so far stands in front of an empty one.
func (p *page) answerInput(f *view.Field, news ...string) {
	p.add(`<label class="continued">`)
	if *p.afterLetter {
		p.add(`<span dir="auto">{}</span>`, f.Text)
		p.emptyInput(f, f.Text, append(news, f.Text)...)
	} else {
		p.add(`<span></span>`)
		p.input(f, news...)
	}
	p.add(`</label>`)
}

func (p *page) letters(letters []view.Letter, f *view.Field) {
	if letters == nil {
		return
	}
	afterLetter := p.afterLetter
	retype := func(text string) {
		f.Text = text
		*afterLetter = true
	}
	p.add(`<div class="letters" role="group" aria-label="{}">`, words.Letters)
	for _, letter := range letters {
		p.openKeyedButton(strconv.Itoa(len(p.actions)), func() { retype(f.Text + letter.Text) }, "")
		p.add(` data-types="{}"><span>{}</span></button>`, letter.Text, letter.Label)
	}
	if *afterLetter && f.Text != "" {
		p.button(view.Action{Label: words.TakeBack, Do: func() {
			letters := grapheme.Split(f.Text)
			retype(strings.Join(letters[:max(len(letters)-1, 0)], ""))
		}}, "undo")
	}
	p.add(`</div>`)
}
