// Package settings keeps what the program remembers about the people at this computer, except for
// their answers. If its file cannot be read or written, the games play without it.
package settings

import (
	"os"
	"path/filepath"
	"sync"
)

// settings are the content of the file.
type settings struct {
	Version    int    `json:"version"`
	Zoom       int    `json:"zoom,omitempty"`       // in percent
	Network    string `json:"network,omitempty"`    // the name of the network that the tablets are on
	HidesNames bool   `json:"hidesNames,omitempty"` // whether a teacher's screen leaves the pupils out
	// Learners has an entry with no name for the first learner, once there is something to keep.
	Learners []learner `json:"learners,omitempty"`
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
	current settings
}

// Open reads the file at path. A file that is missing or damaged reads as empty.
func Open(path string) *Store {
	current, _ := read(path)
	return &Store{path: path, current: current}
}

// Network returns the name of the network that was chosen for tablets, or "".
func (s *Store) Network() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.Network
}

// SetNetwork remembers the name of the tablets' network.
func (s *Store) SetNetwork(name string) { s.change(func(to *settings) { to.Network = name }) }

// HidesNames reports whether a teacher has hidden the pupils' names.
func (s *Store) HidesNames() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.HidesNames
}

// SetHidesNames remembers whether the pupils' names are hidden.
func (s *Store) SetHidesNames(hidden bool) { s.change(func(to *settings) { to.HidesNames = hidden }) }

// Zoom returns the window's zoom in percent, or 0 if none was set.
func (s *Store) Zoom() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.Zoom
}

// SetZoom remembers the window's zoom.
func (s *Store) SetZoom(percent int) { s.change(func(to *settings) { to.Zoom = percent }) }

// change makes an edit in memory, and the same edit in the file.
func (s *Store) change(edit func(*settings)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit(&s.current)
	if s.path != "" {
		_ = update(s.path, edit) // if that fails, the change lasts as long as the program
	}
}
