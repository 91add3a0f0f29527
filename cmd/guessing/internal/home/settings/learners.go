package settings

import (
	"fmt"
	"os"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/names"
)

const mostRecent = 5

// A learner is what is remembered about one person. The first learner's name is "".
type learner struct {
	Name   string         `json:"name"`
	Recent []List         `json:"recent,omitempty"` // the latest first
	Best   map[string]int `json:"best,omitempty"`   // the best score for each game and range
	// OldNames has the spellings of the name in version 1 of the settings. The learner's old
	// records are named after them.
	OldNames []string `json:"oldNames,omitempty"`
}

// A List is a file that was opened, and how it was set up.
type List struct {
	Path          string   `json:"path"`
	Sheet         string   `json:"sheet,omitempty"`
	Separator     string   `json:"separator,omitempty"`
	Encoding      string   `json:"encoding,omitempty"`
	Columns       [2]int   `json:"columns,omitzero"`
	Header        bool     `json:"header,omitempty"`
	NoHeader      bool     `json:"noHeader,omitempty"`
	HTML          bool     `json:"html,omitempty"`
	NoHTML        bool     `json:"noHTML,omitempty"`
	Reverse       bool     `json:"reverse,omitempty"`
	Pairs         int      `json:"pairs,omitempty"`
	Units         []string `json:"units,omitempty"`
	Whole         bool     `json:"whole,omitempty"`
	IgnoreAccents bool     `json:"ignoreAccents,omitempty"`
}

// indexOf returns the index of the learner with this name, or -1.
func (s *settings) indexOf(name string) int {
	key := names.Key(name)
	return slices.IndexFunc(s.Learners, func(l learner) bool { return names.Key(l.Name) == key })
}

// find returns the learner with this name. For an unknown name it returns a learner with no lists
// or scores.
func (s *settings) find(name string) learner {
	if i := s.indexOf(name); i >= 0 {
		return s.Learners[i]
	}
	return learner{Name: name}
}

// findOrAdd returns the learner with this name, to be changed.
func (s *settings) findOrAdd(name string) *learner {
	if s.indexOf(name) < 0 {
		s.Learners = append(s.Learners, learner{Name: name})
	}
	return &s.Learners[s.indexOf(name)]
}

// Learners returns the names of the learners besides the first.
func (s *Store) Learners() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []string
	for _, l := range s.current.Learners {
		if l.Name != "" {
			all = append(all, l.Name)
		}
	}
	return all
}

// AddLearner adds a learner, unless one has this name already. It returns the name as the settings
// spell it, which may be in another letter case.
func (s *Store) AddLearner(name string) string {
	s.change(func(to *settings) { to.findOrAdd(name) })
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.find(name).Name
}

// RemoveLearner forgets a learner's name, lists and scores. The learning record stays.
func (s *Store) RemoveLearner(name string) {
	s.change(func(to *settings) {
		if i := to.indexOf(name); i >= 0 {
			to.Learners = slices.Delete(to.Learners, i, i+1)
		}
	})
}

// Recent returns the lists that a learner opened last, and that are still there.
func (s *Store) Recent(learner string) []List {
	s.mu.Lock()
	recent := slices.Clone(s.current.find(learner).Recent)
	s.mu.Unlock()
	recent = slices.DeleteFunc(recent, func(l List) bool {
		_, err := os.Stat(l.Path)
		return err != nil
	})
	return recent[:min(len(recent), mostRecent)]
}

// AddRecent puts a list first among a learner's recent ones.
func (s *Store) AddRecent(learner string, list List) {
	s.change(func(to *settings) {
		l := to.findOrAdd(learner)
		others := slices.DeleteFunc(l.Recent, func(other List) bool { return other.Path == list.Path })
		l.Recent = append([]List{list}, others[:min(len(others), mostRecent-1)]...)
	})
}

// A Contest is a number game on one range. Each has a best score of its own.
type Contest struct {
	Game   string
	Lo, Hi int
}

func (c Contest) key() string { return fmt.Sprintf("%s, %d to %d", c.Game, c.Lo, c.Hi) }

// Best returns a learner's best score, or 0.
func (s *Store) Best(learner string, c Contest) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return min(max(s.current.find(learner).Best[c.key()], 0), 100)
}

// AddScore keeps a score if it is the learner's best.
func (s *Store) AddScore(learner string, c Contest, score int) {
	if score <= s.Best(learner, c) {
		return
	}
	s.change(func(to *settings) {
		l := to.findOrAdd(learner)
		if l.Best == nil {
			l.Best = map[string]int{}
		}
		l.Best[c.key()] = max(l.Best[c.key()], score)
	})
}
