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

	"github.com/guessing/guessing/cmd/guessing/internal/draft"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
)

// RecordPath returns the path of a learner's learning record. The file need not exist yet.
//
// A record is named after [names.Key] of the learner's name. Earlier releases named it after the
// name in small letters. That gave Νίκος two records, and gave İlker the record of Ilker. An old
// record stays in use if it plainly belongs to one learner. Otherwise the learner gets a new record
// with a copy of every old record that may be theirs, and the old files are left alone.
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

// recordNamedAfter returns the path of a record in folder. The file is named after a hash, so that
// no character of the name can affect the path.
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

// oldSpellings returns the ways in which a learner may have given their name to an earlier release.
// It returns none for a new learner whose name, in small letters, is the old name of another
// learner.
func (s *Store) oldSpellings(name string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.current.find(name).OldNames
	small := strings.ToLower(name)
	for _, other := range s.current.Learners {
		isSame := func(old string) bool { return strings.ToLower(old) == small }
		if known == nil && slices.ContainsFunc(other.OldNames, isSame) {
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
