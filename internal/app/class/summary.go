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
	Pupils, Removed []Progress // by name, so that no one is ranked
	Words           []Word     // the hardest first. Removed pupils do not count.
	// Changed is closed once the Summary is out of date.
	Changed <-chan struct{}
}

// Progress is how far a pupil is.
type Progress struct {
	*Pupil
	Games, Won int // of the games that were played to their end
	Met        int // words
	Missed     []string
}

// A Word is a pair, with how many pupils have met it, and how many of those have missed it.
type Word struct {
	deck.Pair
	Met, Missed int
}

// Summary returns how c stands now.
func (c *Class) Summary() *Summary {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.summary == nil {
		c.changed = make(chan struct{})
		c.summary = c.summarize()
	}
	return c.summary
}

func (c *Class) summarize() *Summary {
	s := &Summary{Changed: c.changed}
	for _, pair := range c.words {
		s.Words = append(s.Words, Word{Pair: pair})
	}
	for _, p := range c.pupils {
		if p.removed {
			s.Removed = append(s.Removed, p.progress(slices.Clone(s.Words)))
		} else {
			s.Pupils = append(s.Pupils, p.progress(s.Words))
		}
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(s.Pupils, func(a, b Progress) int { return alphabet.CompareString(a.name, b.name) })
	s.Words = slices.DeleteFunc(s.Words, func(w Word) bool { return w.Met == 0 })
	slices.SortStableFunc(s.Words, func(a, b Word) int { return cmp.Or(b.Missed-a.Missed, a.Met-b.Met) })
	return s
}

// progress also counts p in words, which are those of the class.
func (p *Pupil) progress(words []Word) Progress {
	progress := Progress{Pupil: p, Games: p.games, Won: p.won}
	for i, mark := range p.marks {
		if mark != notMet {
			progress.Met++
			words[i].Met++
		}
		if mark == missed {
			progress.Missed = append(progress.Missed, words[i].Question)
			words[i].Missed++
		}
	}
	return progress
}
