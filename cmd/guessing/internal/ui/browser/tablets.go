package browser

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// tablets writes the teacher's page.
func (p *page) tablets(t *view.Tablets) {
	caption, headline := t.Headline()
	p.add(`<p><small>{}</small><b class="headline">{}</b></p>`, caption, headline)
	if t.Code == nil {
		p.add(`<div class="lesson over"><div>`)
	} else {
		p.add(`<div class="lesson"><div>`)
		p.code(t.Code)
	}
	if t.Network != nil {
		p.setting(*t.Network)
		p.button(view.Action{Label: words.Apply, Do: func() {}}, "apply")
	}
	for _, line := range t.Directions[1:] { // the first is the headline
		p.add(`<small>{}</small>`, line)
	}
	if t.Roster == nil {
		p.add(`</div></div>`)
		return
	}
	p.add(`<small>{}</small></div>`, t.Roster.File)
	p.pupils(t.Roster)
	p.mostMissed(t.Roster)
	p.add(`</div>`)
}

// code draws a QR code, black on white in either theme for the sake of cameras.
func (p *page) code(rows [][]bool) {
	var path strings.Builder
	for y, row := range rows {
		fmt.Fprintf(&path, "M0 %d.5", y)
		for start, end := 0, 1; start < len(row); end++ {
			if end < len(row) && row[end] == row[start] {
				continue
			}
			if row[start] {
				fmt.Fprintf(&path, "h%d", end-start)
			} else {
				fmt.Fprintf(&path, "m%d 0", end-start)
			}
			start = end
		}
	}
	size := strconv.Itoa(len(rows))
	p.add(`<svg class="code" viewBox="0 0 {} {}" aria-hidden="true"><path d="{}"/></svg>`, size, size, path.String())
}

func (p *page) pupils(r *view.Roster) {
	p.add(`<div><h2>{}</h2><div class="pupils">`, r.Joined)
	for _, pupil := range r.Pupils {
		// The key comes from the name, as the list may have grown since the page was drawn.
		key := fnv.New64()
		_, _ = key.Write([]byte(pupil.Name)) // a hash never fails
		p.openKeyedButton(strconv.FormatUint(key.Sum64(), 10), pupil.Open, "")
		p.add(`><b dir="auto">{}</b><small>{}</small>`, pupil.Name, pupil.Text)
		p.bar(pupil.Bar)
		p.add(`</button>`)
	}
	p.add(`</div><small>{}</small>`, r.Remark)
	if r.Pupils != nil {
		p.add(`<small>{}</small>`, words.HowToPressName)
	}
	if r.Remark != "" {
		p.buttons([]view.Action{r.Choose})
	}
	p.add(`</div>`)
}

func (p *page) mostMissed(r *view.Roster) {
	p.add(`<div><h2>{}</h2>`, words.MostMissed)
	for _, word := range r.Missed {
		p.add(`<p><b dir="auto">{}</b><br><small>{}</small></p>`, word.Name, word.Value)
	}
	p.add(`<small>{}</small></div>`, r.MissedRemark)
}
