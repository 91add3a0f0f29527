package class

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/internal/app/draft"
	"github.com/guessing/guessing/internal/app/words"
)

// A line is a row of a sheet: texts, then counts, then more texts. A text is
// stored as one, so it is never a formula.
type line struct {
	first  []string
	counts []int
	last   []string
}

func writeWorkbook(path string, s *Summary) (err error) {
	pupils, hardest := []line{{first: words.PupilColumns()}}, []line{{first: words.WordColumns()}}
	for i, p := range slices.Concat(s.Pupils, s.Removed) {
		name := p.name
		if i >= len(s.Pupils) {
			name = words.WithRemark(name, words.WasRemoved)
		}
		pupils = append(pupils, line{[]string{name}, []int{p.Games, p.Met, p.Met - len(p.Missed), len(p.Missed)}, []string{strings.Join(p.Missed, between)}})
	}
	for _, w := range s.Words {
		hardest = append(hardest, line{first: []string{w.Question, w.Answer}, counts: []int{w.Missed, w.Met}})
	}

	book := excelize.NewFile()
	defer func() { err = cmp.Or(err, book.Close()) }()
	err = errors.Join(
		book.SetDocProps(&excelize.DocProperties{Version: version}),
		book.SetSheetName(book.GetSheetName(0), words.Pupils),
		writeSheet(book, words.Pupils, pupils),
		writeSheet(book, words.Words, hardest),
	)
	if err != nil {
		return err
	}
	if err = draft.Replace(path, func(w io.Writer) error { return book.Write(w) }); err != nil {
		return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err)) // without the draft's name
	}
	return nil
}

func writeSheet(book *excelize.File, sheet string, lines []line) error {
	const columnWidth = 22
	_, err := book.NewSheet(sheet)
	bold, badStyle := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = errors.Join(err, badStyle, book.SetColWidth(sheet, "A", "F", columnWidth), book.SetRowStyle(sheet, 1, 1, bold))
	for y, l := range lines {
		x := 0
		next := func() string {
			x++
			name, _ := excelize.CoordinatesToCellName(x, y+1) // SetCell refuses one that is out of range
			return name
		}
		for _, text := range l.first {
			err = cmp.Or(err, book.SetCellStr(sheet, next(), oneLine(text)))
		}
		for _, count := range l.counts {
			err = cmp.Or(err, book.SetCellInt(sheet, next(), int64(count)))
		}
		for _, text := range l.last {
			err = cmp.Or(err, book.SetCellStr(sheet, next(), oneLine(text)))
		}
	}
	return err
}
