package class

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
)

// A Summary is how a class stands. It is shared, and must not be changed.
type Summary struct {
	Pupils []Progress // sorted by name, so that no one is ranked

	test      *Test
	practised []Word
}

// Progress is how far a pupil is.
type Progress struct {
	Name       string
	IsAway     bool     // whether the pupil has been signed out
	Games, Won int      // how many games were played to their end, and won
	Met        int      // how many words were answered in practice
	Missed     []string // the questions of the words that were missed in practice
	Paper      Paper    // what the pupil has written in a test
	Answers    int      // how many answers the paper has, or the games that have ended

	pupil *pupil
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
	s := &Summary{test: c.test}
	for _, pair := range c.words {
		s.practised = append(s.practised, Word{Pair: pair})
	}
	for _, p := range c.pupils {
		progress := Progress{
			Name: p.name, IsAway: p.seat == nil, Games: p.games, Won: p.won,
			Paper: p.paper, Answers: p.guesses + p.paper.Answered(), pupil: p,
		}
		for i, mark := range p.marks {
			if mark != notMet {
				s.practised[i].Met++
				progress.Met++
			}
			if mark == missed {
				s.practised[i].Missed++
				progress.Missed = append(progress.Missed, c.words[i].Question)
			}
		}
		s.Pupils = append(s.Pupils, progress)
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(s.Pupils, func(a, b Progress) int { return alphabet.CompareString(a.Name, b.Name) })
	return s
}

// Words returns the words that the class has met, the hardest first.
func (s *Summary) Words() []Word {
	all := slices.Clone(s.practised)
	if s.test != nil {
		all = s.testedWords()
	}
	all = slices.DeleteFunc(all, func(w Word) bool { return w.Met == 0 })
	slices.SortStableFunc(all, func(a, b Word) int { return cmp.Or(b.Missed-a.Missed, a.Met-b.Met) })
	return all
}

func (s *Summary) testedWords() []Word {
	all := make([]Word, len(s.test.Questions))
	for i, question := range s.test.Questions {
		all[i].Pair = question.Pair()
	}
	for _, p := range s.Pupils {
		for _, i := range p.Paper.tried() {
			all[i].Met++
			if s.test.Grade(i, p.Paper.Answers[i]) != typed.Right {
				all[i].Missed++
			}
		}
	}
	return all
}

// Pupil returns the progress of the pupil with this name, in any letter case.
func (s *Summary) Pupil(name string) (Progress, bool) {
	key := keyOf(name)
	for _, p := range s.Pupils {
		if keyOf(p.Name) == key {
			return p, true
		}
	}
	return Progress{}, false
}

// HandedIn returns how many pupils have handed in their test.
func (s *Summary) HandedIn() int {
	n := 0
	for _, p := range s.Pupils {
		if p.Paper.IsHandedIn {
			n++
		}
	}
	return n
}

// IsEmpty reports whether the class has no pupil.
func (s *Summary) IsEmpty() bool { return len(s.Pupils) == 0 }
