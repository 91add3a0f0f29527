package board

import (
	"slices"

	"gioui.org/io/event"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match"
)

// A table is where the cards of a deal lie. Answer i stays in row i. A question
// that is matched joins its answer, by changing places with the one that was there.
type table struct {
	ui                       *kit.UI
	game                     *match.Game
	pickQuestion, pickAnswer func(i int)

	questions, answers         []match.Card
	questionIn                 []int    // by row
	longest                    []string // of the questions
	wrongQuestion, wrongAnswer int      // of the last guess, or -1
	lastRow                    int      // where the player was

	grid    *kit.Grid
	scrolls map[kit.Cell]*kit.Scroll // of the cards that are too tall
}

func newTable(ui *kit.UI, game *match.Game, pickQuestion, pickAnswer func(i int)) *table {
	t := &table{
		ui: ui, game: game, pickQuestion: pickQuestion, pickAnswer: pickAnswer,
		questions: game.Questions(), answers: game.Answers(), wrongQuestion: -1, wrongAnswer: -1,
		scrolls: map[kit.Cell]*kit.Scroll{},
	}
	for i, question := range t.questions {
		t.questionIn, t.longest = append(t.questionIn, i), append(t.longest, question.Text)
	}
	const measured = 20 // every frame, so not all of a huge deal
	slices.SortFunc(t.longest, func(a, b string) int { return len(b) - len(a) })
	t.longest = t.longest[:min(len(t.longest), measured)]
	t.grid = kit.NewGrid(len(t.answers), t.inPlay)
	return t
}

func (t *table) questionColumn() int {
	if t.game.QuestionSide() == match.Right {
		return 1
	}
	return 0
}

func (t *table) inPlay(c kit.Cell) bool {
	return t.game.State() == guessing.Playing && !t.answers[c.Row].Matched
}

// nextCard is the nearest one that the next move could pick.
func (t *table) nextCard() event.Tag {
	c := kit.Cell{Row: t.lastRow, Column: t.questionColumn()}
	if _, midQuestion := t.game.Selected(); midQuestion {
		c.Column = 1 - c.Column
	}
	return t.grid.Nearest(c)
}

func (t *table) picked(question int) {
	t.wrongQuestion, t.wrongAnswer = -1, -1
	t.lastRow = slices.Index(t.questionIn, question)
}

func (t *table) answered(question, answer int, correct bool) {
	if !correct {
		t.wrongQuestion, t.wrongAnswer = question, answer
		return
	}
	t.questions, t.answers = t.game.Questions(), t.game.Answers()
	from := slices.Index(t.questionIn, question)
	t.questionIn[from], t.questionIn[answer] = t.questionIn[answer], question
	clear(t.scrolls)
}
