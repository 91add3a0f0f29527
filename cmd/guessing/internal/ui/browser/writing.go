package browser

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/grapheme"
)

// longQuestion is the number of characters from which a question is set in smaller type.
const longQuestion = 20

// writing puts the verdict right above the question and its field, so that all three are in sight
// above a tablet's keyboard. The space for the verdict always has room for a correction, so that
// the field and the buttons do not move.
func (p *page) writing(round *view.Writing) {
	// Enter in the field presses the form's first button. This hidden button comes first, so that
	// Enter does not press "I was right".
	p.openKeyedButton("enter", round.Actions[0].Do, "unseen")
	p.add(` tabindex="-1" aria-hidden="true"></button>`)

	class := "panel writing"
	if round.Keep != nil {
		class += " kept"
		p.keep = round.Keep
	}
	p.add(`<section class="{}"><div class="above-field">`, class)
	p.banner(round.News)
	rightAnswer := p.correction(round)
	if round.Answer == nil {
		p.add(`</div>`)
		p.focusHere(round.News.Text, rightAnswer)
		p.buttons(round.Actions)
	} else {
		p.question(round)
		p.add(`</div>`)
		p.answerInput(round.Answer, round.News.Text, rightAnswer, round.Hint.Text, words.WriteAnswer, round.Question)
		p.buttons(round.Actions)
		p.letters(round)
	}
	p.add(`</section>`)
	p.figures(round.Figures)
	p.standing(round.Standing)
}

// question writes the question under its caption. A hint takes the caption's place.
func (p *page) question(round *view.Writing) {
	class := "question"
	if utf8.RuneCountInString(round.Question) >= longQuestion {
		class += " long"
	}
	p.add(`<div class="{}">`, class)
	if round.Hint.Text != "" {
		p.add(`<p class="hint {}">{}</p>`, moods[round.Hint.Mood].class, round.Hint.Text)
	} else {
		p.add(`<small>{}</small>`, words.WriteAnswer)
	}
	p.add(`<h2 dir="auto">{}</h2></div>`, round.Question)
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
	p.add(`</div>`)
	return rightAnswer.String()
}

// answerInput writes the field for an answer. With no script, a letter button loads a new page, on
// which a browser would put the caret at the start of the field. So after a letter button, the text
// so far is shown in front of an empty field.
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

func (p *page) letters(round *view.Writing) {
	if round.Letters == nil {
		return
	}
	f := round.Answer
	afterLetter := p.afterLetter
	retype := func(text string) {
		f.Text = text
		*afterLetter = true
		if round.Keep != nil {
			round.Keep()
		}
	}
	p.add(`<div class="letters" role="group" aria-label="{}">`, words.Letters)
	for _, letter := range round.Letters {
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
