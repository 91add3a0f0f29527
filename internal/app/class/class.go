// Package class follows the pupils of one lesson on tablets, and keeps their
// results. All of it is safe for concurrent use.
package class

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/guessing/guessing/match/deck"
)

// An Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Finished   Outcome = "finished"   // a round of writing, which has no winner
	Unfinished Outcome = "unfinished" // it was given up, or the lesson ended first
)

// A Game is a deal or a round, as far as it has got.
type Game struct {
	Kind, List string
	Outcome    Outcome
	Guesses    int
	// Right is how many of the Questions were right at the first try.
	Right, Questions int
	Missed           []string // the questions that had a wrong answer or none
}

// A Class is the pupils of a lesson.
type Class struct {
	mu      sync.Mutex
	pupils  []*Pupil
	taken   map[string]bool   // names, in lower case
	words   []deck.Pair       // in the order in which the class met them
	places  map[deck.Pair]int // in words
	summary *Summary          // until the next change
	changed chan struct{}
	ended   bool

	files
}

// New returns a Class that keeps no results.
func New() *Class {
	return &Class{taken: map[string]bool{}, places: map[deck.Pair]int{}}
}

// A Pupil is one of a Class.
type Pupil struct {
	class *Class
	name  string

	marks      []mark // for each of the class's words
	games, won int
	inProgress *Game
	removed    bool
}

// A mark is the worst that a pupil has done with a word.
type mark uint8

const (
	notMet mark = iota
	known
	missed
)

// Join adds a pupil. A name that is taken gets a number: "Ann 2".
func (c *Class) Join(name string) *Pupil {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := &Pupil{class: c, name: name}
	for n := 2; c.taken[strings.ToLower(p.name)]; n++ {
		p.name = fmt.Sprint(name, " ", n)
	}
	c.taken[strings.ToLower(p.name)], c.pupils = true, append(c.pupils, p)
	c.change()
	return p
}

// End keeps the games in progress as unfinished, and saves. Later moves do not
// count. A lesson that no one has joined leaves no workbook.
func (c *Class) End() {
	c.mu.Lock()
	if !c.ended {
		for _, p := range c.pupils {
			p.endGame()
		}
		c.ended = true
		c.change()
	}
	c.mu.Unlock()
	c.save()
}

// Name returns one that no other pupil of the class has.
func (p *Pupil) Name() string { return p.name }

// Meet notes an answer to a word.
func (p *Pupil) Meet(word deck.Pair, right bool) {
	p.update(func() {
		c := p.class
		i, ok := c.places[word]
		if !ok {
			i = len(c.words)
			c.places[word], c.words = i, append(c.words, word)
		}
		p.marks = append(p.marks, make([]mark, max(0, i+1-len(p.marks)))...)
		if p.marks[i] = max(p.marks[i], known); !right {
			p.marks[i] = missed
		}
	})
}

// Play notes how p's game stands. One that has ended is in the results when Play returns.
func (p *Pupil) Play(g Game) {
	p.update(func() {
		if p.inProgress = &g; g.Outcome != Unfinished {
			p.endGame()
		}
	})
}

// GiveUp keeps any game in progress as unfinished.
func (p *Pupil) GiveUp() { p.update(p.endGame) }

// Remove takes p out of the lesson. What p has played stays in the results.
func (p *Pupil) Remove() {
	p.update(func() {
		p.endGame()
		p.removed = true
	})
}

// Removed reports whether Remove was called.
func (p *Pupil) Removed() bool {
	p.class.mu.Lock()
	defer p.class.mu.Unlock()
	return p.removed
}

// update runs edit under the lock, unless p's lesson is over.
func (p *Pupil) update(edit func()) {
	c := p.class
	c.mu.Lock()
	defer c.mu.Unlock()
	if !p.removed && !c.ended {
		edit()
		c.change()
	}
}

func (p *Pupil) endGame() {
	g := p.inProgress
	if g == nil {
		return
	}
	if p.inProgress = nil; g.Outcome != Unfinished {
		p.games++
	}
	if g.Outcome == Won {
		p.won++
	}
	p.class.addRow(row(time.Now(), p.name, *g))
}

func (c *Class) change() {
	if c.summary != nil {
		close(c.changed)
		c.summary = nil
	}
	if c.workbook != "" {
		c.saveSoon()
	}
}
