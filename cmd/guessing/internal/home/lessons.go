package home

import (
	"fmt"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match/learn"
)

// OpenLesson reads the record that p names, or else its learner's own, and returns a lesson of p's list.
func OpenLesson(p setup.Plan, store *settings.Store) (*learn.Lesson, error) {
	record, err := recordOf(p, store)
	if err != nil {
		return nil, err
	}
	return p.Lesson(record)
}

func recordOf(p setup.Plan, store *settings.Store) (learn.File, error) {
	if p.Record != "" {
		return learn.File(p.Record), nil
	}
	if isFirstLearner(p.Learner, store) {
		p.Learner = ""
	}
	path, err := store.RecordPath(p.Learner)
	if err != nil {
		return "", fmt.Errorf("there is no folder for the learning record (%w): name a file with --progress", err)
	}
	return learn.File(path), nil
}

// lessons are held on to until all of their answers are in the record.
type lessons []*learn.Lesson

// err returns why answers are not reaching the record, or nil.
func (all lessons) err() error {
	for _, lesson := range all {
		if err := lesson.Err(); err != nil {
			return err
		}
	}
	return nil
}

// save tries again to save, and lets go of each lesson that has nothing left to
// save. Call it only while no lesson is being played.
func (all *lessons) save() {
	*all = slices.DeleteFunc(*all, func(l *learn.Lesson) bool { return l.Save() == nil })
}
