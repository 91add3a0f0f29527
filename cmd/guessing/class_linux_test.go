package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/visitor"
)

func fourPairs(t *testing.T) string {
	return deckgen.File(t, "list.csv", []byte("q0,a0\nq1,a1\nq2,a2\nq3,a3\n"))
}

// gamesIn returns the name, outcome, guesses and missed of each row, sorted.
func gamesIn(t *testing.T, results string) (games []string) {
	data, err := os.ReadFile(results)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		var cells []string
		for _, column := range []string{"name", "outcome", "guesses", "missed"} {
			cells = append(cells, row[slices.Index(rows[0], column)])
		}
		games = append(games, strings.Join(cells, ","))
	}
	return slices.Sorted(slices.Values(games))
}

func TestTheResultsAreWhatAClassPlayed(t *testing.T) {
	results := filepath.Join(t.TempDir(), "results.csv")
	cmd := command(t, "learn", fourPairs(t), "--listen", "127.0.0.1:0", "--results", results)
	teacher := sitAt(t, cmd)
	link := teacher.readsLink()
	intruder := visitor.New(link, nil)
	page, _ := intruder.MatchAll(intruder.Submit(intruder.Get(), "Silly", words.Join), 0)
	page = intruder.Press(page, words.PlayAgain)

	const deals = 3
	var class sync.WaitGroup
	played := make([]string, 30*deals)
	for pupil := range 30 {
		class.Go(func() {
			v, name := visitor.New(link, nil), fmt.Sprint("Zoë ", pupil)
			page := v.Submit(v.Get(), name, words.Join)
			for deal := range deals {
				mistakes := (pupil + deal) % 3
				won, missed := v.MatchAll(page, mistakes)
				played[pupil*deals+deal] = fmt.Sprintf("%s,won,%d,%s", name, 4+mistakes, missed)
				v.Press(won, words.PlayAgain)
				page = v.Get()
			}
			v.Press(page, "q0")
		})
	}
	teacher.answers(words.RemovePupil, "Silly", words.Remove)
	teacher.reads(")? ")
	if page = intruder.Press(page, "q0"); !page.Says(words.YouAreRemoved) {
		t.Errorf("the removed pupil sees %s", page.Shown())
	}
	class.Wait()
	if err := cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait() // it reports the kill
	played = append(played, "Silly,won,4,")
	if slices.Sort(played); !slices.Equal(gamesIn(t, results), played) {
		t.Errorf("got %q\nwant %q", gamesIn(t, results), played)
	}
}

func TestTheTeacherIsToldOfTroubleAtOnce(t *testing.T) {
	results := filepath.Join(t.TempDir(), "results.csv")
	cmd := command(t, "learn", fourPairs(t), "--listen", "127.0.0.1:0", "--results", results)
	teacher := sitAt(t, cmd)
	v := visitor.New(teacher.readsLink(), nil)
	teacher.reads("No one has joined yet")
	if err := cmp.Or(os.Remove(results), os.Mkdir(results, 0o700)); err != nil {
		t.Fatal(err)
	}
	page, _ := v.MatchAll(v.Submit(v.Get(), "Ann", words.Join), 0)
	teacher.reads("The results cannot be written")
	v.Press(page, words.PlayAgain, "q0")
	if err := os.Remove(results); err != nil {
		t.Fatal(err)
	}
	teacher.types("\x03")
	wantStatus(t, cmd, exitInterrupted)
	if games := gamesIn(t, results); len(games) != 2 || !strings.HasPrefix(games[0], "Ann,unfinished,1,q") || games[1] != "Ann,won,4," {
		t.Errorf("got %q", games)
	}
}
