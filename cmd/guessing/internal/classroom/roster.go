package classroom

import (
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// The teacher's screen may be on a projector, so it never shows a pupil's mark. It shows answers
// only once a test is over.

func (l *Lesson) roster() *view.Roster {
	summary := l.class.Summary()
	r := &view.Roster{
		Joined: words.Joined(len(summary.Pupils)),
		Choose: view.Action{Label: words.ChoosePupil, Do: l.askWhichPupil},
	}
	isOver := l.isTestOver()
	if isOver {
		r.Joined = words.PapersIn(len(summary.Pupils))
	} else if l.class.Test() != nil {
		r.Joined = words.JoinedAndHandedIn(len(summary.Pupils), summary.HandedIn())
	}
	if l.keeper != nil {
		r.File = words.ResultsAt(l.keeper.Path())
	}
	r.Missed, r.MissedRemark = l.mostMissed(summary)
	if l.options.Memory.HidesNames() {
		r.Remark = words.NamesHidden
		return r
	}
	for _, p := range summary.Pupils {
		bar := progressOf(p, l.plan, l.class.Test())
		if isOver && !p.Paper.IsHandedIn {
			bar = view.Bar{Name: p.Name, Done: 1, All: 1, Text: words.IsTakenIn}
		}
		if p.IsAway {
			bar.Text = words.IsAway + ", " + bar.Text
		}
		r.Pupils = append(r.Pupils, view.RosterEntry{Bar: bar, Open: func() { l.offerForPupil(p.Name) }})
	}
	return r
}

// isTestOpen reports whether the class sits a test whose answers have not been shown.
func (l *Lesson) isTestOpen() bool {
	return l.class != nil && l.class.Test() != nil && !l.class.AnswersShown()
}

func (l *Lesson) isTestOver() bool { return l.class != nil && l.class.AnswersShown() }

func (l *Lesson) mostMissed(summary *class.Summary) (missed []view.Figure, remark string) {
	const most = 10
	if l.isTestOpen() {
		return nil, words.MissedLater
	}
	for _, word := range summary.Words() {
		if word.Missed == 0 || len(missed) == most {
			break
		}
		name := word.Question
		if l.isTestOver() {
			name = words.Pair(word.Pair)
		}
		missed = append(missed, view.Figure{Name: name, Value: words.MissedBy(word.Missed, word.Met)})
	}
	if missed == nil {
		return nil, words.NoneMissed
	}
	return missed, ""
}

// progressOf returns a pupil's bar in a lesson on this plan. The test is nil for practice.
func progressOf(p class.Progress, plan setup.Plan, test *class.Test) view.Bar {
	bar := view.Bar{Name: p.Name}
	switch {
	case p.Paper.IsHandedIn:
		bar.Done, bar.All = 1, 1
		bar.Text = words.HasHandedIn
	case test != nil:
		bar.Begun, bar.All = p.Paper.Answered(), len(test.Questions)
		bar.Text = words.Answered(bar.Begun, bar.All)
	case plan.List == nil:
		bar.Done, bar.Begun, bar.All = p.Won, p.Games-p.Won, p.Games
		bar.Text = words.GamesWon(p.Games, p.Won)
	default:
		bar.Done, bar.Begun, bar.All = p.Met-len(p.Missed), len(p.Missed), len(plan.List.Deck.Pairs)
		bar.Text = words.HowFar(p.Met, bar.All, len(p.Missed))
	}
	return bar
}

func (l *Lesson) tools() []view.Action {
	memory := l.options.Memory
	hidden := memory.HidesNames()
	toggle := view.Action{Label: words.HideNames, Icon: view.PersonIcon, Do: func() { memory.SetHidesNames(!hidden) }}
	if hidden {
		toggle.Label = words.ShowNames
	}
	if !l.isTestOpen() {
		return []view.Action{toggle}
	}
	return []view.Action{toggle, {Label: words.ShowAnswers, Icon: view.TestIcon, Do: l.askToShowAnswers}}
}

// papersAtStake says how many papers are not handed in. It returns nil unless a test is open.
func (l *Lesson) papersAtStake() []string {
	if !l.isTestOpen() || l.class.Summary().IsEmpty() {
		return nil
	}
	summary := l.class.Summary()
	return []string{words.NotHandedIn(len(summary.Pupils) - summary.HandedIn())}
}

func (l *Lesson) askToShowAnswers() {
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskShow},
		Lines:   l.papersAtStake(),
		Actions: []view.Action{l.stage.Closing(words.ShowAnswers, l.class.ShowAnswers), l.stage.Closing(words.NotYet)},
	})
}
