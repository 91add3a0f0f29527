package deck

import "slices"

// Bounds on what a survey keeps, whatever the file.
const (
	judgedColumns = 32  // whose values are looked at
	mostTypes     = 500 // further note types share one layout
)

// A survey tells what the rows below the header hold.
type survey struct {
	rows, width int
	hasClozes   bool
	byType      map[string]*shape
}

// A shape is the survey of the rows of one note type, but for its clozes.
type shape struct {
	rows        int
	filled      []int      // for each column, the rows that have text in it
	values      [][]string // for each judged column, a sample of that text
	hasTwoCells bool       // some row does: a spreadsheet would have padded it
	hasProse    bool
}

func (t table) survey(headerLine int) (survey, error) {
	s := survey{byType: map[string]*shape{"": {}}}
	for r := range t.rows {
		if r.line <= headerLine {
			continue
		}
		s.rows++
		switch {
		case s.rows > maxRows:
			return s, refusal(TooBig, "2,000,000 rows")
		case r.remark:
		case t.clozeField(r) != "":
			s.hasClozes = true
		default:
			s.width = max(s.width, s.shapeOf(r.noteType).add(t, r))
		}
	}
	return s, nil
}

func (s *survey) shapeOf(noteType string) *shape {
	if known := s.byType[noteType]; known != nil {
		return known
	}
	if len(s.byType) == mostTypes {
		return s.byType[""]
	}
	s.byType[noteType] = new(shape)
	return s.byType[noteType]
}

// add counts r, and returns its last column that has text, counted from 1.
func (s *shape) add(t table, r *row) (width int) {
	s.rows++
	s.hasTwoCells = s.hasTwoCells || len(r.cells) == 2
	s.hasProse = s.hasProse || r.prose
	for i, cell := range r.cells {
		if i == len(s.filled) {
			s.filled = append(s.filled, 0)
		}
		if i == len(s.values) && i < judgedColumns {
			s.values = append(s.values, nil)
		}
		if !t.isField(r, i) {
			continue
		}
		s.filled[i]++
		width = i + 1
		if i < judgedColumns && len(s.values[i]) < sampleRows {
			s.values[i] = append(s.values[i], t.card(cell))
		}
	}
	return width
}

// mostlyFilled returns the columns that are or, in a table with many gaps, the
// two fullest. It returns none unless two have text.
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
