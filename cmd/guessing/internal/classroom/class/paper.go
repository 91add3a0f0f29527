package class

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match"
)

// A Paper is one pupil's test: one answer for each question. Its slices are shared, and must not be changed.
type Paper struct {
	Answers []string // by the index of the question; "" is a blank
	Order   []int    // the indexes of the questions, in the order in which this pupil is asked
	// Reached is how many questions of Order the pupil has moved on from.
	Reached    int
	IsHandedIn bool
}

func (t *Test) blankPaper() Paper {
	shuffled := rand.Perm
	if t.Seed != nil {
		shuffled = match.Seeded(*t.Seed).Perm
	}
	return Paper{Answers: make([]string, len(t.Questions)), Order: shuffled(len(t.Questions))}
}

// Answered returns how many questions are not blank.
func (p Paper) Answered() int {
	answered := 0
	for _, text := range p.Answers {
		if text != "" {
			answered++
		}
	}
	return answered
}

// AnswerAt returns the answer at a place of the paper's Order. Past its end, it returns "".
func (p Paper) AnswerAt(place int) string {
	if place >= len(p.Order) {
		return ""
	}
	return p.Answers[p.Order[place]]
}

// tried returns the indexes of the questions that the pupil has answered or skipped, or is answering.
func (p Paper) tried() []int {
	if p.AnswerAt(p.Reached) != "" {
		return p.Order[:p.Reached+1]
	}
	return p.Order[:p.Reached]
}

// Paper returns the pupil's paper as it stands.
func (s *Seat) Paper() Paper {
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	return s.pupil.paper
}

// Write puts text on the paper, as the answer to the question at this place of its Order. It reports
// whether the paper has that answer now. A paper that is handed in or taken in cannot be changed.
func (s *Seat) Write(place int, text string) bool {
	text = strings.Join(strings.Fields(plain.Text(text)), " ")
	s.move(func(_ *Class, p *pupil) {
		if !p.paper.IsHandedIn {
			p.paper.Answers = slices.Clone(p.paper.Answers) // others may be reading the old answers
			p.paper.Answers[p.paper.Order[place]] = text
		}
	})
	return s.Paper().AnswerAt(place) == text
}

// MoveOn notes that the pupil has answered or skipped the question at this place of the paper's Order.
func (s *Seat) MoveOn(place int) {
	s.move(func(_ *Class, p *pupil) {
		if !p.paper.IsHandedIn {
			p.paper.Reached = max(p.paper.Reached, place+1)
		}
	})
}

// HandIn ends the writing of the pupil's paper.
func (s *Seat) HandIn() {
	s.move(func(_ *Class, p *pupil) { p.paper.IsHandedIn = true })
}
