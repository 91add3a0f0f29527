package browser

import (
	"cmp"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// numbers writes all that grows or shrinks during a round below the last button, so that no button moves.
func (p *page) numbers(n *view.Numbers) {
	news := n.News
	if n.Guess != nil {
		news = n.NewsOr(n.Guess.Problem)
	}
	class := "panel numbers"
	if n.Keys != nil {
		class += " with-keys"
	}
	p.add(`<section class="{}"><h2>{}</h2>`, class, n.Task)
	p.news(news, n.Warning)
	said := []string{news.Text, n.Warning.Text, n.Possible}
	if n.Guess == nil {
		p.focusHere(said...)
		p.buttons([]view.Action{n.Submit})
	} else {
		p.add(`<div class="entry">`)
		p.emptyInput(n.Guess, "", said...) // with no script, a bad guess cannot be selected to be typed over
		p.button(n.Submit, "")
		p.add(`</div>`)
		p.focusHere(said...) // for when the style hides the field
	}
	if n.Keys != nil {
		p.keys(n.Keys)
	} else {
		p.numberLine(n)
	}
	p.add(`<p class="open">{}</p>`, n.Possible)
	p.add(`</section>`)
	p.figures(n.Figures)
	p.buttons(n.Actions)
	p.tries(n.Tries)
	p.add(`<p><small>{}</small></p>`, n.Tip)
}

func (p *page) keys(keys []view.Key) {
	// The keys are as wide as their longest number needs.
	const shortNumber, mediumNumber = 2, 5 // characters
	class := "keys"
	if longest := max(len(keys[0].Number), len(keys[len(keys)-1].Number)); longest > mediumNumber {
		class += " widest"
	} else if longest > shortNumber {
		class += " wide"
	}
	p.add(`<div class="{}">`, class)
	for _, k := range keys {
		look := mood{class: "untried"}
		if k.Hint.Text != "" {
			look = moods[k.Hint.Mood]
		}
		p.openButton(k.Do, look.class)
		p.add(`<span>{}</span>`, k.Number)
		p.icon(look.icon)
		if k.Do == nil {
			p.add(`<span class="unseen">{}</span>`, cmp.Or(k.Hint.Text, words.RuledOut))
		}
		p.add(`</button>`)
	}
	p.add(`</div>`)
}

// numberLine draws the range as a track, the part still open as a band on it,
// and each guess as a mark.
func (p *page) numberLine(n *view.Numbers) {
	from := n.Line.Place(n.Line.From, 0)
	to := n.Line.Place(n.Line.To, 1)
	p.add(`<svg class="line" aria-hidden="true"><rect y="8" width="100%" height="14" rx="7"/>`)
	p.add(`<rect class="band" x="{}" y="8" width="{}" height="14" rx="4"/>`,
		percent(min(from, 0.99)), percent(max(to-from, 0.01)))
	for _, try := range n.Tries {
		at := percent(n.Line.Place(try.Guess, 0.5))
		p.add(`<line class="{}" x1="{}" x2="{}" y1="2" y2="28"/>`, moods[try.Hint.Mood].class, at, at)
	}
	p.add(`<text y="46">{}</text>`, words.Number(n.Line.Lo))
	p.add(`<text x="100%" y="46" text-anchor="end">{}</text></svg>`, words.Number(n.Line.Hi))
}

func (p *page) tries(tries []view.Try) {
	if tries == nil {
		return
	}
	p.add(`<ol class="tries" aria-label="{}">`, words.Earlier)
	for _, try := range tries {
		p.add(`<li class="{}">`, moods[try.Hint.Mood].class)
		p.icon(moods[try.Hint.Mood].icon)
		p.add(`<b>{}</b> {}</li>`, try.Number, try.Hint.Text)
	}
	p.add(`</ol>`)
}
