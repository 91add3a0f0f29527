package class

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A name is one child. No two pupils have the same name, and no one takes over a name without saying so.

// The reasons for which a name is refused.
var (
	ErrTaken   = errors.New("a pupil of that name is in the lesson")
	ErrAway    = errors.New("a pupil of that name is away")
	ErrUnknown = errors.New("the lesson has no pupil of that name")
	ErrTooLate = errors.New("the test is over")
)

// straightened gives one shape to the signs that each keyboard types in its own way.
var straightened = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "ʻ", "'", "´", "'", "`", "'",
	"‐", "-", "‑", "-", "–", "-")

// keyOf returns a text that is equal for two spellings of one name. It folds more than [names.Key],
// which cannot change, because the learners' records are named after it.
func keyOf(name string) string { return names.Key(straightened.Replace(name)) }

// Join gives a tablet the seat of a new pupil. It returns [ErrTaken], [ErrAway] or [ErrTooLate].
func (c *Class) Join(name string) (*Seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch p := c.byName[keyOf(name)]; {
	case c.isClosed():
		return nil, ErrTooLate
	case p != nil && p.seat != nil:
		return nil, ErrTaken
	case p != nil:
		return nil, ErrAway
	}
	seat := c.newSeat()
	c.enrol(seat.pupil, name)
	c.change()
	return seat, nil
}

// Return gives a tablet the seat of a pupil who is away, even if that pupil has been renamed since
// the summary was made. It returns [ErrTaken], [ErrUnknown] or [ErrTooLate].
func (c *Class) Return(away Progress) (*Seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := away.pupil
	switch {
	case c.isClosed(): // or a classmate could see the pupil's mark
		return nil, ErrTooLate
	case !slices.Contains(c.pupils, p):
		return nil, ErrUnknown
	case p.seat != nil:
		return nil, ErrTaken
	}
	p.seat = &Seat{class: c, pupil: p}
	c.change()
	return p.seat, nil
}

// JoinAtFirstMove returns a seat for a lesson that asks for no names. The pupil joins the class
// only at their first move, and is then named after the tablet. A program that merely fetches the
// page thus does not appear as a pupil.
func (c *Class) JoinAtFirstMove() *Seat { return c.newSeat() }

func (c *Class) newSeat() *Seat {
	p := new(pupil)
	if c.test != nil {
		p.paper = c.test.blankPaper()
	}
	p.seat = &Seat{class: c, pupil: p}
	return p.seat
}

func (c *Class) enrol(p *pupil, name string) {
	p.name = name
	p.lastMove = time.Now()
	c.byName[keyOf(name)] = p
	c.pupils = append(c.pupils, p)
}

// nextTabletName returns "Tablet 1", "Tablet 2" and so on, but no name that a pupil has.
func (c *Class) nextTabletName() string {
	for {
		c.tablets++
		if name := words.TabletName(c.tablets); c.byName[keyOf(name)] == nil {
			return name
		}
	}
}

// SignOut takes a pupil's seat away. The pupil stays in the class as away, unless they have done
// nothing that would be in the results.
func (c *Class) SignOut(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[keyOf(name)]
	if p == nil || c.ended {
		return
	}
	p.seat = nil
	isPaperIn := p.paper.IsHandedIn || c.answersShown
	if p.hasPlayed || p.paper.Answered() > 0 || isPaperIn {
		c.endGame(p)
	} else {
		c.forget(p)
	}
	c.change()
}

// Remove takes a pupil who is away out of the class and its results. It reports false, and does
// nothing, for any other name.
func (c *Class) Remove(name string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[keyOf(name)]
	if p == nil || p.seat != nil || c.ended {
		return false
	}
	c.forget(p)
	c.change()
	return true
}

func (c *Class) forget(p *pupil) {
	delete(c.byName, keyOf(p.name))
	c.pupils = slices.DeleteFunc(c.pupils, func(other *pupil) bool { return other == p })
	c.games = slices.DeleteFunc(c.games, func(g endedGame) bool { return g.pupil == p })
}

// Rename gives a pupil another name, which also appears on their earlier results. It returns
// [ErrTaken] if another pupil has the new name, and [ErrUnknown] if no pupil has the old name.
func (c *Class) Rename(from, to string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[keyOf(from)]
	if p == nil || c.ended {
		return ErrUnknown
	}
	if other := c.byName[keyOf(to)]; other != nil && other != p {
		return ErrTaken
	}
	delete(c.byName, keyOf(from))
	c.byName[keyOf(to)] = p
	p.name = to
	c.change()
	return nil
}
