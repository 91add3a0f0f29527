package app

import (
	"github.com/guessing/guessing/internal/app/class"
	"github.com/guessing/guessing/internal/app/words"
)

// A Class is what a teacher sees of a lesson on tablets.
type Class struct {
	Joined string // says how many pupils have
	Pupils []Pupil
	Remark string   // stands in place of hidden pupils
	Missed []Figure // questions, the hardest first. Their answers are not for a projector.
	File   string   // says where the results are, or is ""

	// Changed is closed once this is out of date, and Troubled once the view's Alert is.
	Changed, Troubled <-chan struct{}
}

// A Pupil is one of a Class.
type Pupil struct {
	Name, Progress string
	Remove         func() // asks first
}

// Lines returns c for a screen that has only text.
func (c *Class) Lines() []string {
	lines := []string{c.Joined, c.Remark}
	for _, p := range c.Pupils {
		lines = append(lines, "  "+words.Labelled(words.Isolated(p.Name), p.Progress))
	}
	if c.Missed != nil {
		lines = append(lines, words.MostMissed)
	}
	for _, word := range c.Missed {
		lines = append(lines, "  "+words.Labelled(words.Isolated(word.Name), word.Value))
	}
	return append(lines, c.File)
}

func (s *tabletScreen) classView() *Class {
	const mostWords = 10
	summary := s.class.Summary()
	c := &Class{Joined: words.Joined(len(summary.Pupils)), Changed: summary.Changed}
	c.Troubled, _ = s.class.Trouble() // the view's Alert has the error
	if path := s.class.Path(); path != "" {
		c.File = words.ResultsAt(path)
	}
	for _, word := range summary.Words[:min(len(summary.Words), mostWords)] {
		if word.Missed > 0 {
			c.Missed = append(c.Missed, Figure{word.Question, words.MissedBy(word.Missed, word.Met)})
		}
	}
	if s.hidden {
		c.Remark = words.NamesHidden
		return c
	}
	for _, p := range summary.Pupils {
		c.Pupils = append(c.Pupils, Pupil{p.Name(), s.progress(p), func() { s.askToRemove(p.Pupil) }})
	}
	return c
}

func (s *tabletScreen) progress(p class.Progress) string {
	if s.plan.List == nil {
		return words.GamesWon(p.Games, p.Won)
	}
	return words.HowFar(p.Met, len(s.plan.List.Deck.Pairs), len(p.Missed))
}

func (s *tabletScreen) hideTool() Action {
	tool := Action{Label: words.HideNames, Icon: PersonIcon, Do: func() { s.hidden = !s.hidden }}
	if s.hidden {
		tool.Label = words.ShowNames
	}
	return tool
}

func (s *tabletScreen) askToRemove(p *class.Pupil) {
	s.app.openBox(&Box{
		Heading: Message{Warning, words.AskRemove(p.Name())}, Lines: []string{words.AboutRemoving},
		Actions: []Action{s.app.closing(words.Remove, p.Remove), s.app.closing(words.Cancel)},
	})
}

// finish follows the end of serving, and tells where the results are.
func (s *tabletScreen) finish() {
	a := s.app
	if s.class != nil {
		s.class.End()
	}
	if !a.hasMenu { // the command line has started it
		a.end()
		return
	}
	a.showMenu()
	if s.class == nil || s.class.Path() == "" {
		return
	}
	if summary := s.class.Summary(); summary.Pupils == nil && summary.Removed == nil {
		return
	}
	if alert := a.alert(); alert.Text != "" {
		a.refuse(words.LessonOver, alert.Text)
		return
	}
	path := s.class.Path()
	b := &Box{Heading: Message{Note, words.LessonOver}, Lines: []string{words.ResultsAt(path)}, Actions: []Action{a.closing(words.Close)}}
	if a.OpenFile != nil {
		b.Actions = append(b.Actions, a.closing(words.OpenResults, func() {
			if err := a.OpenFile(path); err != nil {
				a.refuse(words.CannotOpen, words.Failure(err), words.ResultsAt(path))
			}
		}))
	}
	a.openBox(b)
}
