package dialog

import (
	"cmp"
	"context"
	"io"
	"regexp"
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/plain"
)

// teach shows how the class stands, and runs what the teacher picks. News of the class ends
// forPrompt. Any further question is asked with ctx, so that news does not interrupt it.
func (s *session) teach(ctx, forPrompt context.Context, t *view.Tablets, v view.View) error {
	var actions []view.Action
	if t.Roster != nil {
		actions = append([]view.Action{{Label: words.Refresh, Do: func() {}}}, v.Tools...)
		actions = append(actions, t.Roster.Choose)
	}
	if t.Network != nil {
		actions = append(actions, s.asking(t.Network.Name, func() error { return s.pickValue(ctx, *t.Network) }))
	}
	actions = append(actions, *v.Back)
	if s.Terminal != nil {
		return s.teachInTerminal(forPrompt, t, v.Alert, actions)
	}
	prompt := words.Lines(v.Alert.Text, words.Lines(t.Directions...))
	if r := t.Roster; r != nil { // a pop-up's list scrolls, and its prompt does not
		prompt = words.Lines(prompt, r.File, r.Joined, r.Remark)
		for _, word := range r.Missed {
			actions = append(actions, view.Action{Label: words.WithRemark(word.Name, word.Value), Do: func() {}})
		}
		for _, p := range r.Pupils {
			actions = append(actions, view.Action{Label: words.Labelled(p.Name, p.Text), Do: p.Open})
		}
	}
	return s.offer(forPrompt, prompt, actions)
}

// teachInTerminal shows the teacher's screen in a terminal. Only a few lines follow the QR code, so
// that the whole code is in sight in 24 rows.
func (s *session) teachInTerminal(
	ctx context.Context, t *view.Tablets, alert view.Message, actions []view.Action,
) error {
	above := words.Lines(t.Directions[1:]...)
	below := t.Directions[0]
	if t.Roster != nil {
		above = words.Lines(above, rosterText(t.Roster))
		below = words.Lines(below, t.Roster.Joined)
	}
	above = "\n" + plain.Text(above) + "\n"
	if s.Pictures && t.Code != nil {
		toggle := view.Action{Label: words.ShowCode, Do: func() { s.hidesCode = !s.hidesCode }}
		if !s.hidesCode {
			toggle.Label = words.HideCode
			above += drawCode(t.Code)
		}
		actions = slices.Insert(actions, len(actions)-1, toggle)
	}
	if _, err := io.WriteString(s.Terminal, above); err != nil {
		return err
	}
	var labels []string
	for _, action := range actions {
		labels = append(labels, action.Label)
	}
	menu := sideBySide{Dialog: s.dialog}
	if t.Roster != nil {
		menu.onEnter = words.Refresh
	}
	i, err := guessing.Choose(ctx, menu, words.Lines(below, alert.Text), labels)
	if err != nil {
		return err
	}
	actions[i].Do()
	return s.failure
}

// sideBySide is a terminal that sets the options of a menu three to a line.
type sideBySide struct {
	guessing.Dialog
	onEnter string // the option that Enter alone picks, if any
}

func (d sideBySide) Input(ctx context.Context, prompt string) (string, error) {
	notFirstInLine := regexp.MustCompile(`\n(  [235689]\) )`)
	answer, err := d.Dialog.Input(ctx, notFirstInLine.ReplaceAllString(prompt, " $1"))
	return cmp.Or(answer, d.onEnter), err
}

// rosterText returns r for a terminal.
func rosterText(r *view.Roster) string {
	const barLength = 10
	lines := []string{r.File, r.Joined, r.Remark}
	for _, p := range r.Pupils {
		lines = append(lines, "  "+p.Drawn(barLength)+" "+words.Labelled(words.Isolated(p.Name), p.Text))
	}
	if r.Missed != nil {
		lines = append(lines, words.MostMissed)
	}
	for _, word := range r.Missed {
		lines = append(lines, "  "+words.Labelled(words.Isolated(word.Name), word.Value))
	}
	return words.Lines(lines...)
}
