package class

import (
	"errors"
	"slices"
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

// Join gives a tablet the seat of a new pupil. It returns [ErrTaken], [ErrAway] or [ErrTooLate].
func (c *Class) Join(name string) (*Seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch p := c.byName[names.Key(name)]; {
	case p != nil && p.seat != nil:
		return nil, ErrTaken
	case p != nil:
		return nil, ErrAway
	case c.answersShown || c.ended:
		return nil, ErrTooLate
	}
	seat := c.newSeat()
	c.enrol(seat.pupil, name)
	c.change()
	return seat, nil
}

// Return gives a tablet the seat of a pupil who is away. It returns [ErrTaken] or [ErrUnknown].
func (c *Class) Return(name string) (*Seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[names.Key(name)]
	if p == nil {
		return nil, ErrUnknown
	}
	if p.seat != nil {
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
	c.byName[names.Key(name)] = p
	c.pupils = append(c.pupils, p)
}

// nextTabletName returns "Tablet 1", "Tablet 2" and so on, but no name that a pupil has.
func (c *Class) nextTabletName() string {
	for {
		c.tablets++
		if name := words.TabletName(c.tablets); c.byName[names.Key(name)] == nil {
			return name
		}
	}
}

// SignOut takes a pupil's seat away. A pupil who has answered stays in the class as away. A pupil
// who has not answered is removed.
func (c *Class) SignOut(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[names.Key(name)]
	if p == nil || c.ended {
		return
	}
	p.seat = nil
	if p.hasAnswered() {
		c.endGame(p)
	} else {
		delete(c.byName, names.Key(name))
		c.pupils = slices.DeleteFunc(c.pupils, func(other *pupil) bool { return other == p })
	}
	c.change()
}

func (p *pupil) hasAnswered() bool { return p.hasPlayed || p.paper.Answered() > 0 }

// Rename gives a pupil another name, which also appears on their earlier results. It returns
// [ErrTaken] if another pupil has the new name, and [ErrUnknown] if no pupil has the old name.
func (c *Class) Rename(from, to string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.byName[names.Key(from)]
	if p == nil || c.ended {
		return ErrUnknown
	}
	if other := c.byName[names.Key(to)]; other != nil && other != p {
		return ErrTaken
	}
	delete(c.byName, names.Key(from))
	c.byName[names.Key(to)] = p
	p.name = to
	c.change()
	return nil
}
