// Package class keeps track of the pupils of one lesson on tablets. It does no I/O: package results
// writes the files. Everything in this package is safe for concurrent use.
package class

import (
	"sync"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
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
	tablets int               // how many pupils have been named after their tablet
	words   []deck.Pair       // in practice, in the order in which the class met them
	places  map[deck.Pair]int // the index of each pair in words
	games   []endedGame       // oldest first
	summary *Summary          // is nil after a change
	// answersShown and ended each close the class, so that no later move counts.
	answersShown, ended bool
}

// A pupil is one child, who is known by a name. A pupil stays in the class if they change tablets.
type pupil struct {
	name string
	seat *Seat // is nil while the pupil is away

	hasPlayed  bool   // whether the pupil has made a move in practice
	marks      []mark // the pupil's mark for each of the class's words
	games, won int
	guesses    int // in the games that have ended
	inProgress *play.Result
	record     []learn.Answer
	paper      Paper
	lastMove   time.Time
}

// New returns a Class that practises.
func New() *Class {
	return &Class{byName: map[string]*pupil{}, places: map[deck.Pair]int{}}
}

// Changed returns a channel that is closed at the next change of the class.
func (c *Class) Changed() <-chan struct{} { return c.changes.Next() }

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

func (c *Class) isClosed() bool { return c.answersShown || c.ended }

func (c *Class) change() {
	c.summary = nil
	c.changes.Ring()
}
