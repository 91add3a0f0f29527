package setup

import (
	"errors"
	"fmt"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/match/learn"
)

// ErrUnsaved is matched by an error that tells of lost work.
var ErrUnsaved = errors.New("not saved")

// RecordFile returns the learning record of p's learner, or the one that p names.
func (p Plan) RecordFile(store *settings.Store) (learn.File, error) {
	if p.Record != "" {
		return learn.File(p.Record), nil
	}
	path, err := store.RecordPath(p.Learner)
	if err != nil {
		return "", fmt.Errorf("there is no folder for the learning record (%w): name a file with --progress", err)
	}
	return learn.File(path), nil
}

// Lessons holds on to each lesson until all of its answers are in the record.
// The zero value is ready to use.
type Lessons struct{ open []*learn.Lesson }

// Open reads the learner's record, and returns a lesson of p's list.
func (ls *Lessons) Open(p Plan, store *settings.Store) (*learn.Lesson, error) {
	record, err := p.RecordFile(store)
	if err != nil {
		return nil, err
	}
	lesson, err := p.Lesson(record)
	if err != nil {
		return nil, err
	}
	ls.open = append(ls.open, lesson)
	return lesson, nil
}

// Err returns why answers are not reaching the record, or nil.
func (ls *Lessons) Err() error {
	for _, lesson := range ls.open {
		if err := lesson.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Save tries again to save, and lets go of each lesson that has nothing left to
// save. Call it only while no lesson is being played.
func (ls *Lessons) Save() {
	ls.open = slices.DeleteFunc(ls.open, func(l *learn.Lesson) bool { return l.Save() == nil })
}

// Close makes the last try to save. Its error matches [ErrUnsaved].
func (ls *Lessons) Close() error {
	ls.Save()
	if err := ls.Err(); err != nil {
		return fmt.Errorf("some answers were %w: %w", ErrUnsaved, err)
	}
	return nil
}
