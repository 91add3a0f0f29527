package classroom

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// A sitting is the screen on which a pupil writes a class's test. The paper is kept in the class,
// so that the pupil can go on with it on another tablet.
type sitting struct {
	*tablet
	test    *class.Test
	letters []view.Letter

	answer   view.Field
	wasEmpty bool   // whether Next was pressed with nothing typed
	reopened *int   // the place of the question that was opened from the whole paper, or nil
	mended   *int   // the place of the question that was opened last, or nil
	tooLate  string // tells of a text that has come after the end, or is ""
}

func (t *tablet) sitTest() {
	paper := t.seat.Paper()
	t.stage.Show(&sitting{
		tablet:  t,
		test:    t.class.Test(),
		letters: play.SpecialLetters(t.plan.Deck().Pairs, t.plan.Judging.Whole),
		answer:  view.Field{Label: words.YourAnswer, Text: paper.AnswerAt(paper.Reached)},
	})
}

func (s *sitting) View() view.View {
	v := view.View{Icon: view.TestIcon, Title: titleOf(s.plan), Body: new(view.Menu)}
	switch paper := s.seat.Paper(); {
	case s.class.AnswersShown():
		v.Box = s.corrections(paper)
	case paper.IsHandedIn:
		v.Box = handedIn()
		v.IsLive = true
	case paper.Reached < len(paper.Order):
		v.Body = s.nextQuestion(paper)
	case s.reopened != nil:
		v.Body = s.reopenedQuestion(paper, *s.reopened)
	default:
		v.Body = s.wholePaper(paper)
	}
	return v
}

func (s *sitting) question(paper class.Paper, place int) *view.Writing {
	return &view.Writing{
		News:     view.Message{Mood: view.Note, Text: words.WordOfTest(place+1, len(paper.Order))},
		Question: s.test.Questions[paper.Order[place]].Text,
		Answer:   &s.answer,
		Keep:     func() { s.write(place) },
		Letters:  s.letters,
	}
}

// nextQuestion shows the next question of the paper. The button Next refuses an empty answer, so
// that a doubled Enter skips no word. The button Skip keeps whatever has been typed.
func (s *sitting) nextQuestion(paper class.Paper) *view.Writing {
	goOn := func() { s.moveOn(paper.Reached) }
	next := func() {
		s.wasEmpty = strings.TrimSpace(s.answer.Text) == ""
		if s.wasEmpty {
			s.write(paper.Reached) // the pupil may have rubbed something out
		} else {
			goOn()
		}
	}
	w := s.question(paper, paper.Reached)
	w.Actions = []view.Action{{Label: words.NextWord, Main: true, Do: next}, {Label: words.SkipWord, Do: goOn}}
	if paper.Reached == 0 {
		w.News.Text += " " + words.HowToSit(s.plan.Judging)
	}
	if s.wasEmpty {
		w.Hint = view.Message{Mood: view.Warning, Text: words.TypeOrSkip}
	}
	return w
}

func (s *sitting) reopenedQuestion(paper class.Paper, place int) *view.Writing {
	w := s.question(paper, place)
	w.Actions = []view.Action{{Label: words.ToMyPaper, Main: true, Do: func() { s.moveOn(place) }}}
	return w
}

// write puts what has been typed on the paper.
func (s *sitting) write(place int) {
	text := strings.TrimSpace(s.answer.Text)
	if !s.seat.Write(place, text) && text != "" {
		s.tooLate = words.CameTooLate(s.test.Questions[s.seat.Paper().Order[place]].Text, text)
	}
}

func (s *sitting) moveOn(place int) {
	s.write(place)
	s.seat.MoveOn(place)
	s.answer.Text = ""
	s.wasEmpty = false
	s.mended, s.reopened = s.reopened, nil
	if paper := s.seat.Paper(); paper.Reached == len(paper.Order) {
		s.stage.NewScene()
	}
}

func (s *sitting) wholePaper(paper class.Paper) *view.Paper {
	blanks := len(paper.Order) - paper.Answered()
	whole := &view.Paper{
		News:   view.Message{Mood: view.Note, Text: words.Lines(words.CheckPaper, words.Blanks(blanks))},
		HandIn: view.Action{Label: words.HandIn, Main: true, Do: func() { s.askToHandIn(blanks) }},
	}
	for place, question := range paper.Order {
		open := func() {
			s.reopened = &place
			s.answer.Text = paper.Answers[question]
			s.stage.NewScene()
		}
		whole.Answers = append(whole.Answers, view.PaperAnswer{
			Question: s.test.Questions[question].Text, Typed: paper.Answers[question], Open: open,
			WasOpen: s.mended != nil && *s.mended == place,
		})
	}
	return whole
}

// askToHandIn asks the pupil to confirm, because handing in cannot be undone.
func (s *sitting) askToHandIn(blanks int) {
	s.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.AskHandIn},
		Lines:   []string{words.AboutHandingIn(blanks)},
		Actions: []view.Action{
			s.stage.Closing(words.NotYet),
			s.stage.Closing(words.HandIn, s.seat.HandIn),
		},
	})
}

func handedIn() *view.Box {
	return &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.HandedIn},
		Lines:   []string{words.WaitForShow},
		Actions: []view.Action{{Label: words.LookAgain, Do: func() {}}}, // the next page shows what is new
	}
}

func (s *sitting) corrections(paper class.Paper) *view.Box {
	b := &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.TestOver},
		Lines:   []string{words.YourMark(s.test.Points(paper), len(paper.Order)) + " " + words.MayChange},
	}
	if s.tooLate != "" {
		b.Lines = append(b.Lines, s.tooLate)
	}
	wrong := s.test.Wrong(paper)
	if wrong == nil {
		b.Heading = view.Message{Mood: view.Win, Text: words.AllRight}
		b.Cheer = true
		return b
	}
	review := view.Review{Heading: words.Corrections}
	for _, question := range wrong {
		review.Pairs = append(review.Pairs, s.test.Questions[question].Pair())
		review.Remarks = append(review.Remarks, words.YouWrote(paper.Answers[question]))
	}
	b.Reviews = []view.Review{review}
	b.Lines = append(b.Lines, words.ForNoMark)
	b.Actions = []view.Action{{Label: words.Practise, Main: true, Do: func() { s.practise(wrong) }}}
	return b
}

// practise begins a round of the cards that have these questions. Its answers are not recorded, and
// the teacher does not see them.
func (s *sitting) practise(questions []int) {
	lesson, err := s.plan.Lesson(nil)
	if err != nil {
		s.stage.Refuse(words.CannotStart, words.Failure(err))
		return
	}
	var cards []deck.Pair
	for _, i := range questions {
		question := s.test.Questions[i]
		for _, answer := range question.Answers {
			cards = append(cards, deck.Pair{Question: question.Text, Answer: answer})
		}
	}
	back := &view.Action{Label: words.BackToTest, Do: func() { s.stage.Show(s) }}
	play.Practise(&s.stage, s.plan, lesson.Practice(cards), play.Options{Back: back})
}
