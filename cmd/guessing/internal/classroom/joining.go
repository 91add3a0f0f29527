package classroom

import (
	"errors"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (t *tablet) needsName() bool { return t.class != nil && (t.seat == nil || t.seat.IsSignedOut()) }

// nameView asks a pupil for their name. It is shown in place of whatever they were playing.
func (t *tablet) nameView() view.View {
	icon, _ := play.Heading(t.plan)
	v := view.View{Icon: icon, Title: titleOf(t.plan), Body: new(view.Menu), Box: t.isThatYou}
	if t.class.AnswersShown() {
		v.Box = &view.Box{Heading: view.Message{Mood: view.Note, Text: words.TestOver}, Lines: []string{words.TooLate}}
	}
	if v.Box != nil {
		return v
	}
	why := words.AboutName
	if t.seat != nil {
		why = words.YouAreSignedOut
	}
	v.Box = &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.AskName},
		Lines:   []string{why},
		Fields:  []*view.Field{&t.name},
		Actions: []view.Action{{Label: words.Join, Main: true, Do: t.join}},
	}
	return v
}

func (t *tablet) join() {
	name, ok := names.Take(&t.name)
	if !ok {
		return
	}
	seat, err := t.class.Join(name)
	t.sitOrSayWhyNot(name, seat, err)
}

func (t *tablet) sitOrSayWhyNot(name string, seat *class.Seat, err error) {
	switch {
	case err == nil:
		t.sit(seat)
	case errors.Is(err, class.ErrAway):
		t.askIsThatYou(name)
	case errors.Is(err, class.ErrTaken):
		t.name.Problem = words.NameIsTaken(name)
	case errors.Is(err, class.ErrUnknown):
		t.name.Problem = words.NameIsGone
	default:
		t.name.Problem = words.TestOver
	}
}

// askIsThatYou asks whether the child is the pupil of that name who is away. It says how far that
// pupil had got, so that another child with the same name can tell.
func (t *tablet) askIsThatYou(name string) {
	away, _ := t.class.Summary().Pupil(name)
	comeBack := func() {
		t.isThatYou = nil
		seat, err := t.class.Return(away)
		t.sitOrSayWhyNot(name, seat, err)
	}
	t.isThatYou = &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.AskIsThatYou(away.Name)},
		Lines:   []string{words.WasThisFar(away.Name, progressOf(away, t.plan, t.class.Test()).Text)},
		Actions: []view.Action{
			{Label: words.ThatIsMe, Do: comeBack},
			{Label: words.AnotherName, Do: func() { t.isThatYou = nil }},
		},
	}
}

func (t *tablet) sit(seat *class.Seat) {
	t.seat = seat
	t.name.Text = ""
	t.scores = play.ScoresInMemory{}
	t.begin(t.plan)
}
