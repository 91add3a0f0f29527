package board

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/guessing/guessing/internal/dev/player"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

func playLesson(t *testing.T, record string) *player.Player {
	d := deck.Deck{Pairs: []deck.Pair{{Question: "q0", Answer: "a0"}, {Question: "q1", Answer: "a1"}}}
	lesson, err := learn.New(d, learn.Options{Record: learn.File(record)})
	if err != nil {
		t.Fatal(err)
	}
	return player.New(t, usualSize, func(ui *kit.UI) { Show(ui, lesson.Game(), lesson, nil) })
}

func TestALessonSaysWhereThePlayerStands(t *testing.T) {
	p := playLesson(t, filepath.Join(t.TempDir(), "record"))
	p.Sees("Learned: 0    Learning: 0    New: 2    Due today: 0\nPick a question, then its answer.")
	p.Click("q0", "a0", "q1", "a1")
	p.Sees("Learned: 0    Learning: 1    New: 1    Due today: 0", "Close")
	p.Click("Play again", "q1", "a1", "q0", "a0")
	p.Sees("Learned: 0    Learning: 2    New: 0    Due today: 0", "Nothing is due. Come back tomorrow, or play on for practice.")
	p.Click("Play again")
	p.Reads("Come back tomorrow")
	p.Click("q0")
	p.Sees("Guesses", "1 of 20")
}

func TestAnUnwritableRecordIsToldAtOnce(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record")
	p := playLesson(t, record)
	if err := os.Mkdir(record, 0o700); err != nil {
		t.Fatal(err)
	}
	p.Click("q0", "a1")
	p.Reads("Your progress is not being saved!")
	p.Sees("Those two do not go together.")
}
