package columns

import (
	"slices"

	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// Bounds on what a survey keeps, whatever the file.
const (
	judgedColumns = 32  // how many columns have their values looked at
	mostTypes     = 500 // further types of row share one layout
)

func judged(cells []string) []string { return cells[:min(len(cells), judgedColumns)] }

// A survey tells what the rows below the header hold.
type survey struct {
	rows, width int
	hasClozes   bool
	byType      map[string]*shape
}

// A shape is the survey of the rows of one type, except for rows with clozes.
type shape struct {
	rows   int
	titles []string   // the column titles of a Markdown table
	filled []int      // for each column, the rows that have text in it
	values [][]string // for each judged column, a sample of that text
	// hasTwoCells is whether a row has just two cells. A spreadsheet would have padded that row.
	hasTwoCells bool
	hasProse    bool
}

func takeSurvey(t grid.Table, headerLine int, o Options) (survey, error) {
	s := survey{byType: map[string]*shape{"": {}}}
	isNoSide := t.NoSideTest()
	for r := range t.Rows {
		if r.Line <= headerLine || r.Cells == nil {
			continue
		}
		s.rows++
		switch {
		case s.rows > grid.MaxRows:
			return s, note.Refuse(note.TooBig, note.RowLimit)
		case r.Remark:
		case r.Titles && !o.NoHeader:
			s.shapeOf(r.Type).titles = r.Cells
		case o.NeedsNoColumns(r):
			s.hasClozes = true
		default:
			s.width = max(s.width, s.shapeOf(r.Type).add(r, isNoSide, o))
		}
	}
	return s, nil
}

func (s *survey) shapeOf(rowType string) *shape {
	if known := s.byType[rowType]; known != nil {
		return known
	}
	if len(s.byType) == mostTypes {
		return s.byType[""]
	}
	s.byType[rowType] = new(shape)
	return s.byType[rowType]
}

// add counts r, and returns its last column that has text, counted from 1.
func (s *shape) add(r *grid.Row, isNoSide func(column int) bool, o Options) (width int) {
	s.rows++
	s.hasTwoCells = s.hasTwoCells || len(r.Cells) == 2
	s.hasProse = s.hasProse || r.Prose
	for i, cell := range r.Cells {
		if i == len(s.filled) {
			s.filled = append(s.filled, 0)
		}
		if i == len(s.values) && i < judgedColumns {
			s.values = append(s.values, nil)
		}
		if isNoSide(i) || !o.HasText(cell) && r.Faults[i] == "" {
			continue
		}
		s.filled[i]++
		width = i + 1
		if i < judgedColumns && len(s.values[i]) < grid.SampleRows && r.Faults[i] == "" {
			s.values[i] = append(s.values[i], o.Card(cell))
		}
	}
	return width
}

// mostlyFilled returns the columns that have text in most rows. In a table with many gaps it
// returns the two fullest. It returns none unless two columns have text.
func (s *shape) mostlyFilled() (columns []int) {
	counts := slices.Sorted(slices.Values(s.filled))
	if len(counts) < 2 || counts[len(counts)-2] == 0 {
		return nil
	}
	enough := min(counts[len(counts)-2], s.rows/2+1)
	for i, n := range s.filled {
		if n >= enough {
			columns = append(columns, i)
		}
	}
	return columns
}
