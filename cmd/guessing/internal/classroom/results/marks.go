package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/typed"
)

// The points of a test flow from the sheet Marking to Answers, and from there to Marks. A row of
// Marking is found by its number. The sheet can thus be sorted, and no pupil's text is ever read as
// a pattern.
const (
	pointsOfNear   = "$F$3" // the cell above the columns of Marking
	pointsOfAnswer = "SUMIF(" + words.MarkingSheet + "!$G:$G,%d," + words.MarkingSheet + "!$F:$F)"
	percentOfPupil = "B%d/C%[1]d"
)

func testSheets(title string, test *class.Test, s *class.Summary) []sheet {
	marking, numbers := markingGrid(test, s.Pupils)
	marks := grid{name: words.MarksSheet, about: words.AboutMarksSheet, columns: []column{
		{words.NameColumn, 32, asText},
		{words.PointsColumn, 11, asNumber},
		{words.OutOfColumn, 11, asNumber},
		{words.PercentColumn, 12, asPercent},
		{words.HandedInColumn, 14, asNumber},
	}}
	answers := papers{title: title, test: test, numbers: numbers}
	for _, p := range s.Pupils {
		total := answers.add(p)
		points := float64(test.Points(p.Paper))
		marks.rows = append(marks.rows, []cell{
			text(p.Name),
			formula(total, points),
			number(len(test.Questions)),
			formula(fmt.Sprintf(percentOfPupil, marks.nextRow()), points/float64(len(test.Questions))),
			text(words.YesOrNo(p.Paper.IsHandedIn)),
		})
	}
	return []sheet{marks.sheet(title), marking.sheet(title), answers.sheet(), wordsGrid(s).sheet(title)}
}

// An answer is a text, exactly as it was typed for one question.
type answer struct {
	question int
	text     string
}

// needsMarking reports false for a blank, and for the very text of one of the question's cards.
func (a answer) needsMarking(test *class.Test) bool {
	isOwnText := func(card string) bool { return oneLine(card) == a.text }
	return a.text != "" && !slices.ContainsFunc(test.Questions[a.question].Answers, isOwnText)
}

func (a answer) grade(test *class.Test) typed.Grade { return test.Grade(a.question, a.text) }

// points returns the points that the program gives to a.
func (a answer) points(test *class.Test) int {
	if a.grade(test) == typed.Right {
		return 1
	}
	return 0
}

// answersToMark returns each different answer that needs marking, and how many pupils wrote it.
// Those with no point come first. Within each half they are by question, with the near ones first.
func answersToMark(test *class.Test, pupils []class.Progress) (all []answer, writers map[answer]int) {
	writers = map[answer]int{}
	for _, p := range pupils {
		for question, text := range p.Paper.Answers {
			if a := (answer{question, text}); a.needsMarking(test) {
				writers[a]++
			}
		}
	}
	all = slices.SortedFunc(maps.Keys(writers), func(a, b answer) int {
		return cmp.Or(
			a.points(test)-b.points(test), a.question-b.question, int(b.grade(test)-a.grade(test)),
			strings.Compare(a.text, b.text))
	})
	return all, writers
}

// markingGrid also returns the number that it gives to each answer.
func markingGrid(test *class.Test, pupils []class.Progress) (grid, map[answer]int) {
	marking := grid{name: words.MarkingSheet, about: words.AboutMarkingSheet, columns: []column{
		{words.Question, 25, asText},
		{words.ListAnswerColumn, 25, asText},
		{words.TypedColumn, 25, asText},
		{words.ByHowManyColumn, 11, asNumber},
		{words.NearColumn, 9, asNumber},
		{words.PointsColumn, 11, asPointsToGive},
		{words.AnswerNumberColumn, 15, asID},
	}}
	marking.setting = words.PointsForNear
	numbers := map[answer]int{}
	toMark, writers := answersToMark(test, pupils)
	for i, a := range toMark {
		numbers[a] = i + 1
		pair := test.Questions[a.question].Pair()
		isNear := a.grade(test) == typed.Near
		points := number(a.points(test))
		if isNear {
			points = formula(pointsOfNear, 0.0)
		}
		marking.rows = append(marking.rows, []cell{
			text(pair.Question),
			text(pair.Answer),
			text(a.text),
			number(writers[a]),
			text(words.YesOrNo(isNear)),
			points,
			number(i + 1),
		})
	}
	return marking, numbers
}
