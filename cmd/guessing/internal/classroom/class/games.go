package class

import (
	"slices"
	"time"
)

// An Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Finished   Outcome = "finished"   // for writing, which has no winner
	Unfinished Outcome = "unfinished" // the game was given up, or the lesson ended first
)

// A Game is a deal, a round or a test, as far as it has got.
type Game struct {
	Time       time.Time // when the game ended; the Class sets it
	Pupil      string    // the pupil's name; the Class sets it
	Kind, List string
	Outcome    Outcome
	Guesses    int
	// Right is how many of the Questions were right at the first try.
	Right, Questions int
	Missed           []string // the questions that had a wrong answer or none
}

// Play notes how the pupil's game stands.
func (s *Seat) Play(g Game) {
	s.move(func(c *Class, p *pupil) {
		p.inProgress = &g
		if g.Outcome != Unfinished {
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
	g := *p.inProgress
	p.inProgress = nil
	if g.Outcome != Unfinished {
		p.games++
	}
	if g.Outcome == Won {
		p.won++
	}
	g.Time = time.Now()
	g.Pupil = p.name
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
