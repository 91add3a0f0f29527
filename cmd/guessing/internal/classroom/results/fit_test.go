package results

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestNoTextIsCutOff(t *testing.T) {
	s := sheet{columns: []column{{"Name", 10, asText}, {"Pupils who missed it", 10, asNumber}}}
	s.rows = [][]excelize.Cell{{text("das Auto, -s; der Wagen, -"), number(1)}}
	if widths := s.widths(); widths[0] < 26 || widths[1] < 20 || linesOf(s.rows[0], widths) != 1 {
		t.Errorf("the widths are %v", widths)
	}
	s.rows[0][0] = text(strings.Repeat("語", 50))
	if lines := linesOf(s.rows[0], s.widths()); lines != 3 {
		t.Errorf("a long text has %d lines", lines)
	}
}
