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

// everyone returns the pupils, and after them those who were removed, with a remark on their names.
func everyone(s *class.Summary) []class.Progress {
	all := slices.Clone(s.Pupils)
	for _, p := range s.Removed {
		p.Name = words.WithRemark(p.Name, words.WasRemoved)
		all = append(all, p)
	}
	return all
}

func practiceSheets(s *class.Summary) []sheet {
	pupils := sheet{name: words.PupilsSheet, about: words.AboutPupilsSheet, columns: []column{
		{words.NameColumn, 26, asText},
		{words.GamesColumn, 12, asNumber},
		{words.MetColumn, 12, asNumber},
		{words.NeverMissedColumn, 12, asNumber},
		{words.MissedColumn, 12, asNumber},
		{words.WordsMissedColumn, 44, asText},
	}}
	for _, p := range everyone(s) {
		pupils.rows = append(pupils.rows, []excelize.Cell{
			text(p.Name), number(p.Games), number(p.Met), number(p.Met - len(p.Missed)), number(len(p.Missed)), text(strings.Join(p.Missed, between)),
		})
	}
	return []sheet{pupils, wordsSheet(s)}
}

func wordsSheet(s *class.Summary) sheet {
	hardest := sheet{name: words.WordsSheet, about: words.AboutWordsSheet, columns: []column{
		{words.Question, 32, asText},
		{words.Answer, 32, asText},
		{words.MissedByColumn, 16, asNumber},
		{words.MetByColumn, 16, asNumber},
	}}
	for _, w := range s.Words {
		hardest.rows = append(hardest.rows, []excelize.Cell{text(w.Question), text(w.Answer), number(w.Missed), number(w.Met)})
	}
	return hardest
}

// The points of a test flow from Marking to Answers to Marks. Each formula finds its
// rows by a number that stands in its own row, so that any sheet can be sorted, and
// no pupil's text is ever read as a pattern.
const (
	pointsOfAnswer = "SUMIF(" + words.MarkingSheet + "!$G:$G,G%d," + words.MarkingSheet + "!$F:$F)"
	pointsOfPupil  = "SUMIF(" + words.AnswersSheet + "!$F:$F,F%d," + words.AnswersSheet + "!$E:$E)"
	percentOfPupil = "B%d/C%[1]d"
)

func testSheets(test *class.Test, s *class.Summary) []sheet {
	pupils := everyone(s)
	marking, numbers := markingSheet(test, pupils)
	return []sheet{marksSheet(test, pupils), marking, answersSheet(test, pupils, numbers), wordsSheet(s)}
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
		row, points := firstRow+i, float64(class.Points(p.Answers))
		marks.rows = append(marks.rows, []excelize.Cell{
			text(p.Name),
			formula(fmt.Sprintf(pointsOfPupil, row), points),
			number(len(test.Pairs)),
			formula(fmt.Sprintf(percentOfPupil, row), points/float64(len(test.Pairs))),
			text(words.YesOrNo(p.HandedIn)),
			number(i + 1),
		})
	}
	return marks
}

// A variant is an answer to one pair, whatever its capitals and spacing.
type variant struct {
	pair   int
	folded string
}

func variantOf(a class.Answer) variant { return variant{a.Pair, strings.ToLower(oneLine(a.Typed))} }

// markingSheet also returns the number that it gives to each answer that was not accepted.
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
	var refused []class.Answer
	writers := map[variant]int{}
	for _, p := range pupils {
		for _, a := range p.Answers {
			if a.Grade == typed.Right || a.Typed == "" {
				continue
			}
			if writers[variantOf(a)] == 0 {
				refused = append(refused, a)
			}
			writers[variantOf(a)]++
		}
	}
	slices.SortStableFunc(refused, func(a, b class.Answer) int { return cmp.Or(a.Pair-b.Pair, int(b.Grade-a.Grade)) })
	numbers := map[variant]int{}
	for i, a := range refused {
		pair := test.Pairs[a.Pair]
		numbers[variantOf(a)] = i + 1
		marking.rows = append(marking.rows, []excelize.Cell{
			text(pair.Question), text(pair.Answer), text(a.Typed),
			number(writers[variantOf(a)]), text(words.YesOrNo(a.Grade == typed.Near)), number(0), number(i + 1),
		})
	}
	return marking, numbers
}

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
		written := make([]class.Answer, len(test.Pairs)) // in the order of the list
		for _, a := range p.Answers {
			written[a.Pair] = a
		}
		for at, pair := range test.Pairs {
			a := written[at]
			points, inMarking := number(0), excelize.Cell{}
			if a.Grade == typed.Right {
				points = number(1)
			} else if a.Typed != "" {
				points = formula(fmt.Sprintf(pointsOfAnswer, firstRow+len(answers.rows)), 0)
				inMarking = number(numbers[variantOf(a)])
			}
			answers.rows = append(answers.rows, []excelize.Cell{text(p.Name), text(pair.Question), text(pair.Answer), text(a.Typed), points, number(i + 1), inMarking})
		}
	}
	return answers
}
