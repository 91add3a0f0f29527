package results

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// The sheet Answers is printed on A4 at its full size, and handed back. Its columns and its pages
// leave some room unused, because spreadsheets and their fonts differ.
const pageHeight = 700 // in points

// paperWidths are those of the question, what was typed, the list's answer, and the points.
var paperWidths = []int{22, 22, 22, 8}

// papers is the sheet Answers, as far as it is laid out.
type papers struct {
	title   string
	test    *class.Test
	numbers map[answer]int // the answers that are in Marking, with their numbers there

	rows     [][]cell
	newPages []int // the numbers of the rows with which a page begins, after the first page
	room     int   // the height that is left on the last page
}

// add lays out a pupil's paper from a new page on, and returns the formula for its points. Each of
// its pages has the pupil's name and mark.
func (p *papers) add(pupil class.Progress) (total string) {
	firstRow := len(p.rows) + 1
	var marks []*cell
	p.room = 0
	for question, typed := range pupil.Paper.Answers {
		row := p.rowOf(answer{question, typed})
		if heightOf(row, paperWidths) > p.room {
			marks = append(marks, p.beginPage(pupil.Name))
		}
		p.addRow(row)
	}
	total = fmt.Sprintf("SUM(%s!$D$%d:$D$%d)", words.AnswersSheet, firstRow, len(p.rows))
	outOf := words.OutOfPoints(len(p.test.Questions))
	for _, mark := range marks {
		mark.Cell = formula(total+`&"`+outOf+`"`, words.Number(p.test.Points(pupil.Paper))+outOf).Cell
	}
	return total
}

// beginPage returns the cell for the mark, which is still empty.
func (p *papers) beginPage(name string) (mark *cell) {
	if len(p.rows) > 0 {
		p.newPages = append(p.newPages, len(p.rows)+1)
	}
	p.room = pageHeight
	heading := []cell{text(name).as(asTitle), {}, {look: asMark}}
	heading[0].joined, heading[2].joined = 1, 1
	p.addRow(heading)
	p.addRow(text(p.title).as(asAbout).across(len(paperWidths)))
	p.addRow([]cell{
		text(words.Question).as(asHeader),
		text(words.YourAnswer).as(asHeader),
		text(words.ListAnswerColumn).as(asHeader),
		text(words.PointsColumn).as(asCentredHeader),
	})
	return &heading[2]
}

func (p *papers) addRow(row []cell) {
	p.rows = append(p.rows, row)
	p.room -= heightOf(row, paperWidths)
}

func (p *papers) rowOf(a answer) []cell {
	points := number(a.points(p.test))
	if n, isInMarking := p.numbers[a]; isInMarking {
		points = formula(fmt.Sprintf(pointsOfAnswer, n), float64(a.points(p.test)))
	}
	pair := p.test.Questions[a.question].Pair()
	return []cell{text(pair.Question), text(a.text), text(pair.Answer), points.as(asPoints)}
}

func (p *papers) sheet() sheet {
	return sheet{name: words.AnswersSheet, widths: paperWidths, rows: p.rows, setUp: p.setUp}
}

// setUp breaks the pages, and shades each answer for as long as it has no point.
func (p *papers) setUp(book *excelize.File) error {
	const mostBreaks = 1023 // Excel takes no more
	shaded, err := book.NewConditionalStyle(&excelize.Style{Fill: filled("E0E0E0")})
	noPoint := []excelize.ConditionalFormatOptions{
		{Type: "formula", Criteria: "AND(ISNUMBER($D1),$D1=0)", Format: &shaded},
	}
	err = errors.Join(err, book.SetConditionalFormat(words.AnswersSheet, fmt.Sprint("A1:D", len(p.rows)+1), noPoint))
	for _, row := range p.newPages[:min(len(p.newPages), mostBreaks)] {
		err = cmp.Or(err, book.InsertPageBreak(words.AnswersSheet, fmt.Sprint("A", row)))
	}
	return err
}
