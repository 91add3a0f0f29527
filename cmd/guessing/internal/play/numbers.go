package play

import (
	"slices"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

const (
	mostKeys  = 21 // so that the range 0 to 20 has keys too
	mostTries = 30
)

var hintMoods = [...]view.Mood{
	guessing.TooLow:  view.TooLow,
	guessing.Correct: view.Right,
	guessing.TooHigh: view.TooHigh,
}

type numberScreen struct {
	table
	game       *guessing.Game
	guess      view.Field
	complaint  string // why the last submitted text was not a valid guess, or ""
	formerBest int    // the best score before the round that has just ended
}

// Numbers is [Open] for a number game that has been made already.
func Numbers(stage *view.Stage, p setup.Plan, game *guessing.Game, o Options) {
	s := &numberScreen{table: newTable(stage, p, nil, o), game: game}
	game.RefuseRepeats = true
	game.OnFinish = s.keepScore
	stage.Show(s)
	s.start()
}

func (s *numberScreen) start() {
	s.Follower.GiveUp()
	s.game.Reset()
	_ = s.game.Start() // its rules have been checked, and its secrets are in their range
	lo, _ := s.game.Range()
	s.guess = view.Field{Label: words.YourGuess, NoLetters: words.NumbersOnly, Unsigned: lo >= 0}
	s.complaint = ""
	s.stage.NewScene()
}

func (s *numberScreen) View() view.View {
	g := s.game
	turns := g.Turns()
	n := &view.Numbers{
		Task:    words.FindNumber(g.Range()),
		News:    view.Message{Mood: view.Note, Text: words.FirstGuess},
		Figures: s.figures(),
		Actions: s.actions(),
		Prompt:  words.AskGuess(g, s.guess.Problem),
	}
	n.Line.Lo, n.Line.Hi = g.Range()
	n.Line.From, n.Line.To = g.Possible()
	n.Keys = s.keys(n.Line, turns)
	for _, turn := range turns[max(0, len(turns)-mostTries):] {
		n.Tries = append(n.Tries, tried(turn))
		n.News = view.Message{Mood: hintMoods[turn.Hint], Text: words.Hint(turn)}
	}
	left, limited := g.Left()
	n.Tip = words.Tip(g.Par(), !limited || len(turns)+left >= g.Par())

	secret, over := g.Answer()
	if over {
		n.Submit = view.Action{Label: words.ShowResult, Do: s.showResult}
	} else {
		n.Possible = words.StillPossible(g.Possible())
		n.Guess = &s.guess
		n.Submit = view.Action{Label: words.Guess, Main: true, Do: func() { s.submit(s.guess.Text) }}
	}
	switch {
	case over && !g.Won():
		n.News = view.Message{Mood: view.Wrong, Text: words.NumberWas(secret)}
	case !over && limited && left == 1:
		n.Warning = view.Message{Mood: view.Warning, Text: words.LastTry}
	}
	v := view.View{Body: n}
	v.Back = s.wayBack(func(leave func()) { s.askFirst(words.LeaveAnyway, leave) })
	v.Icon, v.Title = s.heading()
	return v
}

func (s *numberScreen) actions() []view.Action {
	actions := []view.Action{{
		Label: words.NewGame,
		Main:  s.game.State() == guessing.Finished,
		Do:    func() { s.askFirst(words.StartOver, s.start) },
	}}
	if s.KeepRules != nil {
		actions = append(actions, view.Action{Label: words.ChangeRange, Do: s.askForRules})
	}
	if s.Exit != nil {
		actions = append(actions, view.Action{Label: words.Exit, Do: func() { s.askFirst(words.ExitAnyway, s.Exit) }})
	}
	return actions
}

func tried(t guessing.Turn) view.Try {
	hint := view.Message{Mood: hintMoods[t.Hint], Text: words.ShortHint(t.Hint)}
	return view.Try{Guess: t.Guess, Number: words.Number(t.Guess), Hint: hint}
}

func (s *numberScreen) keys(l view.Line, turns []guessing.Turn) (keys []view.Key) {
	if uint64(l.Hi)-uint64(l.Lo) >= mostKeys {
		return nil
	}
	secret, over := s.game.Answer()
	for i := range l.Hi - l.Lo + 1 {
		n := l.Lo + i
		key := view.Key{Try: view.Try{Guess: n, Number: words.Number(n)}}
		at := slices.IndexFunc(turns, func(t guessing.Turn) bool { return t.Guess == n })
		switch {
		case at >= 0:
			key.Try = tried(turns[at])
		case over && n == secret:
			key.Hint = view.Message{Mood: view.Win, Text: words.WasTheNumber}
		case !over && l.From <= n && n <= l.To:
			key.Do = func() { s.submit(key.Number) }
		}
		keys = append(keys, key)
	}
	return keys
}

func (s *numberScreen) figures() []view.Figure {
	made := len(s.game.Turns())
	guesses := view.Figure{Name: words.GuessesUsed, Value: words.Number(made)}
	if left, limited := s.game.Left(); limited {
		guesses.Value = words.OutOf(made, made+left)
	}
	return append([]view.Figure{guesses}, s.scores()...)
}

// scores returns the round's score, once it is over, and the best score for its range.
func (s *numberScreen) scores() []view.Figure {
	best := view.Figure{Name: words.BestScore, Value: words.NoScore}
	if score := s.Scores.Best(s.contest()); score > 0 {
		best.Value = words.Points(score)
	}
	if s.game.State() != guessing.Finished {
		return []view.Figure{best}
	}
	return []view.Figure{{Name: words.Score, Value: words.Points(s.game.Score())}, best}
}

func (s *numberScreen) submit(typed string) {
	// A doubled Enter submits an empty field. That must not replace the hint or complaint from the
	// first Enter.
	hasNews := s.complaint != "" || len(s.game.Turns()) > 0
	if hasNews && strings.TrimSpace(typed) == "" {
		s.guess.Problem = s.complaint
		return
	}
	n, err := guessing.ParseNumber(typed)
	if err == nil {
		_, err = s.game.Guess(n)
	}
	if err != nil {
		s.complaint = words.Complaint(s.game, err)
		s.guess.Problem = s.complaint
		return
	}
	s.complaint = ""
	s.guess.Text, s.guess.Problem = "", ""
	s.Follower.Play(numbersResult(s.plan, s.game))
	if s.game.State() == guessing.Finished {
		s.showResult()
	}
}

// contest returns what the round's best score is kept under.
func (s *numberScreen) contest() Contest {
	lo, hi := s.game.Range()
	return Contest{Game: string(s.plan.Game), Lo: lo, Hi: hi}
}

func (s *numberScreen) keepScore(g *guessing.Game) {
	s.formerBest = s.Scores.Best(s.contest())
	s.Scores.Add(s.contest(), g.Score())
}

func (s *numberScreen) result() *view.Box {
	g := s.game
	secret, _ := g.Answer()
	b := &view.Box{
		Heading: view.Message{Mood: view.Wrong, Text: words.OutOfGuesses},
		Lines:   []string{words.NumberWas(secret)},
		Figures: s.scores(),
	}
	if g.Won() {
		b.Heading = view.Message{Mood: view.Win, Text: words.YouWin}
		b.Cheer = true
		b.Lines = []string{words.Found(secret, len(g.Turns()), g.Score(), s.formerBest)}
	}
	if g.Won() && g.Score() < 100 {
		b.Lines = append(b.Lines, words.HowToScore)
	}
	return b
}

func (s *numberScreen) showResult() {
	s.offerAnother(s.result(), "", words.AskAgain, s.stage.Closing(words.PlayAgain, s.start))
}

// askFirst runs action, and first asks the player if a round's guesses would be lost.
func (s *numberScreen) askFirst(goAhead string, action func()) {
	made := len(s.game.Turns())
	if s.game.State() != guessing.Playing || made == 0 {
		action()
		return
	}
	s.confirm(words.GiveUp, words.GuessesAtStake(made), goAhead, action)
}
