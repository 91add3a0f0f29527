package app

import (
	"slices"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/learn"
)

// A Board is a Match Game. Each answer stays in its row. A question that is
// matched joins its answer, by changing places with the one that was there.
type Board struct {
	Columns        [2]string // the names of the columns, from the left
	Rows           [][2]Card
	QuestionColumn int
	NextColumn     int // the column of the card to pick next
	Row            int // the row of the card that was picked last
	News, Warning  Message
	Standing       *Standing // is set in a lesson, before the first guess
	Figures        []Figure
	Result         *Action // shows the result again, once the deal is over

	// Game is for a Dialog, which plays the game with [match.Play], and needs none of the fields
	// above.
	Game *match.Game
}

// A Card is a question or an answer on the board.
type Card struct {
	Text  string
	State CardState
	Pick  func() // is nil once the card is out of play
}

// A CardState is how a card looks.
type CardState int

// The states of a card.
const (
	InPlay    CardState = iota
	Picked              // the card is the question that awaits its answer
	Mistaken            // the card was in the last guess, which was wrong
	Matched             // the card lies beside its partner
	Unmatched           // the deal has ended before the card was matched
)

type boardScreen struct {
	app    *App
	plan   setup.Plan
	icon   Icon
	game   *match.Game
	lesson *learn.Lesson // is nil unless the game teaches a list

	questionIn []int // the index of the question that lies in each row
	row        int
	last       *lastGuess // is kept until the next card is picked
	news       Message
	standing   *Standing
}

// A lastGuess is the cards of a guess that matched nothing.
type lastGuess struct {
	question, answer int
	wrong            bool
}

func (a *App) playCards(p setup.Plan) error {
	s := &boardScreen{app: a, plan: p}
	var err error
	if p.Game == setup.Match {
		s.game, err = p.Match()
	} else {
		s.lesson, err = a.openLesson(p)
	}
	if err != nil {
		return err
	}
	if s.lesson != nil {
		s.game = s.lesson.Game()
	}
	var title string
	s.icon, title = a.titleOf(p)
	s.game.SetTitle(title)
	s.game.Messages = s.prompts()
	a.followMatch(p, s.game)
	s.layOut(words.HowToMatch)
	a.show(s)
	return nil
}

// layOut lays out the cards of a new deal.
func (s *boardScreen) layOut(news string) {
	s.app.giveUpGame()
	s.questionIn = make([]int, len(s.game.Questions()))
	for i := range s.questionIn {
		s.questionIn[i] = i
	}
	s.row = 0
	s.last = nil
	s.news = Message{Note, news}
	s.standing = s.app.standing(s.plan, s.lesson)
	s.app.scene++
}

func (s *boardScreen) view() View {
	g := s.game
	b := &Board{Row: s.row, News: s.news, Warning: Message{Warning, words.GuessWarning(g)}, Figures: s.figures(), Game: g}
	if g.QuestionSide() == match.Right {
		b.QuestionColumn = 1
	}
	b.Columns[b.QuestionColumn], b.Columns[1-b.QuestionColumn] = words.Questions, words.Answers
	if _, midQuestion := g.Selected(); midQuestion {
		b.NextColumn = 1 - b.QuestionColumn
	} else {
		b.NextColumn = b.QuestionColumn
	}
	questions, answers := g.Questions(), g.Answers()
	b.Rows = make([][2]Card, len(answers))
	for row, i := range s.questionIn {
		b.Rows[row][b.QuestionColumn] = s.questionCard(i, questions[i])
		b.Rows[row][1-b.QuestionColumn] = s.answerCard(row, answers[row])
	}
	if g.Guesses() == 0 {
		b.Standing = s.standing
	}
	if g.State() == guessing.Finished {
		b.Result = &Action{Label: words.ShowResult, Main: true, Do: s.showResult}
	}

	tools := []Action{{Label: g.ResetTitle(), Icon: RestartIcon, Do: s.askToRestart}}
	if s.app.Player != Guest {
		tools = append(tools, Action{Label: words.Settings, Icon: SettingsIcon, Do: s.showSettings})
	}
	leave := func() { s.asking(words.LeaveGame, words.LeaveAnyway, s.app.showMenu) }
	return View{Icon: s.icon, Title: g.Title(), Tools: tools, Back: s.app.wayBack(leave), Body: b}
}

func (s *boardScreen) questionCard(i int, c match.Card) Card {
	card := s.card(c, s.last != nil && s.last.question == i, func() { s.pickQuestion(i) })
	if picked, ok := s.game.Selected(); ok && picked == i {
		card.State = Picked
	}
	return card
}

func (s *boardScreen) answerCard(i int, c match.Card) Card {
	return s.card(c, s.last != nil && s.last.answer == i, func() { s.pickAnswer(i) })
}

func (s *boardScreen) card(c match.Card, inLastGuess bool, pick func()) Card {
	switch {
	case c.Matched:
		return Card{c.Text, Matched, nil}
	case s.game.State() == guessing.Finished:
		return Card{c.Text, Unmatched, nil}
	case inLastGuess && s.last.wrong:
		return Card{c.Text, Mistaken, pick}
	}
	return Card{c.Text, InPlay, pick}
}

func (s *boardScreen) figures() []Figure {
	g := s.game
	return []Figure{{words.GuessesMade, words.OutOf(g.Guesses(), g.Limit())}, {words.Correct, words.OutOf(g.Correct(), len(g.Questions()))}}
}

func (s *boardScreen) pickQuestion(i int) {
	pick := s.game.Select
	if _, midQuestion := s.game.Selected(); midQuestion {
		pick = s.game.Reselect
	}
	var why string
	if required, ok := s.game.Required(); ok && required != i {
		i = required
		why = words.ThisOneNext + " "
	}
	if pick(i) == nil { // only cards in play are offered
		s.row = slices.Index(s.questionIn, i)
		s.last = nil
		s.news = Message{Note, why + words.PickAnswer(words.Isolated(s.game.Questions()[i].Text))}
	}
}

func (s *boardScreen) pickAnswer(i int) {
	if s.last != nil && s.last.answer == i {
		return // a double click, which should not wipe out the news
	}
	g := s.game
	question, _ := g.Selected()
	correct, err := g.Answer(i)
	s.row = i
	if err != nil {
		s.news = Message{Warning, words.QuestionFirst}
		return
	}
	turn := match.Turn{Question: g.Questions()[question].Text, Answer: g.Answers()[i].Text, Correct: correct}
	q := words.Isolated(turn.Question)
	a := words.Isolated(turn.Answer)
	switch {
	case correct:
		from := slices.Index(s.questionIn, question)
		s.questionIn[from], s.questionIn[i] = s.questionIn[i], question
		s.news = Message{Right, words.Together(q, a)}
	case g.AlsoRight(turn):
		s.last = &lastGuess{question, i, false}
		s.news = Message{Note, words.AlsoRight(q, a)}
	default:
		s.last = &lastGuess{question, i, true}
		s.news = Message{Wrong, words.Apart(q, a)}
	}
	if g.State() == guessing.Finished {
		s.showResult()
		s.news = Message{s.app.box.Heading.Mood, s.app.box.Lines[0]}
	}
}

func (s *boardScreen) askToRestart() {
	if _, midQuestion := s.game.Selected(); midQuestion {
		s.news = Message{Warning, words.AnswerFirst}
	} else {
		s.asking(words.AskRestart, words.RestartAnyway, s.restarting(words.Redealt))
	}
}

// asking runs action, and first asks the player if matches would be lost.
func (s *boardScreen) asking(question, goAhead string, action func()) {
	if s.game.State() == guessing.Finished || s.game.Correct() == 0 {
		action()
	} else {
		s.app.confirm(question, words.MatchesAtStake(s.game.Correct()), goAhead, action)
	}
}

func (s *boardScreen) restarting(news string) func() {
	return func() {
		if err := s.game.Restart(); err != nil {
			s.news = Message{Failure, words.Failure(err)}
			return
		}
		s.layOut(news)
	}
}
