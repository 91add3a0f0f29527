package learn_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/guessing/guessing/match/learn"
)

func TestAnOverruledTryCountsAsRightEverywhere(t *testing.T) {
	l := newLearner(t, numbered(3), new(memory))
	w := l.Writing()
	overruled := w.Answer("my own words").Pair
	if !w.Overrule() || w.Overrule() || w.Last().Verdict != learn.Accepted || w.Last().Marked != nil {
		t.Fatalf("the last try is %+v", w.Last())
	}
	if asked := writeRound(w, func([]string) bool { return false }); len(asked) != 2 || w.Missed() != nil {
		t.Errorf("it went on to ask %q, and missed %v", asked, w.Missed())
	}
	for range 2 { // as played, and as read back
		if l.WrittenStanding() != (learn.Standing{Learning: 3, NextIn: 1}) || !slices.Contains(l.Tallies(), learn.Tally{Pair: overruled, Right: 1}) {
			t.Errorf("got %+v and %v", l.WrittenStanding(), l.Tallies())
		}
		l.reopen()
	}
}

func TestOnlyATypedMissCanBeOverruled(t *testing.T) {
	w := newLearner(t, list("a", "Erdbeere", "b", "Erdbeere"), nil).Writing()
	for _, typed := range []string{"", "Erdbeere", learn.ShowMe} {
		w.Answer(typed)
		if w.Overrule() || w.TakeBack() {
			t.Errorf("%q was overruled", typed)
		}
	}
}

func TestOverrulingARepeatLeavesTheFirstMiss(t *testing.T) {
	record := new(memory)
	w := newLearner(t, numbered(2), record).Writing()
	missed := w.Answer(learn.ShowMe).Pair
	askedFor(w, missed.Question).Answer("my own words")
	w.Overrule()
	if right, _, _ := w.Score(); right != 0 || record.answers[len(record.answers)-1].Outcome != learn.Corrected {
		t.Errorf("%d are right, and the record is %v", right, record.answers)
	}
}

func TestAnOverrulingIsTakenBackOnALaterDay(t *testing.T) {
	l := newLearner(t, list("cat", "Katze", "dog", "Hund"), new(memory))
	w := askedFor(l.Test(), "cat")
	w.Answer("Kater")
	w.Overrule()

	l.sleep()
	if got := askedFor(l.Test(), "dog").Answer("Kater"); got.Verdict != learn.Refused {
		t.Errorf("for another pair: %+v", got)
	}
	before := l.Tallies()[0]
	w = askedFor(l.Test(), "cat")
	if got := w.Answer(" kater!"); got.Verdict != learn.Accepted || !got.Overruled || !w.TakeBack() || w.Last().Verdict != learn.Refused {
		t.Fatalf("got %+v, and then %+v", got, w.Last())
	}

	l.sleep()
	if got := l.Tallies()[0]; got.Right != 0 || got.Wrong != before.Wrong+2 {
		t.Errorf("got %+v after %+v", got, before)
	}
	if got := askedFor(l.Test(), "cat").Answer("Kater"); got.Verdict != learn.Refused {
		t.Errorf("got %+v", got)
	}
}

func TestATryThatIsNearlyCanBeOverruled(t *testing.T) {
	l := newLearner(t, list("colour", "Farbe", "dog", "Hund"), new(memory))
	askedFor(l.Test(), "colour").Answer(learn.ShowMe) // an earlier miss, which must stay
	before := l.Tallies()[0]
	w := askedFor(l.Test(), "colour")
	if w.Answer("die Farbe").Verdict != learn.Nearly || !w.Overrule() || w.SecondTries() != nil {
		t.Fatalf("the last try is %+v", w.Last())
	}
	for range 2 { // as played, and as read back
		if got := l.Tallies()[0]; got.Right != before.Right+1 || got.Wrong != before.Wrong {
			t.Errorf("got %+v after %+v", got, before)
		}
		l.reopen()
	}
	if got := askedFor(l.Test(), "colour").Answer("die Farbe"); got.Verdict != learn.Accepted {
		t.Errorf("the next time: %+v", got)
	}
}

func TestAnOverrulingAmendsItsOwnTryThoughAnotherLessonHasAnsweredSince(t *testing.T) {
	for otherTypes, otherOutcome := range map[string]learn.Outcome{"Katze": learn.Right, "Maus": learn.Wrong} {
		cats := list("cat", "Katze", "dog", "Hund")
		shared := learn.File(filepath.Join(t.TempDir(), "record"))
		first, second := newLearner(t, cats, shared), newLearner(t, cats, shared)
		one, other := askedAboutTheCat(first), askedAboutTheCat(second)
		one.Answer("Kater")
		second.now = monday.Add(time.Second)
		other.Answer(otherTypes)
		first.now = monday.Add(2 * time.Second)
		one.Overrule()

		got := newLearner(t, cats, shared)
		want := newLearner(t, cats, &memory{answers: []learn.Answer{
			{Time: monday, Pair: cats.Pairs[0], Outcome: learn.Right, Written: true},
			{Time: second.now, Pair: cats.Pairs[0], Outcome: otherOutcome, Written: true},
		}})
		if !slices.Equal(got.Tallies(), want.Tallies()) || got.WrittenStanding() != want.WrittenStanding() {
			t.Errorf("the other lesson answers %s: got %v %+v, want %v %+v",
				otherTypes, got.Tallies(), got.WrittenStanding(), want.Tallies(), want.WrittenStanding())
		}
	}
}

// askedAboutTheCat returns a test whose first question is "cat".
func askedAboutTheCat(l *learner) *learn.Writing {
	for {
		w := l.Test()
		if question, _ := w.Question(); question == "cat" {
			return w
		}
	}
}

// A roundingRecord keeps times to the nearest second, as a column of a database may.
type roundingRecord struct{ memory }

func (r *roundingRecord) Append(a learn.Answer) error {
	a.Time = a.Time.Round(time.Second)
	return r.memory.Append(a)
}

func TestAnOverrulingOutlastsARecordThatRoundsItsTimes(t *testing.T) {
	now := func() time.Time { return time.Date(2026, 12, 1, 10, 0, 59, 7e8, time.UTC) }
	open := func(record learn.Record) *learn.Lesson {
		lesson, err := learn.New(numbered(2), learn.Options{Record: record, Now: now})
		if err != nil {
			t.Fatal(err)
		}
		return lesson
	}
	record := new(roundingRecord)
	w := open(record).Writing()
	overruled := w.Answer("my own words").Pair
	w.Overrule()
	if tallies := open(record).Tallies(); !slices.Contains(tallies, learn.Tally{Pair: overruled, Right: 1}) {
		t.Errorf("got %v", tallies)
	}
}
