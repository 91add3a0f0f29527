package class

import (
	"slices"
	"strings"
	"sync"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
)

// A Test is what a class is to write. Its fields must not be changed once a class sits it.
type Test struct {
	List      string
	Questions []Question
	Rules     typed.Rules
	Seed      *uint64 // if set, everyone has the same order

	mu     sync.Mutex
	grades map[answerTo]typed.Grade // the answers that have been judged, as judging is slow
}

// A Question is asked once, however many cards have it.
type Question struct {
	Text    string
	Answers []string // the answers on the test's cards
	// Elsewhere has the answers that the same question has in the list's other units. They are right too.
	Elsewhere []string
}

// Pair returns the question with all the answers on its cards.
func (q Question) Pair() deck.Pair {
	return deck.Pair{Question: q.Text, Answer: strings.Join(q.Answers, " / ")}
}

// QuestionsOf returns the different questions of pairs, in their order. The pairs in
// elsewhere add right answers, but no questions.
func QuestionsOf(pairs, elsewhere []deck.Pair) []Question {
	var questions []Question
	indexes := map[string]int{}
	for _, pair := range pairs {
		i, isKnown := indexes[pair.Question]
		if !isKnown {
			i = len(questions)
			indexes[pair.Question] = i
			questions = append(questions, Question{Text: pair.Question})
		}
		if !slices.Contains(questions[i].Answers, pair.Answer) {
			questions[i].Answers = append(questions[i].Answers, pair.Answer)
		}
	}
	for _, pair := range elsewhere {
		if i, isAsked := indexes[pair.Question]; isAsked {
			questions[i].Elsewhere = append(questions[i].Elsewhere, pair.Answer)
		}
	}
	return questions
}

// NewTest returns a Class that sits a test.
func NewTest(t *Test) *Class {
	t.grades = map[answerTo]typed.Grade{}
	c := New()
	c.test = t
	return c
}

// Test returns the test that the class sits, or nil.
func (c *Class) Test() *Test { return c.test }

// ShowAnswers takes in every paper as it stands, and lets each pupil see their corrections.
func (c *Class) ShowAnswers() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answersShown = true
	c.changes.Ring() // the summary stays, as no result has changed
}

// AnswersShown reports whether [Class.ShowAnswers] has been called.
func (c *Class) AnswersShown() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.answersShown
}

type answerTo struct {
	question int
	text     string
}

// Grade judges a text as the answer to the question at this index. The best fit among the question's answers counts.
func (t *Test) Grade(question int, text string) typed.Grade {
	if text == "" {
		return typed.Wrong
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	grade, isKnown := t.grades[answerTo{question, text}]
	if !isKnown {
		grade = t.judge(t.Questions[question], text)
		t.grades[answerTo{question, text}] = grade
	}
	return grade
}

func (t *Test) judge(q Question, text string) typed.Grade {
	cards := slices.Concat(q.Answers, q.Elsewhere)
	grade := typed.Wrong
	for _, card := range cards {
		grade = max(grade, t.Rules.Judge(text, card))
	}
	if grade != typed.Right && t.Rules.Together(text, cards) != nil {
		return typed.Right
	}
	return grade
}

// Wrong returns the indexes of the questions that a paper has not answered rightly, in the order of the list.
func (t *Test) Wrong(p Paper) []int {
	var wrong []int
	for question, text := range p.Answers {
		if t.Grade(question, text) != typed.Right {
			wrong = append(wrong, question)
		}
	}
	return wrong
}

// Points returns the mark of a paper, which depends on its answers alone.
func (t *Test) Points(p Paper) int { return len(t.Questions) - len(t.Wrong(p)) }

// resultOf returns a paper as a game. Every question with no point is missed.
func (t *Test) resultOf(p Paper) play.Result {
	result := play.Result{
		Kind: "test", List: t.List, Outcome: play.Unfinished,
		Guesses: len(p.tried()), Right: t.Points(p), Questions: len(t.Questions),
	}
	if p.IsHandedIn {
		result.Outcome = play.Finished
	}
	for _, question := range t.Wrong(p) {
		result.Missed = append(result.Missed, t.Questions[question].Text)
	}
	return result
}
