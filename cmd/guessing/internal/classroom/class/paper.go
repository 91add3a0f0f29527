package class

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/guessing/guessing/match"
)

// A Paper is one pupil's test: one answer for each question. Its slices are shared, and must not be changed.
type Paper struct {
	Answers []string // by the index of the question; "" is a blank
	Order   []int    // the indexes of the questions, in the order in which this pupil is asked
	// Reached is how many questions of Order the pupil has answered or skipped.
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

// Paper returns the pupil's paper as it stands.
func (s *Seat) Paper() Paper {
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	return s.pupil.paper
}

// Write answers the question at this place of the paper's Order, or changes its answer.
// It does nothing once the paper is handed in.
func (s *Seat) Write(place int, text string) {
	s.move(func(_ *Class, p *pupil) {
		if p.paper.IsHandedIn {
			return
		}
		// Others may be reading the old answers.
		answers := slices.Clone(p.paper.Answers)
		answers[p.paper.Order[place]] = strings.TrimSpace(text)
		p.paper.Answers = answers
		p.paper.Reached = max(p.paper.Reached, place+1)
	})
}

// HandIn ends the writing of the pupil's paper.
func (s *Seat) HandIn() {
	s.move(func(_ *Class, p *pupil) { p.paper.IsHandedIn = true })
}
