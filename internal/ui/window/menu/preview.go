package menu

import (
	"errors"
	"slices"
	"strings"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A preview is the screen that shows a list as it was read, and has it read otherwise.
type preview struct {
	app   *App
	order order

	wanted  deckfile.Options // ahead of the list's own while it is being read
	reading bool
	shape   deckfile.Reading // the last that went well, for the sheets and columns to offer

	steppers          map[string]*kit.Stepper // by name
	pairs, choices    kit.Scroll
	menu, learn, play kit.Button
}

// showList previews o's list, or says why no way of reading it would help.
func (a *App) showList(o order) {
	list := o.List
	if list.Err != nil && !mendable(list) {
		a.refuse(list.Name+" cannot be played", strings.Join(words.Remarks(list), "\n"))
		return
	}
	p := &preview{app: a, order: o, wanted: list.Options, shape: list.Reading, steppers: map[string]*kit.Stepper{}}
	if list.Err != nil {
		p.shape.Text = true // for all that is known
	}
	a.UI.Show(p)
}

func mendable(list *setup.List) bool {
	refusal, ok := errors.AsType[*deck.Error](list.Err)
	return ok && list.Path != "" && slices.Contains([]deck.Kind{
		deck.TooFew, deck.OneColumn, deck.NoSeparator, deck.MissingSeparator, deck.MissingColumn, deck.MissingSheet, deck.NotAWorkbook,
	}, refusal.Kind)
}

func (p *preview) Title() string { return p.order.List.Name }

func (p *preview) Home() event.Tag {
	if p.order.Game == setup.Learn {
		return &p.learn
	}
	return &p.play
}

func (p *preview) Content() layout.Widget {
	ui := p.app.UI
	buttons := []layout.FlexChild{kit.Fill(ui.Label(kit.Large, kit.Plain, p.count()).Bold().AtMost(1).Layout)}
	if p.order.forClass {
		buttons = append(buttons, p.starter(&p.play, setup.Match, kit.TabletIcon, "Play on tablets"))
	} else {
		buttons = append(buttons, p.starter(&p.learn, setup.Learn, kit.BookIcon, "Learn"), p.starter(&p.play, setup.Match, kit.PairsIcon, "Play"))
	}
	return ui.Page(1100,
		kit.Rigid(ui.Header(kit.ListIcon, p.Title(), ui.Button(&p.menu, kit.Control, kit.MenuIcon, "Menu", p.app.showMenu))),
		kit.Fill(kit.TopRow(0,
			layout.Flexed(3, ui.ScrollOf(&p.pairs, p.asRead()...)),
			layout.Flexed(2, ui.ScrollOf(&p.choices, p.ways()...)),
		)),
		kit.Rigid(kit.Aligned(kit.Row(kit.Gap, buttons...))),
	)
}

func (p *preview) count() string {
	switch {
	case p.reading:
		return "Reading…"
	case p.order.List.Err != nil:
		return "Nothing to play yet"
	}
	return words.Pairs(len(p.order.List.Deck.Pairs))
}

func (p *preview) starter(b *kit.Button, game setup.Game, ic *kit.Icon, text string) layout.FlexChild {
	tone := kit.Control
	if p.order.List.Err != nil {
		tone = kit.Muted
	} else if b == p.Home() {
		tone = kit.Primary
	}
	return kit.Rigid(p.app.UI.Button(b, tone, ic, text, func() {
		if !p.reading && p.order.List.Err == nil {
			p.order.Remember(p.app.Settings)
			p.app.carryOut(order{p.order.With(game), p.order.forClass})
		}
	}))
}

// asRead is the list's remarks, and its first pairs.
func (p *preview) asRead() (parts []layout.Widget) {
	const shown = 20
	ui, list := p.app.UI, p.order.List
	for i, remark := range words.Remarks(list) {
		m := kit.Message{Tone: kit.Cold, Icon: kit.InfoIcon, Text: remark}
		if i == 0 && list.Err != nil {
			m.Tone, m.Icon = kit.Bad, kit.WarningIcon
		}
		parts = append(parts, ui.Banner(m, kit.Small, 0))
	}
	if refusal, ok := errors.AsType[*deck.Error](list.Err); ok && refusal.Kind == deck.NoSeparator {
		remedy := "If they take turns on lines of their own, set “" + separatorName + "” to “" + newLine + "”."
		return append(parts, ui.Banner(kit.Note(remedy), kit.Small, 0))
	}
	if list.Err != nil {
		return parts
	}
	heading := func(text string) layout.FlexChild {
		return kit.Fill(ui.Label(kit.Small, kit.Muted, text).Bold().Layout)
	}
	parts = append(parts, kit.Aligned(kit.Row(16, heading("Question"), heading("Answer"))))
	first := deck.Deck{Pairs: list.Deck.Pairs[:min(len(list.Deck.Pairs), shown)]}
	if p.order.Reverse {
		first = first.Reversed()
	}
	for _, pair := range first.Pairs {
		parts = append(parts, ui.SideBySide(pair.Question, pair.Answer, 3))
	}
	if rest := len(list.Deck.Pairs) - shown; rest > 0 {
		parts = append(parts, kit.Aligned(ui.Label(kit.Small, kit.Muted, "and "+words.Count(rest, "more pair", "more pairs")).Layout))
	}
	return parts
}

// reread brings the list up to what is wanted, one reading at a time.
func (p *preview) reread() {
	old, wanted := p.order.List, p.wanted
	if p.reading || wanted.Options == old.Options.Options && wanted.Sheet == old.Options.Sheet {
		return
	}
	p.reading = true
	p.app.UI.Later(func() func() {
		list := setup.Open(old.Path, wanted)
		list.Path = old.Path // even if the file has gone for now
		return func() {
			p.reading, p.order.Plan = false, p.order.On(list)
			if list.Err == nil {
				p.shape = list.Reading
			}
			p.reread()
		}
	})
}
