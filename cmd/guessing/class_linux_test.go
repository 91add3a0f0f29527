package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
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
	teacher.answers(words.ChoosePupil, "Silly", words.Rename)
	teacher.reads("letters) ")
	teacher.types("Sally\r")
	teacher.answers(words.ChoosePupil, "Sally", words.SignOut)
	teacher.reads(")? ")
	joker := visitor.New(link, nil)
	joker.MatchAll(joker.Submit(joker.Get(), "Joke", words.Join), 0)
	teacher.types("\r")
	teacher.answers(words.ChoosePupil, "Joke", words.SignOut, words.ChoosePupil, "Joke", words.RemovePupil, words.Remove)
	teacher.reads(")? ")
	page = intruder.Press(page, "q0")
	if !page.Says(words.YouAreSignedOut) {
		t.Errorf("the pupil who is signed out sees %s", page.Shown())
	}
	class.Wait()
	played = append(played, "Sally,won,4,")
	slices.Sort(played)
	xtest.Eventually(t, "the last rows", func() bool { return slices.Equal(gamesIn(t, results), played) })
	if err := cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait() // it reports the kill
	if !slices.Equal(gamesIn(t, results), played) {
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
	v.Press(page, words.PlayAgain, "q0", "a1")
	if err := os.Remove(results); err != nil {
		t.Fatal(err)
	}
	teacher.types("\x03")
	wantStatus(t, cmd, exitInterrupted)
	if games := gamesIn(t, results); len(games) != 2 || !strings.HasPrefix(games[0], "Ann,unfinished,1,q") || games[1] != "Ann,won,4," {
		t.Errorf("got %q", games)
	}
}

// sitOneWord has Ann join a test, and miss its first word.
func sitOneWord(link string) *visitor.Visitor {
	v := visitor.New(link, nil)
	v.Submit(v.Submit(v.Get(), "Ann", words.Join), "no idea", words.NextWord)
	return v
}

func hasAnnsOneWord(t *testing.T, results string) bool {
	games := gamesIn(t, results)
	return len(games) == 1 && strings.HasPrefix(games[0], "Ann,unfinished,1,q")
}

func TestAReaderThatGoesAwayEndsNoLessonAndLosesNoMark(t *testing.T) {
	results := filepath.Join(t.TempDir(), "results.csv")
	cmd := command(t, "learn", fourPairs(t), "--all", "--listen", "127.0.0.1:0", "--results", results)
	out, err := cmd.StdoutPipe()
	err = cmp.Or(err, cmd.Start())
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	_ = out.Close()
	if err := os.WriteFile(results, []byte("saved by Excel"), 0o600); err != nil { // news of which is printed at once
		t.Fatal(err)
	}
	v := sitOneWord(strings.Fields(line)[1])
	beside := strings.TrimSuffix(results, ".csv") + " (2).csv"
	xtest.Eventually(t, "the new file", func() bool {
		info, err := os.Stat(beside)
		return err == nil && info.Size() > 0
	})
	v.Press(v.Get(), words.SkipWord)
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	wantStatus(t, cmd, exitInterrupted)
	if games := gamesIn(t, beside); len(games) != 1 || !strings.HasPrefix(games[0], "Ann,unfinished,2,") {
		t.Errorf("got %q", games)
	}
}

func TestCtrlDAsksBeforeItEndsALesson(t *testing.T) {
	workbook := filepath.Join(t.TempDir(), "marks.xlsx")
	cmd := command(t, "learn", fourPairs(t), "--all", "--listen", "127.0.0.1:0", "--results", workbook)
	teacher := sitAt(t, cmd)
	teacher.reads("Only this computer")
	prompt := teacher.reads(")? ")
	if _, fromTheCode, _ := strings.Cut(prompt, "\x1b["); strings.Count(fromTheCode, "\n") > 24-3 { // a longer link takes two more rows
		t.Errorf("the code does not fit 24 rows:\n%s", prompt)
	}
	v := sitOneWord(regexp.MustCompile(`http\S+`).FindString(prompt))
	teacher.types("\x04")
	teacher.reads(words.AskStop)
	teacher.answers(words.KeepGoing)
	if !v.Get().Says("Word 2 of 4") {
		t.Error("the lesson has ended")
	}
	teacher.answers(words.ShowAnswers, words.ShowAnswers, words.Stop, words.StopAnyway)
	wantStatus(t, cmd, 0)
	if _, err := os.Stat(workbook); err != nil || !hasAnnsOneWord(t, strings.TrimSuffix(workbook, "xlsx")+"csv") {
		t.Errorf("the results are not there: %v", err)
	}
}

func TestLostWorkIsToldBeforeAListsRefusal(t *testing.T) {
	refused, lost := errors.New("no such file"), fmt.Errorf("some results were %w", home.ErrUnsaved)
	if !errors.Is(mostPressing(refused, lost), lost) || !errors.Is(mostPressing(refused, context.Canceled), refused) {
		t.Error("the lesser error is told")
	}
}
