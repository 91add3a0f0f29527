package app

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Numbers is a number game.
type Numbers struct {
	Task     string
	News     Message // tells of the last guess; see [Numbers.NewsOr]
	Warning  Message // marks the last try
	Guess    *Field  // is nil once the round is over
	Submit   Action  // makes the guess, or shows the result
	Keys     []Key   // one for each number of a small range
	Tries    []Try   // the latest few, oldest first
	Possible string  // says what the hints leave open
	Line     Line
	Figures  []Figure
	Tip      string
	Actions  []Action

	// Game is for a Dialog, which plays the game with [guessing.Play], and needs none of the
	// fields above.
	Game *guessing.Game
}

// NewsOr returns the problem of the field for the guess if it has one, and otherwise the news.
func (n *Numbers) NewsOr(problem string) Message {
	if problem != "" {
		return Message{Failure, problem}
	}
	return n.News
}

// A Try is a guess that has been made.
type Try struct {
	Guess  int
	Number string
	Hint   Message
}

// A Key guesses one number. Its Hint has a text if the number has been tried, or was the secret of a lost round.
type Key struct {
	Try
	Do func() // is nil if the number is ruled out
}

// A Line is the range from Lo to Hi, of which From to To is still possible.
type Line struct{ Lo, Hi, From, To int }

// Place returns how far along the line a point lies, from 0 to 1. Each number has a stretch of
// the line, and part is the place within that stretch, from 0 to 1.
func (l Line) Place(n int, part float64) float64 {
	return (float64(uint64(n)-uint64(l.Lo)) + part) / (float64(uint64(l.Hi)-uint64(l.Lo)) + 1)
}

const (
	mostKeys  = 21 // so that the range 0 to 20 has keys too
	mostTries = 30
)

var hintMoods = [...]Mood{guessing.TooLow: TooLow, guessing.Correct: Right, guessing.TooHigh: TooHigh}

type numberScreen struct {
	app        *App
	plan       setup.Plan
	game       *guessing.Game
	guess      Field
	formerBest int // the best score before the round that has just ended
}

func (a *App) playNumbers(p setup.Plan) error {
	game, err := p.Numbers()
	if err != nil {
		return err
	}
	if rules, changed := a.rules[p.Game]; changed {
		game.Rules = rules
	}
	s := &numberScreen{app: a, plan: p, game: game}
	game.RefuseRepeats = true
	game.OnFinish = s.keepScore
	game.Messages = guessing.Messages{
		Ask:   words.AskGuess,
		Again: func(*guessing.Game) string { return words.Lines(s.result().Text(), words.AskAgain) },
	}
	a.show(s)
	s.start()
	return nil
}

func (s *numberScreen) start() {
	s.app.giveUpGame()
	s.game.Reset()
	_ = s.game.Start() // its rules have been checked, and its secrets are in their range
	lo, _ := s.game.Range()
	s.guess = Field{Label: words.YourGuess, NoLetters: words.NumbersOnly, Unsigned: lo >= 0}
	s.app.scene++
}

func (s *numberScreen) view() View {
	a, g, turns := s.app, s.game, s.game.Turns()
	n := &Numbers{Task: words.FindNumber(g.Range()), Possible: words.StillPossible(g.Possible()), Figures: s.figures(), Game: g}
	n.Line.Lo, n.Line.Hi = g.Range()
	n.Line.From, n.Line.To = g.Possible()
	n.Keys = s.keys(n.Line, turns)
	n.News = Message{Note, words.FirstGuess}
	for _, turn := range turns[max(0, len(turns)-mostTries):] {
		n.Tries = append(n.Tries, tried(turn))
		n.News = Message{hintMoods[turn.Hint], words.Hint(turn)}
	}
	left, limited := g.Left()
	n.Tip = words.Tip(g.Par(), !limited || len(turns)+left >= g.Par())

	secret, over := g.Answer()
	if over {
		n.Submit = Action{Label: words.ShowResult, Do: s.showResult}
	} else {
		n.Guess = &s.guess
		n.Submit = Action{Label: words.Guess, Main: true, Do: func() { s.submit(s.guess.Text) }}
	}
	switch {
	case over && !g.Won():
		n.News = Message{Wrong, words.NumberWas(secret)}
	case !over && limited && left == 1:
		n.Warning = Message{Warning, words.LastTry}
	}
	n.Actions = []Action{{Label: words.NewGame, Main: n.Guess == nil, Do: s.asking(words.StartOver, s.start)}}
	if a.Player != Guest {
		n.Actions = append(n.Actions, Action{Label: words.ChangeRange, Do: s.askForRules}, Action{Label: words.Exit, Do: s.asking(words.ExitAnyway, a.Quit)})
	}
	v := View{Back: toMenu(s.asking(words.LeaveAnyway, a.showMenu)), Body: n}
	v.Icon, v.Title = a.titleOf(s.plan)
	return v
}

func tried(t guessing.Turn) Try {
	return Try{t.Guess, words.Number(t.Guess), Message{hintMoods[t.Hint], words.ShortHint(t.Hint)}}
}

func (s *numberScreen) keys(l Line, turns []guessing.Turn) (keys []Key) {
	if uint64(l.Hi)-uint64(l.Lo) >= mostKeys {
		return nil
	}
	secret, over := s.game.Answer()
	for i := range l.Hi - l.Lo + 1 {
		n := l.Lo + i
		key := Key{Try: Try{Guess: n, Number: words.Number(n)}}
		at := slices.IndexFunc(turns, func(t guessing.Turn) bool { return t.Guess == n })
		switch {
		case at >= 0:
			key.Try = tried(turns[at])
		case over && n == secret:
			key.Hint = Message{Win, words.WasTheNumber}
		case !over && l.From <= n && n <= l.To:
			key.Do = func() { s.submit(key.Number) }
		}
		keys = append(keys, key)
	}
	return keys
}

func (s *numberScreen) figures() []Figure {
	made := len(s.game.Turns())
	guesses := Figure{words.GuessesUsed, words.Number(made)}
	if left, limited := s.game.Left(); limited {
		guesses.Value = words.OutOf(made, made+left)
	}
	return append([]Figure{guesses}, s.scores()...)
}

// scores returns the round's score, once it is over, and the best score for its range.
func (s *numberScreen) scores() []Figure {
	best := Figure{words.BestScore, words.NoScore}
	if score := s.app.Settings.Best(s.plan.Learner, s.contest()); score > 0 {
		best.Value = words.Points(score)
	}
	if s.game.State() != guessing.Finished {
		return []Figure{best}
	}
	return []Figure{{words.Score, words.Points(s.game.Score())}, best}
}

func (s *numberScreen) submit(typed string) {
	n, err := guessing.ParseNumber(typed)
	if err == nil {
		_, err = s.game.Guess(n)
	}
	if err != nil {
		s.guess.Problem = words.Complaint(s.game, err)
		return
	}
	s.guess.Text, s.guess.Problem = "", ""
	s.app.reportNumbers(s.plan, s.game)
	if s.game.State() == guessing.Finished {
		s.showResult()
	}
}

// contest returns what the round's best score is kept under.
func (s *numberScreen) contest() settings.Contest {
	lo, hi := s.game.Range()
	return settings.Contest{Game: string(s.plan.Game), Lo: lo, Hi: hi}
}

func (s *numberScreen) keepScore(g *guessing.Game) {
	s.formerBest = s.app.Settings.Best(s.plan.Learner, s.contest())
	s.app.Settings.AddScore(s.plan.Learner, s.contest(), g.Score())
}

func (s *numberScreen) result() *Box {
	g := s.game
	secret, _ := g.Answer()
	b := &Box{Heading: Message{Wrong, words.OutOfGuesses}, Lines: []string{words.NumberWas(secret)}, Figures: s.scores()}
	if g.Won() {
		b.Heading = Message{Win, words.YouWin}
		b.Cheer = true
		b.Lines = []string{words.Found(secret, len(g.Turns()), g.Score(), s.formerBest)}
	}
	if g.Won() && g.Score() < 100 {
		b.Lines = append(b.Lines, words.HowToScore)
	}
	return b
}

func (s *numberScreen) showResult() {
	b := s.result()
	b.IsResult = true
	b.Actions = []Action{s.app.closing(words.Close), s.app.closing(words.PlayAgain, s.start)}
	s.app.openBox(b)
}

// asking returns action, guarded by a question if a round's guesses would be lost.
func (s *numberScreen) asking(goAhead string, action func()) func() {
	made := len(s.game.Turns())
	if s.game.State() != guessing.Playing || made == 0 {
		return action
	}
	return func() { s.app.confirm(words.GiveUp, words.GuessesAtStake(made), goAhead, action) }
}
