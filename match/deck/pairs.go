package deck

import (
	"hash/maphash"
)

// collect puts the pairs of the rows below the header on p.
func (t table) collect(p *pile, header *row, layouts layouts) error {
	for r := range t.rows {
		if r.line <= header.line {
			continue
		}
		if r.swallows {
			p.log.add(r.line, RunOnQuote)
		}
		if r.continued > 0 {
			p.log.add(r.continued, Continued)
		}
		if r.remark {
			p.log.add(r.line, Heading)
		} else if field := t.clozeField(r); field != "" {
			t.collectClozes(p, r, field)
		} else {
			t.collectPair(p, r, layouts.of(r))
		}
		if p.err != nil {
			return p.err
		}
	}
	return nil
}

func (t table) collectPair(p *pile, r *row, l *layout) {
	question, answer := r.cell(l.question), r.cell(l.answer)
	switch {
	case l.rejoin && r.prose:
		answer = r.afterFirst
		p.log.add(r.line, ExtraSeparator)
	case t.hasUnread(r, l):
		p.log.addChoice(r.line, UnreadColumns, l.name)
	}

	pair := Pair{t.card(question), t.card(answer)}
	switch {
	case len(r.cells) == 1 && !r.padded:
		p.log.add(r.line, Unsplit)
	case pair.Question == "" && hasMedia(question), pair.Answer == "" && hasMedia(answer):
		p.log.add(r.line, MediaOnly)
	case pair.Question == "" || pair.Answer == "":
		p.log.add(r.line, BlankSide)
	case pair == l.header:
		p.log.add(r.line, RepeatedHeader)
	default:
		if p.columns == [2]int{} {
			p.columns = [2]int{l.question + 1, l.answer + 1}
		}
		p.add(r.line, pair)
	}
}

// hasUnread reports whether r has text that nobody has said to pass over.
func (t table) hasUnread(r *row, l *layout) bool {
	for i := l.accounted; i < len(r.cells); i++ {
		if i != l.question && i != l.answer && t.isField(r, i) {
			return true
		}
	}
	return false
}

// A pile gathers pairs, each once, up to the limits.
type pile struct {
	pairs   []Pair
	columns [2]int // of the first pair that came from two
	log     *noteLog
	err     *Error // the limit that was passed

	seed     maphash.Seed
	byHash   map[uint64]int32 // into pairs; a third of the size of a set of pairs
	expanded int              // the bytes of clozes that were made into pairs
}

func newPile(rows int, log *noteLog) *pile {
	room := min(rows, 1<<20) // they may all be repeats
	return &pile{pairs: make([]Pair, 0, room), log: log, seed: maphash.MakeSeed(), byHash: make(map[uint64]int32, room)}
}

func (p *pile) add(line int, pair Pair) {
	hash := maphash.Comparable(p.seed, pair)
	i, seen := p.byHash[hash]
	switch {
	case max(len(pair.Question), len(pair.Answer)) > maxCard:
		p.refuse(line, "1 MiB in one card")
	case seen && p.pairs[i] == pair:
		p.log.add(line, Repeat)
	case len(p.pairs) == maxRows:
		p.refuse(line, "2,000,000 pairs")
	default:
		p.byHash[hash] = int32(len(p.pairs))
		p.pairs = append(p.pairs, pair)
	}
}

func (p *pile) refuse(line int, limit string) {
	p.err = &Error{Note: Note{Kind: TooBig, Lines: []int{line}, Chosen: limit, unit: p.log.unit}}
}
