package learn_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

const keptRecord = learn.File("testdata/version1.txt")

func content(tb testing.TB, f learn.File) string {
	tb.Helper()
	data, err := os.ReadFile(string(f))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func fileWith(tb testing.TB, text string) learn.File {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "record")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return learn.File(path)
}

func answersIn(f learn.File) (answers []learn.Answer, err error) {
	for a, err := range f.Answers() {
		if err != nil {
			return answers, err
		}
		answers = append(answers, a)
	}
	return answers, nil
}

func TestVersion1IsReadAndWritten(t *testing.T) {
	cheese, odd := deck.Pair{Question: "cheese", Answer: "Käse"}, deck.Pair{Question: `say "hi"`, Answer: "a\tb\\"}
	list := deck.Deck{Pairs: []deck.Pair{odd, {Question: "Käse", Answer: "cheese"}, cheese}}
	christmas := func() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) }
	edited := fileWith(t, "\ufeff"+strings.ReplaceAll(content(t, keptRecord), "\n", "\r\n"))
	spaced := fileWith(t, "\n  "+strings.NewReplacer("\n", " \r ", "\t", "   ").Replace(content(t, keptRecord)))
	for _, record := range []learn.File{keptRecord, edited, spaced} {
		lesson, err := learn.New(list, learn.Options{Record: record, Now: christmas})
		if err != nil {
			t.Fatal(err)
		}
		tallies := []learn.Tally{{Pair: odd, Right: 1, Wrong: 1}, {Pair: list.Pairs[1]}, {Pair: cheese, Right: 3}}
		if got := lesson.Standing(); got != (learn.Standing{Learned: 1, Learning: 1, New: 1, Due: 1, NextIn: 3}) || !slices.Equal(lesson.Tallies(), tallies) || lesson.Unreadable() > 0 {
			t.Errorf("got %+v and %v", got, lesson.Tallies())
		}
	}

	copied := learn.File(filepath.Join(t.TempDir(), "new", "folder", "record"))
	for a, err := range keptRecord.Answers() {
		err = errors.Join(err, copied.Append(a))
		if err != nil {
			t.Fatal(err)
		}
	}
	if got := content(t, copied); got != strings.Replace(content(t, keptRecord), "version 1", "version 3", 1) {
		t.Errorf("it wrote\n%s", got)
	}
	for _, path := range []string{string(copied), filepath.Dir(string(copied))} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private: %v, %v", path, info, err)
		}
	}
}

func TestVersion2IsReadAndAnyAnswerUpgradesARecord(t *testing.T) {
	const kept = learn.File("testdata/version2.txt")
	f := fileWith(t, content(t, keptRecord))
	answers, err := answersIn(kept)
	for _, a := range answers[5:] {
		err = errors.Join(err, f.Append(a))
	}
	if content(t, f) != strings.Replace(content(t, kept), "version 2", "version 3", 1) || err != nil {
		t.Errorf("%v; it holds\n%s", err, content(t, f))
	}
	l := newLearner(t, deck.Deck{Pairs: []deck.Pair{answers[0].Pair, pair(0)}}, kept)
	if got := l.Tallies()[0]; got.Right != 5 || got.Wrong != 1 || l.WrittenStanding().Learning != 1 {
		t.Errorf("got %+v and %+v", got, l.WrittenStanding())
	}
}

func TestVersion3IsReadAndWritten(t *testing.T) {
	const kept = learn.File("testdata/version3.txt")
	f := fileWith(t, content(t, "testdata/version2.txt"))
	answers, err := answersIn(kept)
	for _, a := range answers[8:] {
		err = errors.Join(err, f.Append(a))
	}
	if content(t, f) != content(t, kept) || err != nil {
		t.Errorf("%v; it holds\n%s", err, content(t, f))
	}
	l := newLearner(t, deck.Deck{Pairs: []deck.Pair{answers[0].Pair, pair(0)}}, f)
	if got := l.Tallies()[0]; got.Right != 6 || got.Wrong != 2 {
		t.Errorf("got %+v", got)
	}
	for typed, want := range map[string]learn.Verdict{"der Käse": learn.Accepted, "Quark": learn.Refused} {
		if got := askedFor(l.Test(), "cheese").Answer(typed); got.Verdict != want {
			t.Errorf("got %+v", got)
		}
	}
}

func TestLinesThatCannotBeReadAreCounted(t *testing.T) {
	f := fileWith(t, strings.ReplaceAll(content(t, keptRecord), "\tright", ",right")+"\n\n")
	if got := newLearner(t, numbered(2), f).Unreadable(); got != 3 {
		t.Errorf("got %d", got)
	}
}

func TestATearAnywhereCostsOnlyItsLine(t *testing.T) {
	whole := content(t, keptRecord)
	for length := range whole {
		f := fileWith(t, whole[:length])
		want := max(strings.Count(whole[:length+1], "\n")-1, 0) // a line is whole without its end
		before, err1 := answersIn(f)
		err2 := f.Append(on(0, 7, learn.Right))
		got, err3 := answersIn(f)
		if len(before) != want || len(got) != want+1 || got[want].Pair != pair(7) {
			t.Fatalf("torn at %d: got %v and then %v; %v, %v, %v", length, before, got, err1, err2, err3)
		}
	}
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	for text, want := range map[string]string{
		"cheese,Käse\n":                          "not a learning record",
		"\x00\x00":                               "not a learning record",
		"guessing learning record, version 4\n":  "later version",
		"guessing learning record, version 10\n": "later version",
	} {
		f := fileWith(t, text)
		_, err := answersIn(f)
		for _, err := range []error{err, f.Append(on(0, 0, learn.Right))} {
			if err == nil || !strings.Contains(err.Error(), want) || content(t, f) != text {
				t.Errorf("%q: got %v, and it now holds %q", text, err, content(t, f))
			}
		}
	}
	if _, err := answersIn(learn.File(t.TempDir())); err == nil {
		t.Error("a folder was read as a record")
	}
	if err := fileWith(t, "").Append(on(0, 0, 3)); err == nil {
		t.Error("an unknown outcome was written")
	}
}

func TestGamesAtOnceLoseNothing(t *testing.T) {
	const games, each = 8, 25
	f := learn.File(filepath.Join(t.TempDir(), "record"))
	var all sync.WaitGroup
	for game := range games {
		all.Go(func() {
			for i := range each {
				if err := f.Append(on(0, game*each+i, learn.Right)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got := newLearner(t, numbered(games*each), f).Standing(); got.New != 0 {
		t.Errorf("got %+v", got)
	}
}

func FuzzFile(f *testing.F) {
	f.Add(content(f, keptRecord), "a", "b")
	f.Add(content(f, "testdata/version3.txt"), "a", "b")
	f.Fuzz(func(t *testing.T, text, question, answer string) {
		file, added := fileWith(t, text), deck.Pair{Question: question, Answer: answer}
		before, refused := answersIn(file)
		err := file.Append(learn.Answer{Time: monday, Pair: added})
		if (err == nil) != (refused == nil) || err != nil && content(t, file) != text {
			t.Fatalf("reading gave %v, and appending %v", refused, err)
		}
		if err != nil {
			return
		}
		if got, err := answersIn(file); len(got) != len(before)+1 || got[len(before)].Pair != added {
			t.Fatalf("got %v after %v: %v", got, before, err)
		}
		newLearner(t, deck.Deck{Pairs: []deck.Pair{pair(0), {Question: "cheese", Answer: "Käse"}}}, file).play(never)
	})
}

// BenchmarkAnswer shows that recording grows with neither the deck nor the record.
func BenchmarkAnswer(b *testing.B) {
	for _, size := range []int{100, 50_000} {
		b.Run(fmt.Sprint(size, "-pairs"), func(b *testing.B) {
			header, lines, _ := strings.Cut(content(b, keptRecord), "\n")
			l := newLearner(b, numbered(size), fileWith(b, header+"\n"+strings.Repeat(lines, 2*size/5)))
			g := l.Game()
			for b.Loop() {
				if len(g.Turns()) == 9 {
					b.StopTimer()
					l.must(g.Restart())
					b.StartTimer()
				}
				l.must(g.Select(slices.IndexFunc(g.Questions(), isOpen)))
				_, _ = g.Answer(slices.IndexFunc(g.Answers(), isOpen))
			}
		})
	}
}

func TestAFileWithNoPathSaysSo(t *testing.T) {
	if err := learn.File("").Append(learn.Answer{Time: time.Now()}); err == nil || !strings.Contains(err.Error(), "no path") {
		t.Errorf("got %v", err)
	}
}
