package play

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

type writingScreen struct {
	table
	round          *learn.Writing
	letters        []view.Letter
	needsLeaveWord bool

	answer     view.Field
	atStart    *view.Standing // the standing as it was when the round began
	isPractice bool           // whether the round practises the misses of a test
	isOnlyOne  bool           // whether this is the last round
	hint       string         // says why the last answer was not taken
}

// Practise puts up one round that practises the misses of a test. The round's result leads to o.Back.
func Practise(stage *view.Stage, p setup.Plan, round *learn.Writing, o Options) {
	s := newWritingScreen(newTable(stage, p, nil, o), round)
	s.isPractice = true
	s.isOnlyOne = true
	stage.Show(s)
}

func newWritingScreen(t table, round *learn.Writing) *writingScreen {
	pairs := t.plan.Deck().Pairs
	takesLeaveWord := func(pair deck.Pair) bool {
		mentionsIt := strings.Contains(strings.ToLower(pair.Answer), words.LeaveWord) // which is quick to find out
		return mentionsIt && t.plan.Judging.Judge(words.LeaveWord, pair.Answer) != typed.Wrong
	}
	followWriting(t.Follower, t.plan, round)
	return &writingScreen{
		table:          t,
		round:          round,
		letters:        SpecialLetters(pairs, t.plan.Judging.Whole),
		needsLeaveWord: slices.ContainsFunc(pairs, takesLeaveWord),
		answer:         view.Field{Label: words.YourAnswer},
		atStart:        t.standing(),
	}
}

func (s *writingScreen) View() view.View {
	last := s.round.Last()
	w := &view.Writing{
		News:           newsOf(last),
		Marked:         last.Marked,
		Ruling:         s.ruling(),
		Letters:        s.letters,
		Figures:        s.figures(),
		NeedsLeaveWord: s.needsLeaveWord,
	}
	if last.Verdict == learn.Blank {
		w.Standing = s.atStart
		w.News = view.Message{Mood: view.Note, Text: words.HowToWrite(s.plan.Judging)}
	}
	w.Hint = view.Message{Mood: view.Warning, Text: s.hint}
	// While a hint is shown, praise for the last answer would seem to be for the text that was not
	// taken. A correction stays, because the hint may come from a doubled Enter.
	if s.hint != "" && last.Verdict == learn.Accepted {
		w.News = view.Message{}
	}
	if question, asking := s.round.Question(); asking {
		w.Question = question
		w.Answer = &s.answer
		w.Actions = []view.Action{
			{Label: words.Check, Main: true, Do: func() { s.submit(s.answer.Text) }},
			{Label: words.ShowMe, Do: func() { s.submit(learn.ShowMe) }},
		}
	} else {
		w.Actions = []view.Action{{Label: words.ShowResult, Main: true, Do: s.showResult}}
	}
	v := view.View{Back: s.wayBack(s.askFirst), Body: w}
	v.Icon, v.Title = s.heading()
	if s.isPractice {
		v.Icon = view.PenIcon
		v.Title = words.WithRemark(words.Practice, s.Name)
	}
	return v
}

func newsOf(t learn.Try) view.Message {
	question := words.Isolated(t.Pair.Question)
	answer := words.Isolated(t.Pair.Answer)
	typed := words.Isolated(t.Typed)
	switch {
	case t.Verdict == learn.Blank:
		return view.Message{}
	case t.Overruled:
		return view.Message{Mood: view.Right, Text: words.RightOnYourWord(question, answer, typed)}
	case t.Verdict == learn.Accepted:
		return view.Message{Mood: view.Right, Text: words.WrittenRightly(question, answer)}
	case t.Verdict == learn.AlsoRight:
		return view.Message{Mood: view.Note, Text: words.WriteAnother(question, typed)}
	case t.Verdict == learn.Nearly:
		return view.Message{Mood: view.Warning, Text: words.Nearly(typed)}
	case t.Typed == learn.ShowMe:
		return view.Message{Mood: view.Wrong, Text: words.Shown(question)}
	}
	return view.Message{Mood: view.Wrong, Text: words.NotIt(question, typed)}
}

// ruling returns the action that gives a learner the last word on a try, or nil.
func (s *writingScreen) ruling() *view.Action {
	last := s.round.Last()
	switch {
	case !s.MayOverrule:
		return nil
	case last.Overruled:
		return &view.Action{Label: words.IWasWrong, Do: func() { s.change(s.round.TakeBack) }}
	case last.Verdict == learn.Nearly, last.Verdict == learn.Refused && last.Typed != learn.ShowMe:
		return &view.Action{Label: words.IWasRight, Do: func() { s.change(s.round.Overrule) }}
	}
	return nil
}

// change changes the last verdict. That may end the round, or open it again.
func (s *writingScreen) change(verdict func() bool) {
	_, wasAsking := s.round.Question()
	// After Nearly the field has the text that is being ruled on. Otherwise it has the next answer.
	if s.round.Last().Verdict == learn.Nearly {
		s.answer.Text = ""
	}
	verdict()
	s.hint = ""
	if _, asking := s.round.Question(); asking != wasAsking {
		s.stage.NewScene()
	}
}

func (s *writingScreen) figures() []view.Figure {
	_, asked, pairs := s.round.Score()
	return []view.Figure{
		{Name: words.Asked, Value: words.OutOf(asked, pairs)},
		{Name: words.RightAtOnce, Value: words.Number(rightAtOnce(s.round))},
	}
}

func (s *writingScreen) submit(typed string) {
	// After Nearly the field keeps its text. A doubled Enter must not spend the second try on the
	// same text.
	if last := s.round.Last(); last.Verdict == learn.Nearly && last.Typed == strings.TrimSpace(typed) {
		s.hint = words.ChangeFirst
		return
	}
	try := s.round.Answer(typed)
	s.hint = ""
	if try.Verdict == learn.Blank {
		s.hint = words.TypeFirst
	}
	if try.Verdict != learn.Nearly {
		s.answer.Text = ""
	}
	if _, asking := s.round.Question(); asking {
		return
	}
	// The result waits if there is a correction to read, or a ruling to take back.
	if try.Verdict == learn.Accepted && !try.Overruled {
		s.showResult()
	} else {
		s.stage.NewScene()
	}
}

func (s *writingScreen) showResult() {
	_, _, pairs := s.round.Score()
	secondTries := view.Review{Heading: words.PairsOfSecondTries, Pairs: s.round.SecondTries()}
	missed := view.Review{Heading: words.PairsMissed, Pairs: s.round.Missed()}
	b := &view.Box{
		Heading:  view.Message{Mood: view.Note, Text: words.RoundOver},
		Lines:    []string{words.Mark(rightAtOnce(s.round), len(secondTries.Pairs), pairs)},
		Standing: s.standing(),
		Reviews:  view.WithPairs(secondTries, missed),
	}
	question, next := words.AskAgain, words.PlayAgain
	switch {
	case s.isPractice:
		b.Heading.Text = words.PracticeOver
		b.Lines = []string{words.Practised(pairs)}
		question, next = words.AskTestAgain, words.TestAgain
	case s.round.OffersPractice():
		question, next = words.AskPractise, words.Practise
	case b.Reviews == nil:
		b.Heading = view.Message{Mood: view.Win, Text: words.AllRight}
		b.Cheer = true
	}
	if s.isOnlyOne {
		b.Actions = []view.Action{*s.Back}
		s.stage.OpenBox(b)
		return
	}
	s.offerAnother(b, "", question, s.stage.Closing(next, s.nextRound))
}

func (s *writingScreen) nextRound() {
	s.isPractice = s.round.OffersPractice()
	s.atStart = s.standing()
	s.round.Next()
	s.stage.NewScene()
}

// askFirst asks before a test is left half done. Any other round has all its answers in the record.
func (s *writingScreen) askFirst(leave func()) {
	_, asked, _ := s.round.Score()
	_, asking := s.round.Question()
	if asking && asked > 0 && s.plan.Game == setup.Test && !s.isPractice {
		s.confirm(words.LeaveGame, words.TestAtStake, words.LeaveAnyway, leave)
	} else {
		leave()
	}
}
