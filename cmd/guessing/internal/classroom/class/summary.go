package class

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/guessing/guessing/match/deck"
)

// A Summary is how a class stands. It is shared, and must not be changed.
type Summary struct {
	Pupils  []Progress // sorted by name, so that no one is ranked
	Removed []Progress
	Words   []Word // the hardest first; removed pupils do not count
}

// Progress is how far a pupil is.
type Progress struct {
	Name       string
	Games, Won int      // how many games were played to their end, and won
	Met        int      // how many words were answered
	Missed     []string // the questions of the words that were missed

	Answers  []Answer // in a test, what the pupil has written
	HandedIn bool
}

// A Word is a pair, with how many pupils have met it, and how many of those have missed it.
type Word struct {
	deck.Pair
	Met, Missed int
}

// Summary returns how c stands now. It returns the same Summary until something changes.
func (c *Class) Summary() *Summary {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.summary == nil {
		c.summary = c.summarize()
	}
	return c.summary
}

func (c *Class) summarize() *Summary {
	s := new(Summary)
	for _, pair := range c.words {
		s.Words = append(s.Words, Word{Pair: pair})
	}
	for _, p := range c.pupils {
		if p.seat == nil {
			s.Removed = append(s.Removed, c.progressOf(p))
			continue
		}
		s.Pupils = append(s.Pupils, c.progressOf(p))
		for i, mark := range p.marks {
			if mark != notMet {
				s.Words[i].Met++
			}
			if mark == missed {
				s.Words[i].Missed++
			}
		}
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(s.Pupils, func(a, b Progress) int { return alphabet.CompareString(a.Name, b.Name) })
	s.Words = slices.DeleteFunc(s.Words, func(w Word) bool { return w.Met == 0 })
	slices.SortStableFunc(s.Words, func(a, b Word) int { return cmp.Or(b.Missed-a.Missed, a.Met-b.Met) })
	return s
}

func (c *Class) progressOf(p *pupil) Progress {
	progress := Progress{Name: p.name, Games: p.games, Won: p.won, Met: p.wordsMet(), Answers: slices.Clone(p.paper.answers), HandedIn: p.paper.isHandedIn()}
	for i, mark := range p.marks {
		if mark == missed {
			progress.Missed = append(progress.Missed, c.words[i].Question)
		}
	}
	return progress
}

// IsEmpty reports whether no one has joined.
func (s *Summary) IsEmpty() bool { return len(s.Pupils)+len(s.Removed) == 0 }
