package settings

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/draft"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/names"
)

// RecordPath returns the path of a learner's learning record. The file need not exist yet.
//
// A record is named after the key of the learner's name. Earlier releases named it
// after the name in small letters, which gave Νίκος two records, and İlker the one
// of Ilker. Such a record stays in use where it is plainly one learner's. Otherwise
// the learner gets a copy of all that may be theirs, and the old files are left alone.
func (s *Store) RecordPath(learner string) (string, error) {
	first, err := Path("learning.txt")
	if learner == "" || err != nil {
		return first, err
	}
	folder := filepath.Dir(first)
	own := recordNamedAfter(folder, "key:"+names.Key(learner))
	if _, err := os.Stat(own); err == nil {
		return own, nil
	}
	old := s.oldRecords(folder, learner)
	switch {
	case len(old) == 0:
		return own, nil
	case len(old) == 1 && !strings.Contains(learner, "İ"):
		return old[0], nil
	}
	if draft.Replace(own, func(w io.Writer) error { return join(w, old) }) == nil {
		return own, nil
	}
	return old[len(old)-1], nil // where nothing can be written, the latest can still be read
}

// recordNamedAfter returns a path in folder. A name is only text, so it is no part of the path.
func recordNamedAfter(folder, name string) string {
	sum := sha256.Sum256([]byte(name))
	return filepath.Join(folder, fmt.Sprintf("learning-%x.txt", sum[:8]))
}

// oldRecords returns the records that earlier releases may have kept for a
// learner, with the one that was used last at the end.
func (s *Store) oldRecords(folder, name string) []string {
	changed := map[string]time.Time{}
	var paths []string
	for _, spelling := range s.oldSpellings(name) {
		path := recordNamedAfter(folder, strings.ToLower(spelling))
		if info, err := os.Stat(path); err == nil && !slices.Contains(paths, path) {
			paths = append(paths, path)
			changed[path] = info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return changed[a].Compare(changed[b]) })
	return paths
}

// oldSpellings returns the ways in which a learner may have given their name to an
// earlier release. A newcomer has none if their small letters are another learner's.
func (s *Store) oldSpellings(name string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.current.find(name).OldNames
	small := strings.ToLower(name)
	for _, other := range s.current.Learners {
		if known == nil && slices.ContainsFunc(other.OldNames, func(old string) bool { return strings.ToLower(old) == small }) {
			return nil
		}
	}
	withFinalSigma := cases.Lower(language.Greek).String(name)
	return append([]string{name, names.Key(name), withFinalSigma}, known...)
}

// join writes records one after the other. A record's reader passes over the later headers.
func join(w io.Writer, paths []string) error {
	for _, path := range paths {
		record, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if _, err := w.Write(append(record, '\n')); err != nil {
			return err
		}
	}
	return nil
}
