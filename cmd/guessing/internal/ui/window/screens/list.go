package screens

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (w *window) list(l *view.List) layout.Widget {
	ui := w.ui
	settings := w.units(l)
	for _, s := range l.Settings {
		settings = append(settings, w.stepper(s))
	}
	if l.Repairs != nil {
		settings = append(settings, w.button(w.body.buttons.get("repair", 0), l.Repair))
	}
	if l.Repair.Chosen {
		for _, s := range l.Repairs {
			settings = append(settings, w.stepper(s))
		}
	}
	count := kit.Fill(ui.Label(kit.Large, kit.Plain, l.Count).Bold().AtMost(1).Layout)
	return w.page(1100,
		kit.Fill(kit.TopRow(0,
			layout.Flexed(3, ui.ScrollOf(w.body.scrolls.get("pairs", 0), w.asRead(l)...)),
			layout.Flexed(2, ui.ScrollOf(w.body.scrolls.get("settings", 0), settings...)),
		)),
		kit.Rigid(kit.Aligned(kit.Row(kit.Gap, append([]layout.FlexChild{count}, w.buttons(l.Starts)...)...))),
	)
}

func (w *window) units(l *view.List) []layout.Widget {
	if l.Units == nil {
		return nil
	}
	several := w.choice(w.body.buttons.get("several", 0), l.Several, true, kit.Small)
	parts := []layout.Widget{kit.Row(kit.Gap, layout.Flexed(1, w.caption(words.Units)), layout.Flexed(2, several))}
	for i, unit := range l.Units {
		parts = append(parts, w.choice(w.body.buttons.get("unit", i), unit, l.Several.Chosen, kit.Normal))
	}
	return parts
}

// choice draws a button that looks like a check box, or else like a radio button.
func (w *window) choice(b *kit.Button, a view.Action, isCheckBox bool, size unit.Sp) layout.Widget {
	ui := w.ui
	off, on := kit.OffIcon, kit.OnIcon
	if isCheckBox {
		off, on = kit.UncheckedIcon, kit.CheckedIcon
	}
	tone, icon := kit.Control, off
	if a.Chosen {
		tone, icon = kit.Chosen, on
	}
	face := kit.Row(8,
		kit.Rigid(ui.Icon(icon, unit.Dp(size)+4, tone)),
		kit.Fill(ui.Label(size, tone, a.Label).AtMost(1).Layout),
		kit.Rigid(ui.Label(kit.Small, kit.Muted, a.About).Layout),
	)
	return ui.Pressable(b, tone, layout.UniformInset(8), face, w.doing(a.Do))
}

func (w *window) stepper(s view.Setting) layout.Widget {
	return w.ui.Stepper(w.body.steppers.get(s.Name, 0), s.Name, s.Values, s.At, s.Choose)
}

// asRead is the list's remarks, and its first pairs.
func (w *window) asRead(l *view.List) (parts []layout.Widget) {
	ui := w.ui
	for _, remark := range l.Remarks {
		m := message(remark)
		if remark.Mood == view.Note {
			m.Tone = kit.Cold // or it would look like a pair
		}
		parts = append(parts, ui.Banner(m, kit.Small, 0))
	}
	if l.MoreRemarks != nil {
		line := ui.Label(kit.Small, kit.Muted, l.MoreRemarks.Label).Layout
		button, toggle := w.body.buttons.get("notes", 0), w.doing(l.MoreRemarks.Do)
		parts = append(parts, ui.Pressable(button, kit.Muted, layout.UniformInset(6), line, toggle))
	}
	if l.Pairs != nil {
		captions := kit.Row(16, kit.Fill(w.caption(words.Question)), kit.Fill(w.caption(words.Answer)))
		parts = append(parts, kit.Aligned(captions))
	}
	for _, pair := range l.Pairs {
		parts = append(parts, ui.SideBySide(pair.Question, pair.Answer, 3))
	}
	if l.Rest != "" {
		parts = append(parts, kit.Aligned(ui.Label(kit.Small, kit.Muted, l.Rest).Layout))
	}
	return parts
}
