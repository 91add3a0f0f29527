package class

import (
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
)

// A Game is the result of a pupil's deal, round or test.
type Game struct {
	Time  time.Time // when the game ended
	Pupil string    // the pupil's name
	play.Result
}

// An endedGame points to its pupil and does not store the name, because the pupil may be renamed.
type endedGame struct {
	pupil  *pupil
	time   time.Time
	result play.Result
}

// Play notes how the pupil's game stands.
func (s *Seat) Play(result play.Result) {
	s.move(func(c *Class, p *pupil) {
		p.hasPlayed = true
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
	result := *p.inProgress
	p.inProgress = nil
	p.guesses += result.Guesses
	if result.Outcome != play.Unfinished {
		p.games++
	}
	if result.Outcome == play.Won {
		p.won++
	}
	c.games = append(c.games, endedGame{pupil: p, time: time.Now(), result: result})
}

// Games returns the games that have ended. For a test it returns one game for each pupil, whether
// or not they have finished.
func (c *Class) Games() []Game {
	if c.test == nil {
		return c.endedGames()
	}
	games, papers := c.papers()
	for i, paper := range papers { // outside the lock, as judging is slow
		games[i].Result = c.test.resultOf(paper)
	}
	return games
}

func (c *Class) endedGames() []Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	games := make([]Game, len(c.games))
	for i, g := range c.games {
		games[i] = Game{Time: g.time, Pupil: g.pupil.name, Result: g.result}
	}
	return games
}

// papers returns each pupil's paper, and a game for it that still lacks its result.
func (c *Class) papers() (games []Game, papers []Paper) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, p := range c.pupils {
		games = append(games, Game{Time: p.lastMove, Pupil: p.name})
		papers = append(papers, p.paper)
	}
	return games, papers
}
