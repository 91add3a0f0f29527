// Package class follows the pupils of one lesson on tablets. It does no I/O:
// package results writes down what it knows. All of it is safe for concurrent use.
package class

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Class is the pupils of a lesson.
type Class struct {
	test    *Test // is nil unless the lesson is a test
	changes bell.Bell

	mu      sync.Mutex
	pupils  []*pupil          // in the order in which they joined
	byName  map[string]*pupil // by the key of the name
	words   []deck.Pair       // in the order in which the class met them
	places  map[deck.Pair]int // the index of each pair in words
	games   []Game            // the games that have ended, oldest first
	summary *Summary          // is nil after a change
	// answersShown and ended each close the class, so that no later move counts.
	answersShown, ended bool
}

// A pupil is all that is known under one name. It outlasts the tablet that it began on.
type pupil struct {
	name string
	seat *Seat // is nil while the pupil is removed

	marks      []mark // the pupil's mark for each of the class's words
	games, won int
	inProgress *play.Result
	record     []learn.Answer
	paper      paper
	lastMove   time.Time
}

// New returns a Class that practises.
func New() *Class {
	return &Class{byName: map[string]*pupil{}, places: map[deck.Pair]int{}}
}

// Changed returns a channel that is closed at the next change of the class.
func (c *Class) Changed() <-chan struct{} { return c.changes.Next() }

// ErrTooLate is the error for a newcomer to a test whose answers have been shown.
var ErrTooLate = errors.New("the test is over")

// Join gives a tablet the seat of a pupil. A name that was removed goes on from
// where it was. A name that is still in the lesson gets a number, as in "Ann 2".
func (c *Class) Join(name string) (*Seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[names.Key(name)]
	if p == nil || p.seat != nil {
		if c.answersShown {
			return nil, ErrTooLate
		}
		p = c.newPupil()
		c.enrol(p, name)
	}
	p.seat = &Seat{class: c, pupil: p}
	c.change()
	return p.seat, nil
}

// JoinAtFirstMove returns a seat whose pupil is not in the class until they play.
// It is for a lesson that asks for no names, where anything may fetch a page.
func (c *Class) JoinAtFirstMove(name string) *Seat {
	p := c.newPupil()
	p.seat = &Seat{class: c, pupil: p, nameToTake: name}
	return p.seat
}

func (c *Class) newPupil() *pupil {
	p := new(pupil)
	if c.test != nil {
		p.paper.order = c.test.shuffled()
	}
	return p
}

// enrol adds a pupil, under a name that no other pupil has had.
func (c *Class) enrol(p *pupil, name string) {
	p.name = name
	for n := 2; c.byName[names.Key(p.name)] != nil; n++ {
		p.name = fmt.Sprint(name, " ", n)
	}
	p.lastMove = time.Now()
	c.byName[names.Key(p.name)] = p
	c.pupils = append(c.pupils, p)
}

// Remove takes a pupil out of the lesson, and frees the name. What the pupil has
// done stays in the results.
func (c *Class) Remove(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p := c.byName[names.Key(name)]; p != nil && !c.ended {
		c.endGame(p)
		p.seat = nil
		c.change()
	}
}

// End keeps the games in progress as unfinished. Later moves do not count.
func (c *Class) End() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, p := range c.pupils {
		if p.inProgress != nil {
			c.endGame(p)
			c.change()
		}
	}
	c.ended = true
}

func (c *Class) change() {
	c.summary = nil
	c.changes.Ring()
}
