package classroom

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (t *tablet) needsName() bool {
	return t.class != nil && (t.seat == nil || t.seat.IsRemoved())
}

// nameView asks a pupil for their name. It stands in for whatever they were playing.
func (t *tablet) nameView() view.View {
	why := words.AboutName
	if t.seat != nil {
		why = words.YouAreRemoved
	}
	v := view.View{Body: new(view.Menu), Box: &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.AskName},
		Lines:   []string{why},
		Fields:  []*view.Field{&t.name},
		Actions: []view.Action{{Label: words.Join, Main: true, Do: t.join}},
	}}
	v.Icon, _ = play.Heading(t.plan)
	v.Title = titleOf(t.plan)
	return v
}

func (t *tablet) join() {
	name, ok := names.Take(&t.name)
	if !ok {
		return
	}
	seat, err := t.class.Join(name)
	if err != nil {
		t.name.Problem = words.TooLate
		return
	}
	t.seat, t.typedName = seat, name
	t.name.Text = ""
	t.begin(t.plan)
}

// offerAnotherName tells a pupil whose name was taken what to do about it, until their first move.
func (t *tablet) offerAnotherName(v *view.View) {
	if t.typedName == "" || t.seat.HasBegun() || names.Key(t.seat.Name()) == names.Key(t.typedName) {
		return
	}
	v.Alert = view.Message{Mood: view.Warning, Text: words.NameWasTaken(t.typedName, t.seat.Name())}
	v.Tools = append(v.Tools, view.Action{Label: words.ChangeName, Icon: view.PersonIcon, Do: func() {
		t.seat.Withdraw()
		if t.seat.IsRemoved() {
			t.seat = nil
			t.name.Text = t.typedName
		}
	}})
}
