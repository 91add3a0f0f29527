package screens

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// showBox opens the view's box, if it has one.
func (w *window) showBox() {
	b := w.view.Box
	w.box = controls{}
	if b == nil {
		return
	}
	modal := &kit.Modal{
		Heading: message(b.Heading),
		Body:    func() []layout.Widget { return w.boxBody(b) },
		Dismiss: w.doing(b.Dismiss),
	}
	for _, action := range b.Actions {
		modal.Choices = append(modal.Choices, &kit.Choice{Text: action.Label, Action: w.doing(action.Do)})
	}
	w.ui.Open(modal)
	if len(b.Fields) > 0 {
		w.ui.Focus(w.box.field(b.Fields[0]).Tag())
	}
}

func (w *window) boxBody(b *view.Box) (parts []layout.Widget) {
	ui := w.ui
	if b.Cheer {
		parts = append(parts, ui.Cheer(ui.Icon(kit.StarIcon, 48, kit.Good)))
	}
	for _, line := range b.Lines {
		parts = append(parts, ui.Label(kit.Normal, kit.Plain, line).Layout)
	}
	if b.Figures != nil {
		parts = append(parts, kit.TopRow(32, w.figures(b.Figures)...))
	}
	if b.Standing != nil {
		parts = append(parts, w.standing(b.Standing, kit.Stack))
	}
	for _, review := range b.Reviews {
		parts = append(parts, kit.Inset(layout.Inset{Top: 4}, w.caption(review.Heading)))
		for i, pair := range review.Pairs {
			if review.Remarks != nil {
				pair.Answer = words.WithRemark(pair.Answer, review.Remarks[i])
			}
			parts = append(parts, ui.SideBySide(pair.Question, pair.Answer, 0))
		}
	}
	// The controls are one part, so that Tab finds them all however small the window is.
	var fields []layout.FlexChild
	for _, f := range b.Fields {
		submit := w.doing(b.Actions[len(b.Actions)-1].Do)
		fields = append(fields, kit.Fill(ui.Captioned(w.box.field(f), f.Label, submit)))
	}
	form := []layout.Widget{kit.TopRow(16, fields...)}
	for _, s := range b.Settings {
		form = append(form, w.choices(s))
	}
	for i, choice := range b.Choices {
		form = append(form, w.button(w.box.buttons.get("choice", i), choice))
	}
	if fields != nil || b.Settings != nil || b.Choices != nil {
		parts = append(parts, kit.Stack(8, form...))
	}
	return parts
}

// choices draws a setting with few values as a button for each.
func (w *window) choices(s *view.Setting) layout.Widget {
	button := func(i int) *kit.Button { return w.box.buttons.get(s.Name, i) }
	choose := func(i int) func() {
		return func() {
			s.Choose(min(max(i, 0), len(s.Values)-1))
			w.ui.Focus(button(s.At))
		}
	}
	var row []layout.FlexChild
	for i, value := range s.Values {
		tone, icon := kit.Control, kit.OffIcon
		if i == s.At {
			tone, icon = kit.Chosen, kit.OnIcon
		}
		row = append(row, kit.Fill(func(gtx layout.Context) layout.Dimensions {
			w.ui.OnKey(gtx, key.Filter{Focus: button(i), Name: key.NameLeftArrow}, choose(i-1))
			w.ui.OnKey(gtx, key.Filter{Focus: button(i), Name: key.NameRightArrow}, choose(i+1))
			return w.ui.Button(button(i), tone, icon, value, choose(i))(gtx)
		}))
	}
	return kit.Stack(6, w.ui.Label(kit.Small, kit.Muted, s.Name).Layout, kit.Row(16, row...), w.ui.Problem(s.Problem))
}
