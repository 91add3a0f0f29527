package app

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// Writing is a round of typed answers.
type Writing struct {
	Standing *Standing    // is set before the first try
	News     Message      // tells what came of the last try
	Marked   []learn.Span // the right answer, which follows News after a miss
	Ruling   *Action      // overrules the last verdict or takes that back, where the player may
	Hint     Message      // tells what to do about an empty answer
	Question string
	Answer   *Field   // is nil once the round is over
	Letters  []Letter // the letters of the list's answers that a keyboard may lack
	Actions  []Action // the first is what Enter does
	Figures  []Figure
	// NeedsLeaveWord is set if [words.LeaveWord] may be an answer, and so cannot be a way to leave.
	NeedsLeaveWord bool
}

type writingScreen struct {
	app            *App
	plan           setup.Plan
	lesson         *learn.Lesson
	round          *learn.Writing
	letters        []Letter
	needsLeaveWord bool

	answer     Field
	standing   *Standing // as it was when the round began
	isPractice bool      // whether the round practises the misses of a test
	backToTest func()    // is set if a pupil practises after a class's test
	wasEmpty   bool      // whether the last answer was empty
}

func (a *App) playWriting(p setup.Plan) error {
	lesson, err := a.openLesson(p)
	if err != nil {
		return err
	}
	s := &writingScreen{
		app:      a,
		plan:     p,
		lesson:   lesson,
		letters:  specialLetters(p.Deck().Pairs),
		answer:   Field{Label: words.YourAnswer},
		standing: a.standing(p, lesson),
	}
	s.needsLeaveWord = slices.ContainsFunc(p.Deck().Pairs, func(pair deck.Pair) bool {
		return strings.Contains(strings.ToLower(pair.Answer), words.LeaveWord) && typed.Judge(words.LeaveWord, pair.Answer, p.Whole) != typed.Wrong
	})
	if p.Game == setup.Test {
		s.round = lesson.Test()
	} else {
		s.round = lesson.Writing()
	}
	a.followWriting(p, s.round)
	a.show(s)
	return nil
}

func (s *writingScreen) view() View {
	last := s.round.Last()
	w := &Writing{News: newsOf(last), Marked: last.Marked, Ruling: s.ruling(), Letters: s.letters, Figures: s.figures(), NeedsLeaveWord: s.needsLeaveWord}
	if last.Verdict == learn.Blank {
		w.Standing = s.standing
		w.News = Message{Note, words.HowToWrite(s.plan.Whole)}
	}
	if s.wasEmpty {
		w.Hint = Message{Warning, words.TypeFirst}
		// Praise would seem to be for the empty answer. A correction stays, as Enter may have been doubled.
		if last.Verdict == learn.Accepted {
			w.News = Message{}
		}
	}
	if question, asking := s.round.Question(); asking {
		w.Question = question
		w.Answer = &s.answer
		w.Actions = []Action{
			{Label: words.Check, Main: true, Do: func() { s.submit(s.answer.Text) }},
			{Label: words.ShowMe, Do: func() { s.submit(learn.ShowMe) }},
		}
	} else {
		w.Actions = []Action{{Label: words.ShowResult, Main: true, Do: s.showResult}}
	}
	v := View{Back: s.app.wayBack(s.leave), Body: w}
	v.Icon, v.Title = s.app.titleOf(s.plan)
	if s.backToTest != nil {
		v.Back = &Action{Label: words.BackToTest, Do: s.backToTest}
	}
	if s.isPractice {
		v.Icon = PenIcon
		v.Title = s.app.withName(words.Practice, s.plan)
	}
	return v
}

func newsOf(t learn.Try) Message {
	question := words.Isolated(t.Pair.Question)
	answer := words.Isolated(t.Pair.Answer)
	typed := words.Isolated(t.Typed)
	switch {
	case t.Verdict == learn.Blank:
		return Message{}
	case t.Overruled:
		return Message{Right, words.RightOnYourWord(question, answer, typed)}
	case t.Verdict == learn.Accepted:
		return Message{Right, words.WrittenRightly(question, answer)}
	case t.Verdict == learn.AlsoRight:
		return Message{Note, words.WriteAnother(question, typed)}
	case t.Verdict == learn.Nearly:
		return Message{Warning, words.Nearly(typed)}
	case t.Typed == learn.ShowMe:
		return Message{Wrong, words.Shown(question)}
	}
	return Message{Wrong, words.NotIt(question, typed)}
}

// ruling returns the action that gives a learner the last word on a try, or nil.
func (s *writingScreen) ruling() *Action {
	last := s.round.Last()
	switch {
	case s.app.Player == Guest:
		return nil
	case last.Overruled:
		return &Action{Label: words.IWasWrong, Do: func() { s.change(s.round.TakeBack) }}
	case last.Verdict == learn.Refused && last.Typed != learn.ShowMe:
		return &Action{Label: words.IWasRight, Do: func() { s.change(s.round.Overrule) }}
	}
	return nil
}

// change changes the last verdict. That may end the round, or open it again.
func (s *writingScreen) change(verdict func() bool) {
	_, wasAsking := s.round.Question()
	verdict()
	s.answer.Text = ""
	s.wasEmpty = false
	if _, asking := s.round.Question(); asking != wasAsking {
		s.app.scene++
	}
}

func (s *writingScreen) figures() []Figure {
	right, asked, pairs := s.round.Score()
	return []Figure{{words.Asked, words.OutOf(asked, pairs)}, {words.RightAtOnce, words.Number(right - len(s.round.SecondTries()))}}
}

func (s *writingScreen) submit(typed string) {
	try := s.round.Answer(typed)
	s.answer.Text = ""
	s.wasEmpty = try.Verdict == learn.Blank
	if _, asking := s.round.Question(); asking {
		return
	}
	// The result waits if there is a correction to read, or a ruling to take back.
	if try.Verdict == learn.Accepted && !try.Overruled {
		s.showResult()
	} else {
		s.app.scene++
	}
}

func (s *writingScreen) showResult() {
	right, _, pairs := s.round.Score()
	secondTries := s.round.SecondTries()
	b := &Box{
		Heading:  Message{Note, words.RoundOver},
		Lines:    []string{words.Mark(right, len(secondTries), pairs)},
		Standing: s.app.standing(s.plan, s.lesson),
		Reviews:  withPairs(Review{Heading: words.PairsOfSecondTries, Pairs: secondTries}, Review{Heading: words.PairsMissed, Pairs: s.round.Missed()}),
		IsResult: true,
		Question: words.AskAgain,
		No:       s.app.Leave,
	}
	next := words.PlayAgain
	switch {
	case s.isPractice:
		b.Heading.Text = words.PracticeOver
		b.Lines = []string{words.Practised(pairs)}
		b.Question = words.AskTestAgain
		next = words.TestAgain
	case s.round.OffersPractice():
		b.Question = words.AskPractise
		next = words.Practise
	case b.Reviews == nil:
		b.Heading = Message{Win, words.AllRight}
		b.Cheer = true
	}
	b.Actions = []Action{s.app.closing(words.Close), s.app.closing(next, s.nextRound)}
	if s.backToTest != nil {
		b.Actions = []Action{s.app.closing(words.BackToTest, s.backToTest)}
	}
	s.app.openBox(b)
}

func (s *writingScreen) nextRound() {
	s.isPractice = s.round.OffersPractice()
	s.standing = s.app.standing(s.plan, s.lesson)
	s.round.Next()
	s.app.scene++
}

// leave asks first in the middle of a test. Any other round has all its answers in the record.
func (s *writingScreen) leave() {
	_, asked, _ := s.round.Score()
	_, asking := s.round.Question()
	if asking && asked > 0 && s.plan.Game == setup.Test && !s.isPractice {
		s.app.confirm(words.LeaveGame, words.TestAtStake, words.LeaveAnyway, s.app.showMenu)
	} else {
		s.app.showMenu()
	}
}
