package class

import (
	"math/rand/v2"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// A Test is what a class is to write. Each pupil has one sitting, and each word once.
type Test struct {
	List  string
	Pairs []deck.Pair // all different
	Whole bool        // whether every part of an answer is needed
	Seed  *uint64     // if set, everyone has the same order
}

// NewTest returns a Class that sits a test.
func NewTest(t Test) *Class {
	c := New()
	c.test = &t
	c.words = t.Pairs
	return c
}

// Test returns the test that the class sits, or nil. It must not be changed.
func (c *Class) Test() *Test { return c.test }

func (t *Test) shuffled() []int {
	if t.Seed != nil {
		return match.Seeded(*t.Seed).Perm(len(t.Pairs))
	}
	return rand.Perm(len(t.Pairs))
}

// A paper is one pupil's test. It is handed in with its last answer.
type paper struct {
	order   []int // the indexes of the test's pairs, in the order in which they are asked
	answers []Answer
}

// An Answer is what a pupil wrote for a word of a test.
type Answer struct {
	Pair  int    // an index in [Test.Pairs]
	Typed string // is "" if the pupil skipped the word
	Grade typed.Grade
}

func (p *paper) isHandedIn() bool { return p.order != nil && len(p.answers) == len(p.order) }

// Points returns how many of answers are right.
func Points(answers []Answer) int {
	points := 0
	for _, a := range answers {
		if a.Grade == typed.Right {
			points++
		}
	}
	return points
}

func (t *Test) gameOf(p *pupil) Game {
	g := Game{Time: p.lastMove, Pupil: p.name, Result: play.Result{Kind: "test", List: t.List, Outcome: play.Unfinished, Right: Points(p.paper.answers), Questions: len(t.Pairs)}}
	if p.paper.isHandedIn() {
		g.Outcome = play.Finished
	}
	g.Guesses = len(p.paper.answers)
	for _, a := range p.paper.answers {
		if a.Grade != typed.Right {
			g.Missed = append(g.Missed, t.Pairs[a.Pair].Question)
		}
	}
	return g
}

// ShowAnswers ends the writing of a test, and lets each pupil see their corrections.
func (c *Class) ShowAnswers() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answersShown = true
	c.changes.Ring() // the summary stays, as no result has changed
}

// AnswersShown reports whether [Class.ShowAnswers] has been called.
func (c *Class) AnswersShown() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.answersShown
}

// A Sitting is what a pupil may know of their own test.
type Sitting struct {
	Question string // is "" once the pupil can write no more
	Answered int
	Points   int // is 0 while the pupil is writing
	// AnswersShown is set once the teacher has shown them. Corrections then has each
	// word that the pupil did not get right, or did not come to.
	AnswersShown bool
	Corrections  []Answer
}

// Sitting returns how the pupil's test stands.
func (s *Seat) Sitting() Sitting {
	c, p := s.class, &s.pupil.paper
	c.mu.Lock()
	defer c.mu.Unlock()
	sitting := Sitting{Answered: len(p.answers), AnswersShown: c.answersShown}
	if !p.isHandedIn() && !c.answersShown {
		sitting.Question = c.test.Pairs[p.order[len(p.answers)]].Question
		return sitting
	}
	sitting.Points = Points(p.answers)
	if c.answersShown {
		sitting.Corrections = slices.DeleteFunc(slices.Clone(p.answers), func(a Answer) bool { return a.Grade == typed.Right })
		for _, pair := range p.order[len(p.answers):] {
			sitting.Corrections = append(sitting.Corrections, Answer{Pair: pair})
		}
	}
	return sitting
}

// Write answers the pupil's open question, or skips it if text is "". Where a
// question comes twice, the same text is not taken twice: Write then reports false.
func (s *Seat) Write(text string) (taken bool) {
	question := s.Sitting().Question
	grades := s.class.test.grade(question, text) // judging is slow, so it is done outside the lock
	taken = true
	s.move(func(c *Class, p *pupil) {
		if question == "" {
			return
		}
		isRepeat := func(earlier Answer) bool {
			return text != "" && c.test.Pairs[earlier.Pair].Question == question && typed.Same(earlier.Typed, text)
		}
		taken = !slices.ContainsFunc(p.paper.answers, isRepeat)
		if taken {
			p.paper.write(text, grades)
			p.takeMarksFromPaper()
		}
	})
	return taken
}

// grade grades a text for each pair that has this question.
func (t *Test) grade(question, text string) map[int]typed.Grade {
	grades := map[int]typed.Grade{}
	for i, pair := range t.Pairs {
		if pair.Question == question && text != "" {
			grades[i] = typed.Judge(text, pair.Answer, t.Whole)
		}
	}
	return grades
}

// write adds an answer. A pupil cannot tell which of two pairs with one question is
// meant, so the answer goes to a pair that it is right for, if that lacks its point.
func (p *paper) write(text string, grades map[int]typed.Grade) {
	now := len(p.answers)
	for at, pair := range p.order {
		hasPoint := at < now && p.answers[at].Grade == typed.Right
		if grades[p.order[now]] == typed.Right || grades[pair] != typed.Right || hasPoint {
			continue
		}
		p.order[at], p.order[now] = p.order[now], p.order[at]
		if at < now {
			p.answers[at].Pair = p.order[at]
		}
	}
	p.answers = append(p.answers, Answer{Pair: p.order[now], Typed: text, Grade: grades[p.order[now]]})
}

func (p *pupil) takeMarksFromPaper() {
	if p.marks == nil {
		p.marks = make([]mark, len(p.paper.order))
	}
	for _, a := range p.paper.answers {
		p.marks[a.Pair] = missed
		if a.Grade == typed.Right {
			p.marks[a.Pair] = known
		}
	}
}
