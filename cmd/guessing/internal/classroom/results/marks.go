package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/typed"
)

// The points of a test flow from the sheet Marking to Answers, and from there to Marks. Each
// formula finds its rows by a number in its own row. Any sheet can thus be sorted, and no pupil's
// text is ever read as a pattern.
const (
	pointsOfNear   = "$F$3" // the cell above the table of Marking
	pointsOfAnswer = "SUMIF(" + words.MarkingSheet + "!$G:$G,G%d," + words.MarkingSheet + "!$F:$F)"
	pointsOfPupil  = "SUMIF(" + words.AnswersSheet + "!$F:$F,F%d," + words.AnswersSheet + "!$E:$E)"
	percentOfPupil = "B%d/C%[1]d"
)

func testSheets(test *class.Test, s *class.Summary) []sheet {
	marking, numbers := markingSheet(test, s.Pupils)
	return []sheet{marksSheet(test, s.Pupils), marking, answersSheet(test, s.Pupils, numbers), wordsSheet(s)}
}

func marksSheet(test *class.Test, pupils []class.Progress) sheet {
	marks := sheet{name: words.MarksSheet, about: words.AboutMarksSheet, columns: []column{
		{words.NameColumn, 34, asText},
		{words.PointsColumn, 12, asNumber},
		{words.OutOfColumn, 12, asNumber},
		{words.PercentColumn, 12, asPercent},
		{words.HandedInColumn, 14, asNumber},
		{words.PupilNumberColumn, 13, asID},
	}}
	for i, p := range pupils {
		points := float64(test.Points(p.Paper))
		marks.rows = append(marks.rows, []excelize.Cell{
			text(p.Name),
			formula(fmt.Sprintf(pointsOfPupil, marks.nextRow()), points),
			number(len(test.Questions)),
			formula(fmt.Sprintf(percentOfPupil, marks.nextRow()), points/float64(len(test.Questions))),
			text(words.YesOrNo(p.Paper.IsHandedIn)),
			number(i + 1),
		})
	}
	return marks
}

// A variant is an answer to one question, ignoring capitals and closing punctuation. If those
// change the grade, as in the formula "n!", the two answers are different variants.
type variant struct {
	question int
	folded   string
	grade    typed.Grade
}

func variantOf(test *class.Test, question int, answer string) variant {
	return variant{question: question, folded: fold(answer), grade: test.Grade(question, answer)}
}

func fold(answer string) string {
	return strings.TrimRight(strings.ToLower(oneLine(answer)), " .!?…。！？")
}

// isOwnText reports whether v is the very text of one of its question's cards, which needs no marking.
func (v variant) isOwnText(test *class.Test) bool {
	isAlike := func(card string) bool { return fold(card) == v.folded }
	return v.grade == typed.Right && slices.ContainsFunc(test.Questions[v.question].Answers, isAlike)
}

// points returns the points that the program gives to v.
func (v variant) points() int {
	if v.grade == typed.Right {
		return 1
	}
	return 0
}

// A toMark is a variant as it was first typed, and how many pupils wrote it.
type toMark struct {
	variant
	typed   string
	writers int
}

// variantsToMark returns each different answer that is neither blank nor a card's own text.
// Those with no point come first. Within each half they are by question, with the near ones first.
func variantsToMark(test *class.Test, pupils []class.Progress) []toMark {
	var all []toMark
	indexes := map[variant]int{}
	for _, p := range pupils {
		for question, answer := range p.Paper.Answers {
			v := variantOf(test, question, answer)
			if answer == "" || v.isOwnText(test) {
				continue
			}
			if _, isListed := indexes[v]; !isListed {
				indexes[v] = len(all)
				all = append(all, toMark{variant: v, typed: answer})
			}
			all[indexes[v]].writers++
		}
	}
	slices.SortStableFunc(all, func(a, b toMark) int {
		return cmp.Or(a.points()-b.points(), a.question-b.question, int(b.grade-a.grade))
	})
	return all
}

// markingSheet also returns the number that it gives to each variant.
func markingSheet(test *class.Test, pupils []class.Progress) (sheet, map[variant]int) {
	marking := sheet{name: words.MarkingSheet, about: words.AboutMarkingSheet, columns: []column{
		{words.Question, 22, asText},
		{words.ListAnswerColumn, 22, asText},
		{words.TypedColumn, 22, asText},
		{words.ByHowManyColumn, 10, asNumber},
		{words.NearColumn, 9, asNumber},
		{words.PointsColumn, 10, asPointsToGive},
		{words.AnswerNumberColumn, 13, asID},
	}}
	marking.setting = words.PointsForNear
	numbers := map[variant]int{}
	for i, answer := range variantsToMark(test, pupils) {
		numbers[answer.variant] = i + 1
		pair := test.Questions[answer.question].Pair()
		points := number(answer.points())
		if answer.grade == typed.Near {
			points = formula(pointsOfNear, 0)
		}
		marking.rows = append(marking.rows, []excelize.Cell{
			text(pair.Question),
			text(pair.Answer),
			text(answer.typed),
			number(answer.writers),
			text(words.YesOrNo(answer.grade == typed.Near)),
			points,
			number(i + 1),
		})
	}
	return marking, numbers
}

// answersSheet has every paper, each on a page of its own.
func answersSheet(test *class.Test, pupils []class.Progress, numbers map[variant]int) sheet {
	answers := sheet{name: words.AnswersSheet, about: words.AboutAnswersSheet, columns: []column{
		{words.NameColumn, 18, asText},
		{words.Question, 20, asText},
		{words.ListAnswerColumn, 20, asText},
		{words.TypedColumn, 20, asText},
		{words.PointsColumn, 10, asNumber},
		{words.PupilNumberColumn, 12, asID},
		{words.AnswerNumberColumn, 13, asID},
	}}
	for i, p := range pupils {
		if i > 0 {
			answers.newPages = append(answers.newPages, answers.nextRow())
		}
		for question, answer := range p.Paper.Answers {
			v := variantOf(test, question, answer)
			points := number(v.points())
			var inMarking excelize.Cell
			if n, isToMark := numbers[v]; isToMark && answer != "" {
				points = formula(fmt.Sprintf(pointsOfAnswer, answers.nextRow()), float64(v.points()))
				inMarking = number(n)
			}
			pair := test.Questions[question].Pair()
			answers.rows = append(answers.rows, []excelize.Cell{
				text(p.Name), text(pair.Question), text(pair.Answer), text(answer), points, number(i + 1), inMarking,
			})
		}
	}
	return answers
}
