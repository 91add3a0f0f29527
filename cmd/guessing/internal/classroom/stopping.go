package classroom

import (
	"sync"
	"sync/atomic"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// AskToStop asks the teacher whether to end the lesson, and calls stop if they say so.
// Every way out of a lesson leads through this question.
func (l *Lesson) AskToStop(stop func()) {
	atStake := l.papersAtStake()
	if atStake != nil {
		atStake = append(atStake, words.NotYetCorrected)
	}
	l.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: words.AskStop},
		Lines:   atStake,
		Actions: []view.Action{l.stage.Closing(words.StopAnyway, stop), l.stage.Closing(words.KeepGoing)},
	})
}

// Stop ends everyone's game without asking, saves the results, and calls [Options.Stopped].
func (l *Lesson) Stop() {
	l.end()
	<-l.ended
	l.options.Stopped(l)
}

// Close ends the lesson if it still runs, and tries for the last time to save. It returns why
// results are lost, or nil.
func (l *Lesson) Close() error {
	l.end()
	<-l.ended
	return l.closeResults()
}

func (l *Lesson) closeResults() error {
	if l.keeper == nil {
		return nil
	}
	return l.keeper.Close()
}

func (l *Lesson) endClass() {
	if l.class != nil {
		l.class.End()
	}
	if l.keeper != nil {
		l.keeper.Finish()
	}
}

// Err returns why the results are not all written, or nil.
func (l *Lesson) Err() error {
	if l.keeper == nil {
		return nil
	}
	return l.keeper.Err()
}

// Results returns the file for the teacher to open, or "" if the lesson has no results.
func (l *Lesson) Results() string {
	if l.keeper == nil || l.class.Summary().IsEmpty() {
		return ""
	}
	return l.keeper.Path()
}

// Moves returns a line for each results file that had to be continued in another file. The line
// says where, and why.
func (l *Lesson) Moves() []string {
	if l.keeper == nil {
		return nil
	}
	var lines []string
	for _, move := range l.keeper.Moves() {
		lines = append(lines, words.ResultsMoved(move.From, move.To, move.Why))
	}
	return lines
}

// Saving tracks a program's lessons until each has ended and has tried to save its results. The
// zero value is ready to use, and is safe for concurrent use.
type Saving struct {
	running sync.WaitGroup
	unsaved atomic.Pointer[Lesson] // the last lesson that could not save at its end
}

// Wait returns once no lesson is running. It returns why results are still unsaved, or nil.
func (s *Saving) Wait() error {
	s.running.Wait()
	if l := s.unsaved.Load(); l != nil {
		return l.Err()
	}
	return nil
}
