package deck

import "fmt"

// pairs turns the rows below the header into pairs.
func (t table) pairs(l layout, log *noteLog) []Pair {
	room := min(l.rows, 1<<20) // they may all be repeats
	pairs, seen := make([]Pair, 0, room), make(map[Pair]struct{}, room)
	unread := fmt.Sprintf("only columns %d and %d were read; --columns picks others", l.question+1, l.answer+1)
	for r := range t.rows {
		if r.line <= l.headerLine {
			continue
		}
		pair := t.pair(r, l)
		switch {
		case l.rejoin && r.prose:
			pair.Answer = t.clean(r.afterFirst)
			log.add(r.line, "more than one separator, so all after the first is the answer")
		case t.hasUnread(r, l):
			log.add(r.line, unread)
		}
		if r.swallows {
			log.add(r.line, "a quote runs on over the lines below, which were read as one row")
		}

		switch {
		case pair.Question == "" || pair.Answer == "":
			log.add(r.line, "left out, as one side has no text")
		case pair == l.header:
			log.add(r.line, "left out, as it repeats the header")
		default:
			if seen[pair] = struct{}{}; len(seen) > len(pairs) {
				pairs = append(pairs, pair)
			} else {
				log.add(r.line, "left out, as it repeats an earlier pair")
			}
		}
	}
	return pairs
}

func (t table) pair(r row, l layout) Pair {
	return Pair{t.clean(r.cell(l.question)), t.clean(r.cell(l.answer))}
}

// hasUnread reports whether r has text that nobody has said to pass over.
func (t table) hasUnread(r row, l layout) bool {
	for i := l.accounted; i < len(r.cells); i++ {
		if i != l.question && i != l.answer && t.isField(r, i) {
			return true
		}
	}
	return false
}
