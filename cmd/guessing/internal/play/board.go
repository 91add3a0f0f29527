package play

import (
	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
)

type boardScreen struct {
	table
	game *match.Game

	row        int        // the row of the card that was picked last
	last       *lastGuess // is kept until the next card is picked
	news       view.Message
	promptNews match.News     // the same news, for a screen that has only prompts
	atStart    *view.Standing // the standing as it was when the deal began
}

// A lastGuess is the cards of a guess that matched nothing.
type lastGuess struct {
	question, answer int
	wrong            bool
}

// Match is [Open] for a Match Game that has been made already.
func Match(stage *view.Stage, p setup.Plan, game *match.Game, o Options) {
	showBoard(newTable(stage, p, nil, o), game)
}

func showBoard(t table, game *match.Game) {
	s := &boardScreen{table: t, game: game}
	_, title := t.heading()
	game.SetTitle(title)
	followMatch(t.Follower, t.plan, game)
	s.layOut(words.HowToMatch)
	t.stage.Show(s)
}

// layOut lays out the cards of a new deal.
func (s *boardScreen) layOut(news string) {
	s.Follower.GiveUp()
	s.row = 0
	s.last = nil
	s.news = view.Message{Mood: view.Note, Text: news}
	s.promptNews = match.News{Restarted: news == words.Redealt}
	s.atStart = s.standing()
	s.stage.NewScene()
}

func (s *boardScreen) View() view.View {
	g := s.game
	b := &view.Board{
		Row:     s.row,
		News:    s.news,
		Warning: view.Message{Mood: view.Warning, Text: words.GuessWarning(g)},
		Figures: s.figures(),
	}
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
	b.Rows = make([][2]view.Card, len(answers))
	for row := range b.Rows {
		b.Rows[row][b.QuestionColumn] = s.questionCard(row, questions[row])
		b.Rows[row][1-b.QuestionColumn] = s.answerCard(row, answers[row])
	}
	if g.Guesses() == 0 {
		b.Standing = s.atStart
	}
	if g.State() == guessing.Finished {
		b.Result = &view.Action{Label: words.ShowResult, Main: true, Do: s.showResult}
	}

	restart := view.Action{Label: g.ResetTitle(), Icon: view.RestartIcon, Do: s.askToRestart}
	b.Prompt = s.prompt(b)
	b.Choices = s.choices(questions, answers, restart)

	v := view.View{Title: g.Title(), Tools: []view.Action{restart}, Body: b}
	v.Icon, _ = s.heading()
	v.Back = s.wayBack(func(leave func()) { s.askFirst(words.LeaveGame, words.LeaveAnyway, leave) })
	if s.HasSettings {
		v.Tools = append(v.Tools, view.Action{Label: words.Settings, Icon: view.SettingsIcon, Do: s.showSettings})
	}
	return v
}

func (s *boardScreen) questionCard(i int, c match.Card) view.Card {
	card := s.card(c, s.last != nil && s.last.question == i, func() { s.pickQuestion(i) })
	if picked, ok := s.game.Selected(); ok && picked == i {
		card.State = view.Picked
	}
	return card
}

func (s *boardScreen) answerCard(i int, c match.Card) view.Card {
	return s.card(c, s.last != nil && s.last.answer == i, func() { s.pickAnswer(i) })
}

func (s *boardScreen) card(c match.Card, inLastGuess bool, pick func()) view.Card {
	switch {
	case c.Matched:
		return view.Card{Text: c.Text, State: view.Matched}
	case s.game.State() == guessing.Finished:
		return view.Card{Text: c.Text, State: view.Unmatched}
	case inLastGuess && s.last.wrong:
		return view.Card{Text: c.Text, State: view.Mistaken, Pick: pick}
	}
	return view.Card{Text: c.Text, State: view.InPlay, Pick: pick}
}

func (s *boardScreen) figures() []view.Figure {
	g := s.game
	return []view.Figure{
		{Name: words.GuessesMade, Value: words.OutOf(g.Guesses(), g.Limit())},
		{Name: words.Correct, Value: words.OutOf(g.Correct(), len(g.Questions()))},
	}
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
		s.row = i
		s.last = nil
		s.news = view.Message{Mood: view.Note, Text: why + words.PickAnswer(words.Isolated(s.game.Questions()[i].Text))}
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
		s.news = view.Message{Mood: view.Warning, Text: words.QuestionFirst}
		return
	}
	turn := match.Turn{Question: g.Questions()[question].Text, Answer: g.Answers()[i].Text, Correct: correct}
	s.promptNews = match.News{Answered: &turn}
	q := words.Isolated(turn.Question)
	a := words.Isolated(turn.Answer)
	switch {
	case correct:
		s.news = view.Message{Mood: view.Right, Text: words.Together(q, a)}
	case g.AlsoRight(turn):
		s.last = &lastGuess{question, i, false}
		s.news = view.Message{Mood: view.Note, Text: words.AlsoRight(q, a)}
	default:
		s.last = &lastGuess{question, i, true}
		s.news = view.Message{Mood: view.Wrong, Text: words.Apart(q, a)}
	}
	if g.State() == guessing.Finished {
		result := s.result()
		s.news = view.Message{Mood: result.Heading.Mood, Text: result.Lines[0]}
		s.showResult()
	}
}

func (s *boardScreen) askToRestart() {
	if _, midQuestion := s.game.Selected(); midQuestion {
		s.news = view.Message{Mood: view.Warning, Text: words.AnswerFirst}
	} else {
		s.askFirst(words.AskRestart, words.RestartAnyway, s.restarting(words.Redealt))
	}
}

// askFirst runs action, and first asks the player if matches would be lost.
func (s *boardScreen) askFirst(question, goAhead string, action func()) {
	if s.game.State() == guessing.Finished || s.game.Correct() == 0 {
		action()
	} else {
		s.confirm(question, words.MatchesAtStake(s.game.Correct()), goAhead, action)
	}
}

func (s *boardScreen) restarting(news string) func() {
	return func() {
		if err := s.game.Restart(); err != nil {
			s.news = view.Message{Mood: view.Failure, Text: words.Failure(err)}
			return
		}
		s.layOut(news)
	}
}
