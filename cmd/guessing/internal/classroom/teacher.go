package app

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A Roster is what a teacher sees of a class.
type Roster struct {
	Joined string // says how many pupils have joined
	Pupils []RosterEntry
	Remark string // stands in place of the pupils while they are hidden
	// Missed has the hardest questions. Their answers are not for a projector.
	Missed       []Figure
	MissedRemark string // stands in place of Missed while that is empty
	File         string // says where the results are, or is ""
}

// A RosterEntry shows how far one pupil is.
type RosterEntry struct {
	Bar
	Remove func() // asks first
}

func (s *tabletScreen) roster() *Roster {
	summary := s.class.Summary()
	r := &Roster{Joined: words.Joined(len(summary.Pupils))}
	if s.class.Test() != nil {
		r.Joined = words.JoinedAndHandedIn(len(summary.Pupils), handedIn(summary))
	}
	if s.keeper != nil {
		r.File = words.ResultsAt(s.keeper.Path())
	}
	r.Missed, r.MissedRemark = s.mostMissed(summary)
	if s.hidesNames {
		r.Remark = words.NamesHidden
		return r
	}
	for _, p := range summary.Pupils {
		r.Pupils = append(r.Pupils, RosterEntry{Bar: s.progress(p), Remove: func() { s.askToRemove(p.Name) }})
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
func (s *tabletScreen) isTestOpen() bool { return s.class.Test() != nil && !s.class.AnswersShown() }

func (s *tabletScreen) mostMissed(summary *class.Summary) (missed []Figure, remark string) {
	const most = 10
	if s.isTestOpen() {
		return nil, words.MissedLater
	}
	for _, word := range summary.Words[:min(len(summary.Words), most)] {
		if word.Missed > 0 {
			missed = append(missed, Figure{word.Question, words.MissedBy(word.Missed, word.Met)})
		}
	}
	if missed == nil {
		return nil, words.NoneMissed
	}
	return missed, ""
}

// progress returns a pupil's bar. While a test is being written, the bar tells nothing of what
// is right.
func (s *tabletScreen) progress(p class.Progress) Bar {
	if s.plan.List == nil {
		return Bar{Name: p.Name, Done: p.Won, Begun: p.Games - p.Won, All: p.Games, Text: words.GamesWon(p.Games, p.Won)}
	}
	all := len(s.plan.List.Deck.Pairs)
	right := p.Met - len(p.Missed)
	switch {
	case s.class.Test() == nil:
		return Bar{Name: p.Name, Done: right, Begun: len(p.Missed), All: all, Text: words.HowFar(p.Met, all, len(p.Missed))}
	case s.isTestOpen() && !p.HandedIn:
		return Bar{Name: p.Name, Begun: p.Met, All: all, Text: words.Answered(p.Met, all)}
	}
	return Bar{Name: p.Name, Done: right, Begun: len(p.Missed), All: all, Text: words.MarkOfPupil(right, all, p.HandedIn)}
}

func (s *tabletScreen) tools() []Action {
	names := Action{Label: words.HideNames, Icon: PersonIcon, Do: func() { s.hidesNames = !s.hidesNames }}
	if s.hidesNames {
		names.Label = words.ShowNames
	}
	if !s.isTestOpen() {
		return []Action{names}
	}
	return []Action{names, {Label: words.ShowAnswers, Icon: TestIcon, Do: s.askToShowAnswers}}
}

func (s *tabletScreen) askToShowAnswers() {
	summary := s.class.Summary()
	s.app.openBox(&Box{
		Heading: Message{Warning, words.AskShow},
		Lines:   []string{words.StillWriting(len(summary.Pupils) - handedIn(summary))},
		Actions: []Action{s.app.closing(words.ShowAnswers, s.class.ShowAnswers), s.app.closing(words.NotYet)},
	})
}

func (s *tabletScreen) askToRemove(name string) {
	s.app.openBox(&Box{
		Heading: Message{Warning, words.AskRemove(name)},
		Lines:   []string{words.AboutRemoving},
		Actions: []Action{s.app.closing(words.Remove, func() { s.class.Remove(name) }), s.app.closing(words.Cancel)},
	})
}
