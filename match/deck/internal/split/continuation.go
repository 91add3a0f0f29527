package split

import (
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// A continuation says whether a line with no tab continues the answer above it. Quizlet's export
// has no quotes, so an answer of several lines simply runs on.
type continuation int

const (
	never     continuation = iota
	sometimes              // such lines are rare here, and may well be headings
	often
)

func (t text) findContinuation() continuation {
	if t.anki || t.separator.text != "\t" {
		return never
	}
	var pairs, followed int
	rows := grid.Sample(t.head().rows)
	for i, r := range rows {
		if r.Quoted > 0 && strings.Contains(strings.Join(r.Cells, ""), "\n") {
			return never // this program quotes its line breaks
		}
		if len(r.Cells) == 2 {
			pairs++
			if i+1 < len(rows) && len(rows[i+1].Cells) == 1 && !rows[i+1].AfterGap {
				followed++
			}
		}
	}
	const leastFollowed = 67 // a percentage of the pairs
	if followed >= 2 && rule.AtLeast(leastFollowed, followed, pairs) {
		return often
	}
	return sometimes
}

// join adds to the answer of r, which s has just scanned, the lines that continue it.
func (c continuation) join(s *scanner, r *grid.Row) {
	if c == never || len(r.Cells) != 2 || !chars.Filled(r.Cells[1]) {
		return
	}
	from, line := s.rest, s.line
	for {
		next, below, _ := strings.Cut(s.rest, "\n")
		if !isUntabbed(next) || remark().MatchString(next) {
			break
		}
		alone := s.line == line && !isUntabbed(below[:lineLength(below)])
		if c == sometimes && alone && standsByItself().MatchString(next) {
			break
		}
		s.skipLine()
	}
	if s.line > line {
		r.Cells[1] += "\n" + from[:len(from)-len(s.rest)]
		r.Continued = line
	}
}

func isUntabbed(line string) bool { return !strings.Contains(line, "\t") && chars.Filled(line) }

var (
	remark = rule.LazyPattern(`^\s*(#|//|--|==|\*\*|\x60{3})` +
		`|^\s*(?i:unit|lesson|chapter|week|part|lektion|kapitel|section) \d`)
	// standsByItself reports whether a line is a heading of a few words, or one word that lacks
	// its answer.
	standsByItself = rule.LazyPattern(`^\s*(\p{Lu}[^\s,.;!?]*( [^\s,.;!?]+){0,3}|[\pL\pN-]+|.*:)\s*$`)
)
