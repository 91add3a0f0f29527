package browser

import (
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// cardLooks tell a card's states apart by an icon and a word, as well as by colour.
var cardLooks = [...]struct {
	mood
	word string
}{
	view.InPlay:    {},
	view.Picked:    {mood{"picked", questionIcon}, words.IsPicked},
	view.Mistaken:  {moods[view.Wrong], words.WasWrong},
	view.Matched:   {moods[view.Right], words.IsMatched},
	view.Unmatched: {},
}

// board writes all the questions and then all the answers, which is the order
// for Tab and a screen reader. The style sets them side by side.
func (p *page) board(b *view.Board) {
	p.add(`<div class="status">`)
	p.figures(b.Figures)
	p.news(b.News, b.Warning)
	if b.Result != nil {
		p.button(*b.Result, "")
	}
	p.add(`</div><div class="board">`)
	for _, column := range []int{b.QuestionColumn, 1 - b.QuestionColumn} {
		side := [2]string{"left", "right"}[column]
		p.add(`<h2 class="{}">{}</h2>`, side, b.Columns[column])
		for row, cards := range b.Rows {
			p.add(`<div class="{}">`, side)
			if row == b.Row && column == b.NextColumn {
				p.focusAt("here", b.News.Text, b.Warning.Text)
			}
			p.card(cards[column])
			p.add(`</div>`)
		}
	}
	p.add(`</div>`)
	p.standing(b.Standing)
}

func (p *page) card(c view.Card) {
	look := cardLooks[c.State]
	p.openButton(c.Pick, look.class)
	p.add(`<span dir="auto">{}</span>`, c.Text)
	p.icon(look.icon)
	if look.word != "" {
		p.add(`<span class="unseen">{}</span>`, look.word)
	}
	p.add(`</button>`)
}
