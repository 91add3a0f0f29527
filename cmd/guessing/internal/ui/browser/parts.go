package browser

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// openButton begins a button that runs do, or one that is disabled if do is nil.
func (p *page) openButton(do func(), class string) {
	if do == nil {
		p.add(`<button disabled class="{}">`, class)
		return
	}
	p.openKeyedButton(strconv.Itoa(len(p.actions)), do, class)
	p.add(`>`)
}

// openKeyedButton leaves the button's tag open for further attributes.
func (p *page) openKeyedButton(key string, do func(), class string) {
	p.actions[key] = do
	p.add(`<button name="do" value="{}" class="{}"`, key, class)
}

func (p *page) button(a view.Action, class string) {
	if a.Main {
		class += " main"
	}
	p.openButton(a.Do, class)
	p.icon(icons[a.Icon])
	p.add(`<span dir="auto">{}</span></button>`, a.Label)
}

func (p *page) buttons(actions []view.Action) {
	p.add(`<div class="actions">`)
	for _, a := range actions {
		p.button(a, "")
	}
	p.add(`</div>`)
}

// banner writes m, if it has a text.
func (p *page) banner(m view.Message) {
	if m.Text != "" {
		p.add(`<p class="banner {}">`, moods[m.Mood].class)
		p.icon(moods[m.Mood].icon)
		p.add(`<span>{}</span></p>`, m.Text)
	}
}

// news writes the news of a game and its warning, in a space of fixed height, so that nothing below them moves.
func (p *page) news(news, warning view.Message) {
	p.add(`<div class="news">`)
	p.banner(news)
	p.banner(warning)
	p.add(`</div>`)
}

// focusHere gives the focus to a spot that only a screen reader notices, and that
// is named by what has just happened. The browser scrolls to it, and Tab goes on from it.
func (p *page) focusHere(news ...string) { p.focusAt("", news...) }

// focusAt is focusHere for a spot that an address can name.
func (p *page) focusAt(id string, news ...string) {
	label := words.Lines(p.said, words.Lines(news...))
	p.add(`<span id="{}" class="here" role="group" tabindex="-1" autofocus aria-label="{}"></span>`,
		cmp.Or(id, "focus"), label)
}

// input writes a field. If news is given, the field takes the focus, and the news is part of its
// name for a screen reader.
func (p *page) input(f *view.Field, news ...string) { p.anyInput(field{f, ""}, f.Text, news) }

// emptyInput is input for a field that is shown empty. What is typed there follows start.
func (p *page) emptyInput(f *view.Field, start string, news ...string) {
	p.anyInput(field{f, start}, "", news)
}

func (p *page) anyInput(f field, value string, news []string) {
	keyboard := "text"
	if f.Unsigned {
		keyboard = "numeric"
	}
	label := words.Lines(p.said, words.Lines(news...), f.Label)
	p.add(`<input name="text{}" value="{}" aria-label="{}" aria-invalid="{}" inputmode="{}"`,
		strconv.Itoa(len(p.fields)), value, label, strconv.FormatBool(f.Problem != ""), keyboard)
	p.fields = append(p.fields, f)
	if news != nil {
		p.add(` autofocus`)
	}
	p.add(` dir="auto" maxlength="{}" autocomplete="off" autocorrect="off"`, strconv.Itoa(longestText))
	p.add(` autocapitalize="off" spellcheck="false" writingsuggestions="false">`)
}

func (p *page) setting(s view.Setting) {
	p.add(`<label><small>{}</small><select name="value{}">`, s.Name, strconv.Itoa(len(p.settings)))
	p.settings = append(p.settings, s)
	for i, value := range s.Values {
		if i == s.At {
			p.add(`<option value="{}" selected>{}</option>`, strconv.Itoa(i), value)
		} else {
			p.add(`<option value="{}">{}</option>`, strconv.Itoa(i), value)
		}
	}
	p.add(`</select></label>`)
	p.banner(view.Message{Mood: view.Failure, Text: s.Problem})
}

func (p *page) figures(figures []view.Figure) {
	p.add(`<dl>`)
	for _, f := range figures {
		p.add(`<div><dt>{}</dt><dd>{}</dd></div>`, f.Name, f.Value)
	}
	p.add(`</dl>`)
}

// pairs writes a table, with a remark beside each pair if there are any.
func (p *page) pairs(pairs []deck.Pair, remarks ...string) {
	p.add(`<table>`)
	for i, pair := range pairs {
		p.add(`<tr><td dir="auto">{}</td><td dir="auto">{}`, pair.Question, pair.Answer)
		if remarks != nil {
			p.add(`<small>{}</small>`, remarks[i])
		}
		p.add(`</td></tr>`)
	}
	p.add(`</table>`)
}

func (p *page) standing(s *view.Standing) {
	if s == nil {
		return
	}
	p.add(`<div class="standing">`)
	for _, bar := range s.Bars {
		p.add(`<div><b>{}</b> <small>{}</small>`, bar.Name, bar.Text)
		p.bar(bar)
		p.add(`</div>`)
	}
	p.add(`<small>{}</small></div>`, strings.Join(s.Remarks, " "))
}

func (p *page) bar(b view.Bar) {
	all := float64(max(b.All, 1))
	p.add(`<svg class="bar" aria-hidden="true"><rect width="100%" height="100%"/>`)
	p.add(`<rect class="begun" width="{}" height="100%"/><rect class="done" width="{}" height="100%"/></svg>`,
		percent(float64(b.Done+b.Begun)/all), percent(float64(b.Done)/all))
}

func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" }
