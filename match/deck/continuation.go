package deck

import "strings"

// A continuation says how a list takes lines that have no tab. Quizlet quotes
// nothing, so an answer of several lines simply runs on.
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
	rows := sample(t.head().rows)
	for i, r := range rows {
		if r.quoted > 0 && strings.Contains(strings.Join(r.cells, ""), "\n") {
			return never // this program quotes its line breaks
		}
		if len(r.cells) == 2 {
			pairs++
			if i+1 < len(rows) && len(rows[i+1].cells) == 1 && !rows[i+1].afterGap {
				followed++
			}
		}
	}
	if followed >= 2 && 3*followed > 2*pairs {
		return often
	}
	return sometimes
}

// join adds to the answer of r, which s has just scanned, the lines that continue it.
func (c continuation) join(s *scanner, r *row) {
	if c == never || len(r.cells) != 2 || !filled(r.cells[1]) {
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
		r.cells[1] += "\n" + from[:len(from)-len(s.rest)]
		r.continued = line
	}
}

func isUntabbed(line string) bool { return !strings.Contains(line, "\t") && filled(line) }

var (
	remark = lazyPattern(`^\s*(#|//|--|==|\*\*|\x60{3})|^\s*(?i:unit|lesson|chapter|week|part|lektion|kapitel|section) \d`)
	// standsByItself is a heading of a few words, or one word that lacks its answer.
	standsByItself = lazyPattern(`^\s*(\p{Lu}[^\s,.;!?]*( [^\s,.;!?]+){0,3}|[\pL\pN-]+|.*:)\s*$`)
)
