package classroom

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func (l *Lesson) roster() *view.Roster {
	summary := l.class.Summary()
	r := &view.Roster{Joined: words.Joined(len(summary.Pupils))}
	if l.class.Test() != nil {
		r.Joined = words.JoinedAndHandedIn(len(summary.Pupils), handedIn(summary))
	}
	if l.keeper != nil {
		r.File = words.ResultsAt(l.keeper.Path())
	}
	r.Missed, r.MissedRemark = l.mostMissed(summary)
	if l.hidesNames {
		r.Remark = words.NamesHidden
		return r
	}
	for _, p := range summary.Pupils {
		r.Pupils = append(r.Pupils, view.RosterEntry{Bar: l.progress(p), Remove: func() { l.askToRemove(p.Name) }})
	}
	return r
}

func handedIn(summary *class.Summary) int {
	n := 0
	for _, p := range summary.Pupils {
		if p.HandedIn {
			n++
		}
	}
	return n
}

// isTestOpen reports whether the class sits a test whose answers have not been shown.
func (l *Lesson) isTestOpen() bool { return l.class.Test() != nil && !l.class.AnswersShown() }

func (l *Lesson) mostMissed(summary *class.Summary) (missed []view.Figure, remark string) {
	const most = 10
	if l.isTestOpen() {
		return nil, words.MissedLater
	}
	for _, word := range summary.Words[:min(len(summary.Words), most)] {
		if word.Missed > 0 {
			missed = append(missed, view.Figure{Name: word.Question, Value: words.MissedBy(word.Missed, word.Met)})
		}
	}
	if missed == nil {
		return nil, words.NoneMissed
	}
	return missed, ""
}

// progress returns a pupil's bar. While a test is being written, the bar tells nothing of what
// is right.
func (l *Lesson) progress(p class.Progress) view.Bar {
	if l.plan.List == nil {
		return view.Bar{Name: p.Name, Done: p.Won, Begun: p.Games - p.Won, All: p.Games, Text: words.GamesWon(p.Games, p.Won)}
	}
	all := len(l.plan.List.Deck.Pairs)
	right := p.Met - len(p.Missed)
	switch {
	case l.class.Test() == nil:
		return view.Bar{Name: p.Name, Done: right, Begun: len(p.Missed), All: all, Text: words.HowFar(p.Met, all, len(p.Missed))}
	case l.isTestOpen() && !p.HandedIn:
		return view.Bar{Name: p.Name, Begun: p.Met, All: all, Text: words.Answered(p.Met, all)}
	}
	return view.Bar{Name: p.Name, Done: right, Begun: len(p.Missed), All: all, Text: words.MarkOfPupil(right, all, p.HandedIn)}
}

func (l *Lesson) tools() []view.Action {
	names := view.Action{Label: words.HideNames, Icon: view.PersonIcon, Do: func() { l.hidesNames = !l.hidesNames }}
	if l.hidesNames {
		names.Label = words.ShowNames
	}
	if !l.isTestOpen() {
		return []view.Action{names}
	}
	return []view.Action{names, {Label: words.ShowAnswers, Icon: view.TestIcon, Do: l.askToShowAnswers}}
}

func (l *Lesson) askToShowAnswers() {
	summary := l.class.Summary()
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskShow},
		Lines:   []string{words.StillWriting(len(summary.Pupils) - handedIn(summary))},
		Actions: []view.Action{l.stage.Closing(words.ShowAnswers, l.class.ShowAnswers), l.stage.Closing(words.NotYet)},
	})
}

func (l *Lesson) askToRemove(name string) {
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskRemove(name)},
		Lines:   []string{words.AboutRemoving},
		Actions: []view.Action{l.stage.Closing(words.Remove, func() { l.class.Remove(name) }), l.stage.Closing(words.Cancel)},
	})
}
