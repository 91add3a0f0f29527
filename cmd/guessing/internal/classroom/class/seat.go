package class

import (
	"iter"
	"slices"
	"time"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Seat connects one tablet to a pupil. Once the pupil is signed out, nothing that is done through
// the Seat counts, even if the pupil has come back on another tablet.
type Seat struct {
	class *Class
	pupil *pupil
}

// Name returns the pupil's name, or "" if the pupil has not joined the class yet.
func (s *Seat) Name() string {
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	return s.pupil.name
}

// IsSignedOut reports whether the tablet has lost its seat.
func (s *Seat) IsSignedOut() bool {
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	return s.pupil.seat != s
}

// move makes a change under the class's lock. It does nothing if the seat is signed out or the
// class is closed.
func (s *Seat) move(edit func(*Class, *pupil)) {
	c, p := s.class, s.pupil
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.seat != s || c.isClosed() {
		return
	}
	if p.name == "" {
		c.enrol(p, c.nextTabletName())
	}
	p.lastMove = time.Now()
	edit(c, p)
	c.change()
}

// A mark is the worst that a pupil has done with a word.
type mark uint8

const (
	notMet mark = iota
	known
	missed
)

// Meet notes an answer to a word.
func (s *Seat) Meet(word deck.Pair, right bool) {
	s.move(func(c *Class, p *pupil) {
		p.hasPlayed = true
		i, ok := c.places[word]
		if !ok {
			i = len(c.words)
			c.places[word] = i
			c.words = append(c.words, word)
		}
		p.marks = append(p.marks, make([]mark, max(0, i+1-len(p.marks)))...)
		if right {
			p.marks[i] = max(p.marks[i], known)
		} else {
			p.marks[i] = missed
		}
	})
}

// WordsMet returns how many words the pupil has answered, as the teacher sees it.
func (s *Seat) WordsMet() int {
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	met := 0
	for _, m := range s.pupil.marks {
		if m != notMet {
			met++
		}
	}
	return met
}

// Answers and Append make a Seat a [learn.Record]. A pupil's lesson can thus go on when they change
// tablets.
func (s *Seat) Answers() iter.Seq2[learn.Answer, error] {
	s.class.mu.Lock()
	record := slices.Clone(s.pupil.record)
	s.class.mu.Unlock()
	return func(yield func(learn.Answer, error) bool) {
		for _, a := range record {
			if !yield(a, nil) {
				return
			}
		}
	}
}

// Append adds to the pupil's record, which lasts as long as the lesson. It never fails.
func (s *Seat) Append(a learn.Answer) error {
	s.move(func(_ *Class, p *pupil) { p.record = append(p.record, a) })
	return nil
}
