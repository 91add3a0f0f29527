package app

// A lesson on tablets is never ended without a question, whichever way leads out of it.

import (
	"sync"
	"sync/atomic"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Serving counts the lessons that are live, in all the Apps of one program. The
// zero value is ready to use.
type Serving struct {
	count atomic.Int32
	saved sync.WaitGroup
}

func (s *Serving) begin() {
	s.count.Add(1)
	s.saved.Add(1)
}

func (s *Serving) end() {
	s.count.Add(-1)
	s.saved.Done()
}

// Wait returns once every lesson has been stopped, and has made its try to save.
func (s *Serving) Wait() { s.saved.Wait() }

// Quit ends the program. It asks first if that would end a lesson on tablets.
func (a *App) Quit() {
	if a.Serving.count.Load() == 0 {
		a.end()
		return
	}
	a.askToStop(a.end)
}

func (a *App) askToStop(stop func()) {
	a.openBox(&Box{
		Heading: Message{Warning, words.AskStop},
		Actions: []Action{a.closing(words.StopAnyway, stop), a.closing(words.KeepGoing)},
	})
}

// stop ends the lesson, and tells where its results are.
func (s *tabletScreen) stop() {
	a := s.app
	s.close()
	if a.servesOnly {
		a.end()
		return
	}
	a.showMenu()
	switch {
	case s.keeper == nil || s.class.Summary().IsEmpty():
	case s.keeper.Err() != nil:
		a.refuse(words.LessonOver, words.ResultsUnsaved(s.keeper.Err()))
	default:
		a.offerResults(s.keeper.Path(), s.moves())
	}
}

// moves returns a line for each results file that has gone on elsewhere, which says where.
func (s *tabletScreen) moves() []string {
	if s.keeper == nil {
		return nil
	}
	return movesOf(s.keeper)
}
