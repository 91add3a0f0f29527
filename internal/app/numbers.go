package app

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// Numbers is a number game.
type Numbers struct {
	Task    string
	News    Message // about the last guess. A problem of Guess takes its place.
	Guess   *Field  // nil once the round is over
	Submit  Action  // guesses that, or shows the result
	Keys    []Key   // one for each number of a small range
	Tries   []Try   // the latest few, oldest first
	Open    string  // says what the hints leave open
	Line    Line
	Figures []Figure
	Tip     string
	Actions []Action

	// Game is for a Dialog, which plays it with [guessing.Play] in place of all that.
	Game *guessing.Game
}

// A Try is a guess that has been made.
type Try struct {
	Guess  int
	Number string
	Hint   Message
}

// A Key guesses one number. Its Hint has a text if it has been tried.
type Key struct {
	Try
	Do func() // nil if the number is ruled out
}

// A Line is the range from Lo to Hi, of which From to To is still possible.
type Line struct{ Lo, Hi, From, To int }

// Place returns how far along the line a point lies, from 0 to 1. Each number has
// a stretch of the line, and part runs from 0 to 1 along that.
func (l Line) Place(n int, part float64) float64 {
	return (float64(uint64(n)-uint64(l.Lo)) + part) / (float64(uint64(l.Hi)-uint64(l.Lo)) + 1)
}

const (
	mostKeys  = 21 // so that 0 to 20 has them too
	mostTries = 30
)

var hintMoods = [...]Mood{guessing.TooLow: TooLow, guessing.Correct: Right, guessing.TooHigh: TooHigh}

type numberScreen struct {
	app        *App
	plan       setup.Plan
	game       *guessing.Game
	guess      Field
	formerBest int // before the round that has just ended
}

func (a *App) playNumbers(p setup.Plan) error {
	game, err := p.Numbers()
	if err != nil {
		return err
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
	n := &Numbers{Task: words.FindNumber(g.Range()), Open: words.StillPossible(g.Possible()), Figures: s.figures(), Game: g}
	n.Line.Lo, n.Line.Hi = g.Range()
	n.Line.From, n.Line.To = g.Possible()
	n.Keys = s.keys(n.Line, turns)
	n.News = Message{Note, words.FirstGuess}
	for _, turn := range turns[max(0, len(turns)-mostTries):] {
		n.Tries, n.News = append(n.Tries, tried(turn)), Message{hintMoods[turn.Hint], words.Hint(turn)}
	}
	left, limited := g.Left()
	n.Tip = words.Tip(g.Par(), !limited || len(turns)+left >= g.Par())

	if secret, over := g.Answer(); !over {
		n.Guess, n.Submit = &s.guess, Action{Label: words.Guess, Main: true, Do: func() { s.submit(s.guess.Text) }}
	} else if n.Submit = (Action{Label: words.ShowResult, Do: s.showResult}); !g.Won() {
		n.News = Message{Wrong, words.NumberWas(secret)}
	}
	n.Actions = []Action{{Label: words.NewGame, Main: n.Guess == nil, Do: s.asking(words.StartOver, s.start)}}
	if a.Player != Guest {
		n.Actions = append(n.Actions, Action{Label: words.ChangeRange, Do: s.askForRange}, Action{Label: words.Exit, Do: s.asking(words.ExitAnyway, a.end)})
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
	for i := range l.Hi - l.Lo + 1 {
		n := l.Lo + i
		key := Key{Try: Try{Guess: n, Number: words.Number(n)}}
		if at := slices.IndexFunc(turns, func(t guessing.Turn) bool { return t.Guess == n }); at >= 0 {
			key.Try = tried(turns[at])
		} else if l.From <= n && n <= l.To && s.game.State() == guessing.Playing {
			key.Do = func() { s.submit(key.Number) }
		}
		keys = append(keys, key)
	}
	return keys
}

func (s *numberScreen) figures() []Figure {
	made := len(s.game.Turns())
	guesses := Figure{words.GuessesMade, words.Number(made)}
	if left, limited := s.game.Left(); limited {
		guesses.Value = words.OutOf(made, made+left)
	}
	return append([]Figure{guesses}, s.scores()...)
}

// scores returns the round's, once it is over, and the best for its range.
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
		b.Heading, b.Cheer = Message{Win, words.YouWin}, true
		b.Lines = []string{words.Found(secret, len(g.Turns()), g.Score(), s.formerBest)}
	}
	if g.Won() && g.Score() < 100 {
		b.Lines = append(b.Lines, words.HowToScore)
	}
	return b
}

func (s *numberScreen) showResult() {
	b := s.result()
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

func (s *numberScreen) askForRange() {
	lo, hi := s.game.Range()
	lowest := &Field{Label: words.Lowest, Text: words.Number(lo), NoLetters: words.NumbersOnly}
	highest := &Field{Label: words.Highest, Text: words.Number(hi), NoLetters: words.NumbersOnly}
	use := func() {
		lo, badLowest := guessing.ParseNumber(lowest.Text)
		hi, badHighest := guessing.ParseNumber(highest.Text)
		switch {
		case badLowest != nil:
			lowest.Problem = words.NeedNumber
		case badHighest != nil:
			highest.Problem = words.NeedNumber
		case hi <= lo:
			highest.Problem = words.RangeBackwards(lo)
		default:
			s.game.Rules.Min, s.game.Rules.Max = lo, hi
			s.app.closeBox()
			s.start()
		}
	}
	s.app.openBox(&Box{
		Heading: Message{Note, words.AskRange}, Lines: []string{words.AboutRange}, Fields: []*Field{lowest, highest},
		Actions: []Action{s.app.closing(words.Cancel), {Label: words.UseRange, Do: use}},
	})
}
