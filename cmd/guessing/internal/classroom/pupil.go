package classroom

import (
	"errors"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// The boxes in which the teacher renames, signs out or removes a pupil.

func (l *Lesson) askWhichPupil() {
	b := &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.WhichPupil},
		Actions: []view.Action{l.stage.Closing(words.Cancel)},
	}
	for _, p := range l.class.Summary().Pupils {
		b.Choices = append(b.Choices, view.Action{Label: p.Name, Do: func() { l.offerForPupil(p.Name) }})
	}
	l.stage.OpenBox(b)
}

// offerForPupil opens the box of a name that the teacher has pressed.
func (l *Lesson) offerForPupil(name string) {
	p, _ := l.class.Summary().Pupil(name) // only the teacher takes a name out of the class
	parting := l.stage.Closing(words.SignOut, func() { l.class.SignOut(name) })
	if p.IsAway {
		parting = view.Action{Label: words.RemovePupil, Do: func() { l.askToRemove(p) }}
	}
	rename := view.Action{Label: words.Rename, Do: func() { l.askForNewName(name) }}
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: name},
		Lines:   []string{l.aboutPupil(p)},
		Actions: []view.Action{rename, parting, l.stage.Closing(words.Cancel)},
	})
}

func (l *Lesson) aboutPupil(p class.Progress) string {
	switch {
	case p.IsAway && l.isTestOver():
		return words.AboutAwayAtEnd
	case p.IsAway:
		return words.AboutAway
	case l.isTestOver():
		return words.AboutLateSignOut
	}
	return words.AboutSigningOut
}

func (l *Lesson) askToRemove(p class.Progress) {
	remove := func() {
		if !l.class.Remove(p.Name) {
			l.stage.Refuse(words.HasComeBack(p.Name))
		}
	}
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskRemove(p.Name)},
		Lines:   []string{words.AboutRemovingPupil(p.Answers)},
		Actions: []view.Action{l.stage.Closing(words.Remove, remove), l.stage.Closing(words.Cancel)},
	})
}

func (l *Lesson) askForNewName(old string) {
	field := &view.Field{Label: words.NewNameField(names.Longest), Text: old}
	save := func() {
		name, ok := names.Take(field)
		if !ok {
			return
		}
		if errors.Is(l.class.Rename(old, name), class.ErrTaken) {
			field.Problem = words.NameIsInUse
			return
		}
		l.stage.CloseBox()
	}
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.NewNameFor(old)},
		Fields:  []*view.Field{field},
		Actions: []view.Action{l.stage.Closing(words.Cancel), {Label: words.Save, Do: save}},
	})
}
