package screens

import (
	"slices"

	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

func (w *window) list(l *app.List) layout.Widget {
	ui := w.ui
	settings := w.units(l.Units)
	for _, s := range l.Settings {
		settings = append(settings, w.stepper(s))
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

func (w *window) units(units []app.Action) (parts []layout.Widget) {
	ui := w.ui
	for i, unit := range units {
		tone, icon := kit.Control, kit.OffIcon
		if unit.Chosen {
			tone, icon = kit.Chosen, kit.TickIcon
		}
		face := kit.Row(8,
			kit.Rigid(ui.Icon(icon, 20, tone)),
			kit.Fill(ui.Label(kit.Normal, tone, unit.Label).AtMost(1).Layout),
			kit.Rigid(ui.Label(kit.Small, kit.Muted, unit.About).Layout),
		)
		parts = append(parts, ui.Pressable(w.body.buttons.get("unit", i), tone, layout.UniformInset(8), face, w.doing(unit.Do)))
	}
	if parts != nil {
		parts = slices.Insert(parts, 0, w.caption(words.Units))
	}
	return parts
}

func (w *window) stepper(s app.Setting) layout.Widget {
	return w.ui.Stepper(w.body.steppers.get(s.Name, 0), s.Name, s.Values, s.At, s.Choose)
}

// asRead is the list's remarks, and its first pairs.
func (w *window) asRead(l *app.List) (parts []layout.Widget) {
	ui := w.ui
	for _, remark := range l.Remarks {
		m := message(remark)
		if remark.Mood == app.Note {
			m.Tone = kit.Cold // or it would look like a pair
		}
		parts = append(parts, ui.Banner(m, kit.Small, 0))
	}
	if l.Pairs != nil {
		parts = append(parts, kit.Aligned(kit.Row(16, kit.Fill(w.caption(words.Question)), kit.Fill(w.caption(words.Answer)))))
	}
	for _, pair := range l.Pairs {
		parts = append(parts, ui.SideBySide(pair.Question, pair.Answer, 3))
	}
	if l.Rest != "" {
		parts = append(parts, kit.Aligned(ui.Label(kit.Small, kit.Muted, l.Rest).Layout))
	}
	return parts
}
