package classroom

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// A sittingScreen is a pupil's side of a class's test. The class holds the paper,
// so that a pupil can go on with it on another tablet.
type sittingScreen struct {
	*tablet
	test    *class.Test
	letters []view.Letter

	answer view.Field
	hint   string // says why the last answer was not taken
}

func (t *tablet) sitTest() {
	test := t.class.Test()
	t.stage.Show(&sittingScreen{tablet: t, test: test, letters: play.SpecialLetters(test.Pairs), answer: view.Field{Label: words.YourAnswer}})
}

func (s *sittingScreen) View() view.View {
	v := view.View{Icon: view.TestIcon, Title: words.WithRemark(words.ClassTest, s.seat.Name()), Body: new(view.Menu)}
	sitting := s.seat.Sitting()
	switch {
	case sitting.AnswersShown:
		v.Box = s.corrections(sitting)
	case sitting.Question == "":
		v.Box = s.handedIn(sitting)
		v.IsLive = true
	default:
		v.Body = s.question(sitting)
	}
	return v
}

func (s *sittingScreen) question(sitting class.Sitting) *view.Writing {
	w := &view.Writing{
		News:     view.Message{Mood: view.Note, Text: words.WordOfTest(sitting.Answered+1, len(s.test.Pairs))},
		Hint:     view.Message{Mood: view.Warning, Text: s.hint},
		Question: sitting.Question,
		Answer:   &s.answer,
		Letters:  s.letters,
		Actions: []view.Action{
			{Label: words.NextWord, Main: true, Do: s.submit},
			{Label: words.SkipWord, Do: func() { s.write("") }},
		},
	}
	if sitting.Answered == 0 {
		w.News.Text += " " + words.HowToWrite(s.test.Whole)
	}
	return w
}

// submit takes no empty answer, so that a doubled Enter does not skip a word.
func (s *sittingScreen) submit() {
	if typed := strings.TrimSpace(s.answer.Text); typed != "" {
		s.write(typed)
	} else {
		s.hint = words.TypeOrSkip
	}
}

func (s *sittingScreen) write(typed string) {
	s.answer.Text = ""
	s.hint = ""
	if !s.seat.Write(typed) {
		s.hint = words.WrittenTwice
	}
	if s.seat.Sitting().Question == "" {
		s.awaitRows()
	}
}

func (s *sittingScreen) handedIn(sitting class.Sitting) *view.Box {
	return &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.HandedIn},
		Lines:   []string{words.YourMark(sitting.Points, len(s.test.Pairs)), words.WaitForShow},
		Actions: []view.Action{{Label: words.LookAgain, Do: func() {}}}, // the next page shows what is new
	}
}

func (s *sittingScreen) corrections(sitting class.Sitting) *view.Box {
	b := &view.Box{Heading: view.Message{Mood: view.Note, Text: words.TestOver}, Lines: []string{words.YourMark(sitting.Points, len(s.test.Pairs))}}
	if len(sitting.Corrections) == 0 {
		b.Heading = view.Message{Mood: view.Win, Text: words.AllRight}
		b.Cheer = true
		return b
	}
	review := view.Review{Heading: words.Corrections}
	for _, a := range sitting.Corrections {
		review.Pairs = append(review.Pairs, s.test.Pairs[a.Pair])
		review.Remarks = append(review.Remarks, words.YouWrote(a.Typed))
	}
	b.Reviews = []view.Review{review}
	b.Lines = append(b.Lines, words.ForNoMark)
	b.Actions = []view.Action{{Label: words.Practise, Main: true, Do: func() { s.practise(sitting.Corrections) }}}
	return b
}

// practise begins a round of the words that the pupil missed. It plays a test of
// its own, unseen and with the same misses, as the practice is what follows that.
func (s *sittingScreen) practise(corrections []class.Answer) {
	lesson, err := s.plan.Lesson(nil)
	if err != nil {
		s.stage.Refuse(words.CannotStart, words.Failure(err))
		return
	}
	missed := map[int]bool{}
	for _, a := range corrections {
		missed[a.Pair] = true
	}
	known := map[string][]string{} // the answers to each question that the pupil got right
	for i, pair := range s.test.Pairs {
		if !missed[i] {
			known[pair.Question] = append(known[pair.Question], pair.Answer)
		}
	}
	round := lesson.Test()
	for question, asking := round.Question(); asking; question, asking = round.Question() {
		answer := noAnswer
		if answers := known[question]; len(answers) > 0 {
			answer, known[question] = answers[0], answers[1:]
		}
		round.Answer(answer)
	}
	round.Next()
	back := &view.Action{Label: words.BackToTest, Do: func() { s.stage.Show(s) }}
	play.Practise(&s.stage, s.plan, round, play.Options{Name: s.seat.Name(), Back: back})
}

// noAnswer is wrong for every card. [learn.ShowMe] is not, as a card may be a question mark.
const noAnswer = learn.ShowMe + "\x00\x00"
