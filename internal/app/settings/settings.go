// Package settings keeps what the program remembers about a person, but for
// their learning. No fault of its file stops a game.
package settings

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

const (
	version    = 1
	mostRecent = 5
)

// Settings are the content of the file.
type Settings struct {
	Version  int            `json:"version"`
	Recent   []List         `json:"recent,omitempty"`   // the latest first
	Zoom     int            `json:"zoom,omitempty"`     // in percent
	Best     map[string]int `json:"best,omitempty"`     // the score for each range
	Learners []string       `json:"learners,omitempty"` // besides the first
	Network  string         `json:"network,omitempty"`  // that the tablets are on
}

// A List is a file that was opened, and how it was set up.
type List struct {
	Path      string   `json:"path"`
	Sheet     string   `json:"sheet,omitempty"`
	Separator string   `json:"separator,omitempty"`
	Encoding  string   `json:"encoding,omitempty"`
	Columns   [2]int   `json:"columns,omitzero"`
	Header    bool     `json:"header,omitempty"`
	NoHeader  bool     `json:"noHeader,omitempty"`
	HTML      bool     `json:"html,omitempty"`
	NoHTML    bool     `json:"noHTML,omitempty"`
	Reverse   bool     `json:"reverse,omitempty"`
	Pairs     int      `json:"pairs,omitempty"`
	Units     []string `json:"units,omitempty"`
}

// Path returns the place of one of the program's files.
func Path(name string) (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(folder, "guessing", name), nil
}

// A Store is the settings, and their file. The zero Store has no file. It is safe
// for concurrent use.
type Store struct {
	path    string
	mu      sync.Mutex
	current Settings
}

// Open reads the file at path. One that is missing or damaged reads as empty.
func Open(path string) *Store {
	current, _ := read(path)
	return &Store{path: path, current: current}
}

// get returns a copy that shares nothing with s.
func (s *Store) get() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	copied := s.current
	copied.Recent, copied.Best = slices.Clone(copied.Recent), maps.Clone(copied.Best)
	copied.Learners = slices.Clone(copied.Learners)
	return copied
}

// Recent returns the lists that were opened last and are still there.
func (s *Store) Recent() []List {
	recent := slices.DeleteFunc(s.get().Recent, func(l List) bool {
		_, err := os.Stat(l.Path)
		return err != nil
	})
	return recent[:min(len(recent), mostRecent)]
}

// AddRecent puts a list first among the recent ones.
func (s *Store) AddRecent(list List) {
	s.change(func(to *Settings) {
		others := slices.DeleteFunc(to.Recent, func(l List) bool { return l.Path == list.Path })
		to.Recent = append([]List{list}, others[:min(len(others), mostRecent-1)]...)
	})
}

// Learners returns the names of those besides the first.
func (s *Store) Learners() []string { return s.get().Learners }

// AddLearner returns name as it is known, which may be in another letter case.
func (s *Store) AddLearner(name string) string {
	isSame := func(known string) bool { return strings.EqualFold(known, name) }
	if known := s.Learners(); slices.ContainsFunc(known, isSame) {
		return known[slices.IndexFunc(known, isSame)]
	}
	s.change(func(to *Settings) { to.Learners = append(slices.DeleteFunc(to.Learners, isSame), name) })
	return name
}

// Network returns the name of the one that was chosen for tablets, or "".
func (s *Store) Network() string { return s.get().Network }

// SetNetwork remembers that name.
func (s *Store) SetNetwork(name string) { s.change(func(to *Settings) { to.Network = name }) }

// Zoom returns a percentage, or 0 if none was set.
func (s *Store) Zoom() int { return s.get().Zoom }

// SetZoom remembers a percentage.
func (s *Store) SetZoom(percent int) { s.change(func(to *Settings) { to.Zoom = percent }) }

// Best returns the best score for a range, or 0.
func (s *Store) Best(lo, hi int) int { return min(max(s.get().Best[rangeKey(lo, hi)], 0), 100) }

// AddScore keeps a score if it is the best for its range.
func (s *Store) AddScore(lo, hi, score int) {
	if score <= s.Best(lo, hi) {
		return
	}
	s.change(func(to *Settings) {
		if to.Best == nil {
			to.Best = map[string]int{}
		}
		to.Best[rangeKey(lo, hi)] = max(to.Best[rangeKey(lo, hi)], score)
	})
}

func rangeKey(lo, hi int) string { return fmt.Sprint(lo, " to ", hi) }

func (s *Store) change(edit func(*Settings)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit(&s.current)
	if s.path != "" {
		_ = update(s.path, edit) // the change then lasts as long as the program
	}
}
