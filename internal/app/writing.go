package app

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// Writing is a round of typed answers.
type Writing struct {
	News     Message      // about the last try. A problem of Answer takes its place.
	Marked   []learn.Span // the right answer, which follows News after a miss
	Standing []string     // before the first try
	Question string
	Answer   *Field   // nil once the round is over
	Letters  []string // of the list's answers, which a keyboard may lack
	Actions  []Action // the first is what Enter does
	Figures  []Figure

	// Round is for a Dialog, which plays it with [learn.Write] in place of all that.
	Round *learn.Writing
}

type writingScreen struct {
	app      *App
	plan     setup.Plan
	lesson   *learn.Lesson
	round    *learn.Writing
	answer   Field
	letters  []string
	standing []string
}

func (a *App) playWriting(p setup.Plan) error {
	lesson, err := a.openLesson(p)
	if err != nil {
		return err
	}
	s := &writingScreen{app: a, plan: p, lesson: lesson, letters: specialLetters(p.Deck().Pairs), answer: Field{Label: words.YourAnswer}}
	if s.standing = a.standingLines(lesson, true); p.Game == setup.Test {
		s.round = lesson.Test()
	} else {
		s.round = lesson.Writing()
	}
	s.round.Messages = s.prompts()
	a.followWriting(p, s.round)
	a.show(s)
	return nil
}

// specialLetters returns those beyond ASCII, unless they are too many for buttons, as kanji are.
func specialLetters(pairs []deck.Pair) (letters []string) {
	const most = 40
	seen := map[rune]bool{}
	for _, pair := range pairs {
		for _, r := range pair.Answer {
			if r > unicode.MaxASCII && unicode.IsLetter(r) && !unicode.In(r, unicode.Han, unicode.Hangul) {
				seen[unicode.ToLower(r)] = true
			}
		}
	}
	if delete(seen, 'i'); len(seen) > most { // İ has that for its small letter
		return nil
	}
	for _, r := range slices.Sorted(maps.Keys(seen)) {
		letters = append(letters, string(r))
	}
	return letters
}

func (s *writingScreen) view() View {
	last := s.round.Last()
	w := &Writing{News: newsOf(last, words.Isolated), Marked: last.Marked, Letters: s.letters, Figures: s.figures(), Round: s.round}
	if last.Verdict == learn.Blank {
		w.News, w.Standing = Message{Note, words.HowToWrite}, s.standing
	}
	if question, asking := s.round.Question(); asking {
		w.Question, w.Answer = question, &s.answer
		w.Actions = []Action{
			{Label: words.Check, Main: true, Do: func() { s.submit(s.answer.Text) }},
			{Label: words.ShowMe, Do: func() { s.submit(learn.ShowMe) }},
		}
	} else {
		w.Actions = []Action{{Label: words.ShowResult, Main: true, Do: s.showResult}}
	}
	v := View{Back: s.app.wayBack(s.leave), Body: w}
	v.Icon, v.Title = s.app.titleOf(s.plan)
	return v
}

// newsOf words a try. Each text of the player's goes through quoted.
func newsOf(t learn.Try, quoted func(string) string) Message {
	question, typed := quoted(t.Pair.Question), quoted(t.Typed)
	switch {
	case t.Verdict == learn.Blank:
		return Message{}
	case t.Verdict == learn.Accepted:
		return Message{Right, words.WrittenRightly(question, quoted(t.Pair.Answer))}
	case t.Verdict == learn.Nearly:
		return Message{Warning, words.Nearly(typed)}
	case t.Typed == learn.ShowMe:
		return Message{Wrong, words.Shown(question)}
	}
	return Message{Wrong, words.NotIt(question, typed)}
}

func (s *writingScreen) figures() []Figure {
	right, asked, pairs := s.round.Score()
	return []Figure{{words.Asked, words.OutOf(asked, pairs)}, {words.RightAtOnce, words.Number(right)}}
}

func (s *writingScreen) submit(typed string) {
	if s.round.Answer(typed).Verdict == learn.Blank {
		if s.round.Last().Verdict == learn.Blank { // otherwise it is a doubled Enter, which must not wipe out the news
			s.answer.Problem = words.TypeFirst
		}
		return
	}
	s.answer.Text = ""
	// After a last miss, the result waits, so that the marked answer can be read.
	if _, asking := s.round.Question(); !asking && s.round.Last().Verdict == learn.Accepted {
		s.showResult()
	} else if !asking {
		s.app.scene++
	}
}

func (s *writingScreen) result() *Box {
	right, _, pairs := s.round.Score()
	b := &Box{Heading: Message{Win, words.AllRight}, Cheer: right == pairs, Lines: []string{words.Mark(right, pairs)}}
	if !b.Cheer {
		b.Heading, b.Reviews = Message{Note, words.RoundOver}, []Review{{words.PairsMissed, s.round.Missed()}}
	}
	return b
}

func (s *writingScreen) showResult() {
	b, label := s.result(), words.PlayAgain
	if s.round.OffersPractice() {
		label = words.Practise
	}
	s.standing = s.app.standingLines(s.lesson, true)
	b.Lines = append(b.Lines, s.standing...)
	b.Actions = []Action{s.app.closing(words.Close), s.app.closing(label, func() {
		s.round.Next()
		s.app.scene++
	})}
	s.app.openBox(b)
}

// leave asks first in the middle of a test. Any other round has all its answers in the record.
func (s *writingScreen) leave() {
	_, asked, _ := s.round.Score()
	if _, asking := s.round.Question(); asking && asked > 0 && s.plan.Game == setup.Test {
		s.app.confirm(words.LeaveGame, words.TestAtStake, words.LeaveAnyway, s.app.showMenu)
	} else {
		s.app.showMenu()
	}
}

// prompts words the round for a Dialog, with the news first.
func (s *writingScreen) prompts() learn.Messages {
	news := func() string {
		last := s.round.Last()
		text := newsOf(last, strings.Clone).Text
		switch marked := last.Bracketed(); {
		case last.Verdict == learn.Accepted:
			text = words.Ticked(text)
		case last.Verdict == learn.Refused && marked != last.Pair.Answer:
			text = words.CrossedOut(text) + "\n  " + words.LookAt(last.Pair.Answer, marked)
		case last.Verdict == learn.Refused:
			text = words.CrossedOut(text) + "\n  " + marked
		}
		return Lines(text, s.app.alert().Text)
	}
	standing := func() string { return Lines(s.app.standingLines(s.lesson, true)...) }
	return learn.Messages{
		Ask: func(w *learn.Writing) string {
			question, _ := w.Question()
			if w.Last().Verdict == learn.Blank {
				return Lines(news(), standing(), words.HowToGiveUp, words.AskToWrite(question))
			}
			return Lines(news(), InOneLine(s.figures()), words.AskToWrite(question))
		},
		Again: func(w *learn.Writing) string {
			if w.OffersPractice() {
				return Lines(news(), s.result().Text(), words.AskPractise)
			}
			return Lines(news(), s.result().Text(), standing(), words.AskAgain)
		},
	}
}
