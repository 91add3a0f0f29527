package screens

import (
	"slices"

	"gioui.org/layout"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

// controls are the state of the widgets in one scene. Each is made when it is first asked for.
type controls struct {
	buttons  byName[kit.Button]
	scrolls  byName[kit.Scroll]
	steppers byName[kit.Stepper]
	fields   map[*view.Field]*kit.Field
	grid     *kit.Grid
}

// A name tells the widgets of a kind apart.
type name struct {
	group string
	index int
}

type byName[T kit.Button | kit.Scroll | kit.Stepper] map[name]*T

func (all *byName[T]) get(group string, index int) *T {
	if *all == nil {
		*all = byName[T]{}
	}
	if (*all)[name{group, index}] == nil {
		(*all)[name{group, index}] = new(T)
	}
	return (*all)[name{group, index}]
}

func (c *controls) field(f *view.Field) *kit.Field {
	if c.fields == nil {
		c.fields = map[*view.Field]*kit.Field{}
	}
	if c.fields[f] == nil {
		c.fields[f] = &kit.Field{NoLetters: f.NoLetters}
		c.fields[f].Set(f.Text)
	}
	return c.fields[f]
}

func (w *window) backButton() *kit.Button      { return w.body.buttons.get("back", 0) }
func (w *window) toolButton(i int) *kit.Button { return w.body.buttons.get("tool", i) }

// mainButton returns the button of the main action, among those that [window.buttons] draws.
func (w *window) mainButton(actions []view.Action) *kit.Button {
	return w.body.buttons.get("action", max(0, slices.IndexFunc(actions, func(a view.Action) bool { return a.Main })))
}

// buttons returns a button for each of a body's actions.
func (w *window) buttons(actions []view.Action) (row []layout.FlexChild) {
	for i, action := range actions {
		row = append(row, kit.Rigid(w.button(w.body.buttons.get("action", i), action)))
	}
	return row
}

func (w *window) button(b *kit.Button, action view.Action) layout.Widget {
	tone := kit.Control
	if action.Do == nil {
		tone = kit.Muted
	} else if action.Main {
		tone = kit.Primary
	}
	return w.ui.Button(b, tone, icons[action.Icon], action.Label, w.doing(action.Do))
}

// doing returns a function that runs an action of the view. It first stores what has been typed in
// the view's fields. Afterwards it shows the text and the problem that the action has left in each
// field.
func (w *window) doing(do func()) func() {
	return func() {
		c := &w.body
		if w.view.Box != nil {
			c = &w.box
		}
		if do == nil || w.ui.OutOfDate() {
			return
		}
		for f, typed := range c.fields {
			f.Text = typed.Text()
			f.Problem = ""
		}
		do()
		for f, typed := range c.fields {
			if f.Problem != "" {
				w.ui.Reject(typed, f.Problem)
			} else if f.Text != typed.Text() {
				typed.Set(f.Text)
			}
		}
	}
}
