package class

import (
	"slices"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
)

// A Game is the result of a pupil's deal, round or test.
type Game struct {
	Time  time.Time // when the game ended
	Pupil string    // the pupil's name
	play.Result
}

// Play notes how the pupil's game stands.
func (s *Seat) Play(result play.Result) {
	s.move(func(c *Class, p *pupil) {
		p.inProgress = &result
		if result.Outcome != play.Unfinished {
			c.endGame(p)
		}
	})
}

// GiveUp keeps any game in progress as unfinished.
func (s *Seat) GiveUp() {
	s.class.mu.Lock()
	isPlaying := s.pupil.inProgress != nil
	s.class.mu.Unlock()
	if isPlaying {
		s.move((*Class).endGame)
	}
}

func (c *Class) endGame(p *pupil) {
	if p.inProgress == nil {
		return
	}
	g := Game{Time: time.Now(), Pupil: p.name, Result: *p.inProgress}
	p.inProgress = nil
	if g.Outcome != play.Unfinished {
		p.games++
	}
	if g.Outcome == play.Won {
		p.won++
	}
	c.games = append(c.games, g)
}

// Games returns the games that have ended. Of a test it returns one game for each
// pupil, however far they are.
func (c *Class) Games() []Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.test == nil {
		return slices.Clip(c.games) // a game that has ended never changes
	}
	games := make([]Game, len(c.pupils))
	for i, p := range c.pupils {
		games[i] = c.test.gameOf(p)
	}
	return games
}
