package learn_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

func list(sides ...string) (d deck.Deck) {
	for pair := range slices.Chunk(sides, 2) {
		d.Pairs = append(d.Pairs, deck.Pair{Question: pair[0], Answer: pair[1]})
	}
	return d
}

func ExampleWrite() {
	lesson, err := learn.New(list("cheese", "Käse", "dog", "Hund"), learn.Options{Game: match.Options{Rand: match.Seeded(4)}})
	if err != nil {
		fmt.Println(err)
		return
	}
	player := dialogtest.New("kase", "käse", "Hunt", "n")
	err = learn.Write(context.Background(), player, lesson.Test())
	fmt.Print(player.Transcript(), err)
	// Output:
	// Write the answer to “cheese”, or ? to see it: kase
	// Nearly!  Try once more.
	// Write the answer to “cheese”, or ? to see it: käse
	// Correct!  It is “Käse”.
	// Write the answer to “dog”, or ? to see it: Hunt
	// Wrong!  It is “Hun[d]”.
	// You wrote 0 of 2 rightly.
	//   dog — Hund
	// Practise those now? n
	// <nil>
}

// writeRound answers until the round ends, and returns the questions. It misses where misses says so.
func writeRound(w *learn.Writing, misses func(asked []string) bool) (asked []string) {
	for question, ok := w.Question(); ok; question, ok = w.Question() {
		asked = append(asked, question)
		if misses(asked) {
			w.Answer(learn.ShowMe)
		} else {
			w.Answer("a" + question[1:])
		}
	}
	return asked
}

func TestAMissIsAskedAgainAFewQuestionsLater(t *testing.T) {
	record := new(memory)
	w := newLearner(t, numbered(30), record).Writing()
	asked := writeRound(w, func(asked []string) bool { return len(asked) == 1 })
	right, _, pairs := w.Score()
	if len(asked) != 11 || asked[4] != asked[0] || right != 9 || pairs != 10 || record.answers[4].Outcome != learn.Corrected || !record.answers[4].Written {
		t.Errorf("%d of %d after %q, with the record %v", right, pairs, asked, record.answers)
	}
	w.Next()
	if again := writeRound(w, func([]string) bool { return true }); !slices.Contains(again, asked[0]) || len(again) != 30 {
		t.Errorf("the next round, all missed, asks %q", again)
	}
}

func TestNothingAndANearMissAreNotRecorded(t *testing.T) {
	record := new(memory)
	w := newLearner(t, list("berry", "Erdbeere", "berry", "Himbeere"), record).Test()
	var verdicts []learn.Verdict
	for _, typed := range []string{"", "Erdbere", "", "Himbeere", "Himbere", "Himbere", "Himbeere"} {
		verdicts = append(verdicts, w.Answer(typed).Verdict)
	}
	want := []learn.Verdict{learn.Blank, learn.Nearly, learn.Blank, learn.Accepted, learn.Nearly, learn.Refused, learn.Blank}
	if !slices.Equal(verdicts, want) || len(record.answers) != 2 || record.answers[0].Outcome != learn.Corrected || record.answers[1].Outcome != learn.Wrong {
		t.Errorf("got %v, and the record %v", verdicts, record.answers)
	}
}

func TestATestAsksEveryPairOnceAndThenPractisesTheMisses(t *testing.T) {
	w := after(t, 25, on(0, 3, learn.Right)).Test()
	asked := writeRound(w, func(asked []string) bool { return strings.HasSuffix(asked[len(asked)-1], "7") })
	if right, _, _ := w.Score(); len(slices.Compact(slices.Sorted(slices.Values(asked)))) != 25 || len(asked) != 25 || right != 23 || !w.OffersPractice() {
		t.Errorf("%d right of %q", right, asked)
	}
	w.Next()
	if got := slices.Sorted(slices.Values(writeRound(w, func([]string) bool { return false }))); !slices.Equal(got, []string{"q17", "q7"}) {
		t.Errorf("the practice asks %q", got)
	}
	w.Next()
	if _, _, pairs := w.Score(); pairs != 25 {
		t.Errorf("the next test has %d pairs", pairs)
	}
}

func TestMatchingMakesNoWordKnownInWriting(t *testing.T) {
	answers := []learn.Answer{on(-3, 0, learn.Right), on(-2, 0, learn.Right), on(0, 0, learn.Right)}
	if l := after(t, 2, answers...); l.Standing().Learned != 1 || l.WrittenStanding() != (learn.Standing{New: 2}) {
		t.Errorf("got %+v and %+v", l.Standing(), l.WrittenStanding())
	}
	for i := range answers {
		answers[i].Written = true
	}
	if l := after(t, 2, answers...); l.Standing().Learned != 1 || l.WrittenStanding().Learned != 1 {
		t.Errorf("got %+v and %+v", l.Standing(), l.WrittenStanding())
	}
}

// askedFor gives up on questions until this one is asked.
func askedFor(w *learn.Writing, question string) *learn.Writing {
	for asked, ok := w.Question(); ok && asked != question; asked, ok = w.Question() {
		w.Answer(learn.ShowMe)
	}
	return w
}

func TestSecondTriesAreKnown(t *testing.T) {
	w := newLearner(t, list("a", "Erdbeere", "b", "Erdbeere"), nil).Test()
	first := w.Answer("Erdbere").Pair
	w.Answer("Erdbeere")
	w.Answer("Erdbeere")
	if right, _, _ := w.Score(); right != 2 || !slices.Equal(w.SecondTries(), []deck.Pair{first}) {
		t.Errorf("%d are right, and the second tries are %v", right, w.SecondTries())
	}
}

func TestEachAnswerOfOneQuestionIsAskedFor(t *testing.T) {
	for _, order := range [][2]string{{"Bank", "Ufer"}, {"Ufer", "Bank"}} {
		l := newLearner(t, list("bank", "Bank", "bank", "Ufer"), nil)
		w := l.Test()
		verdicts := []learn.Verdict{w.Answer(order[0]).Verdict, w.Answer(order[0]).Verdict}
		for _, tally := range l.Tallies() {
			if (tally.Right == 1) != (tally.Pair.Answer == order[0]) || tally.Wrong > 0 {
				t.Errorf("after %s twice: %+v", order[0], tally)
			}
		}
		verdicts = append(verdicts, w.Answer(order[1]).Verdict)
		if right, _, _ := w.Score(); right != 2 || fmt.Sprint(verdicts) != "[Accepted AlsoRight Accepted]" {
			t.Errorf("%d are right after %v", right, verdicts)
		}
	}
}

func TestAnAnswerFromAnotherUnitCostsNothing(t *testing.T) {
	lesson, err := learn.New(list("bank", "Ufer", "ox", "Ochse"), learn.Options{Elsewhere: list("bank", "Bank").Pairs})
	if err != nil {
		t.Fatal(err)
	}
	if got := askedFor(lesson.Test(), "bank").Answer("Bank"); got.Verdict != learn.AlsoRight || lesson.Tallies()[0] != (learn.Tally{Pair: got.Pair}) {
		t.Errorf("got %+v and %+v", got, lesson.Tallies())
	}
}

func TestAMissAtTheLastQuestionCanWaitForTheNextRound(t *testing.T) {
	lesson, err := learn.New(numbered(3), learn.Options{NoInstantRepeat: true})
	if err != nil {
		t.Fatal(err)
	}
	if asked := writeRound(lesson.Writing(), func(asked []string) bool { return len(asked) == 3 }); len(asked) != 3 {
		t.Errorf("it asked %q", asked)
	}
}

func TestWholeNeedsEveryPart(t *testing.T) {
	lesson, err := learn.New(list("gehen", "go, went, gone", "fahren", "go, went, gone"), learn.Options{Whole: true})
	if err != nil {
		t.Fatal(err)
	}
	w := lesson.Test()
	if part, all := w.Answer("gone"), w.Answer("go went gone"); part.Verdict != learn.Refused || all.Verdict != learn.Accepted {
		t.Errorf("got %v and %v", part.Verdict, all.Verdict)
	}
}

func TestARestoredDealMayBeLargerThanTheList(t *testing.T) {
	twice, err := match.New(deck.Deck{Pairs: slices.Repeat(numbered(3).Pairs, 2)}, match.Options{})
	l := newLearner(t, numbered(3), nil)
	l.must(err)
	data, err := json.Marshal(twice)
	l.must(errors.Join(err, json.Unmarshal(data, l.Game())))
	if _, _, pairs := l.Writing().Score(); len(l.Game().Questions()) != 6 || pairs != 3 {
		t.Errorf("a deal of %d gives a round of %d pairs", len(l.Game().Questions()), pairs)
	}
}

func TestZeroValuesSayThatTheyCannotWork(t *testing.T) {
	var lesson learn.Lesson
	w := lesson.Writing()
	w.Next()
	_, unsaved := json.Marshal(w)
	for _, err := range []error{lesson.Err(), lesson.Save(), unsaved, json.Unmarshal([]byte("{}"), w), learn.Write(t.Context(), dialogtest.New(), lesson.Test())} {
		if !strings.Contains(fmt.Sprint(err), "learn.New") {
			t.Errorf("got %v", err)
		}
	}
	if w.Overrule() || w.Answer("x").Verdict != learn.Blank || lesson.Standing() != lesson.WrittenStanding() {
		t.Error("the zero values have played")
	}
}

func TestPracticeAsksForTheGivenPairsThatTheListHas(t *testing.T) {
	w := newLearner(t, numbered(5), nil).Practice([]deck.Pair{pair(3), pair(9), pair(1), pair(3)})
	asked := writeRound(w, func([]string) bool { return false })
	if slices.Sort(asked); !slices.Equal(asked, []string{"q1", "q3"}) {
		t.Errorf("it asked %q", asked)
	}
}

func TestOnlyWhatIsRightAtOnceIsLearned(t *testing.T) {
	for _, c := range []struct {
		tries         []string
		days, learned int
	}{{[]string{"Erdbere", "Erdbeere"}, 5, 0}, {[]string{"Erdbeere"}, 3, 2}} {
		l := newLearner(t, list("a", "Erdbeere", "b", "Erdbeere"), new(memory))
		for range c.days {
			w := l.Writing()
			for _, typed := range slices.Repeat(c.tries, 2) {
				w.Answer(typed)
			}
			l.sleep()
		}
		if got := l.WrittenStanding(); got.Learned != c.learned || l.Standing().Learned != c.learned || got.New != 0 {
			t.Errorf("after %q on %d days: %+v", c.tries, c.days, got)
		}
	}
}

func TestPractisingTheMissesOfATestLeavesThemDue(t *testing.T) {
	l := newLearner(t, numbered(3), new(memory))
	w := l.Test()
	writeRound(w, func(asked []string) bool { return len(asked) < 3 })
	w.Next()
	if asked := writeRound(w, func([]string) bool { return false }); len(asked) != 2 || l.WrittenStanding().Due != 2 {
		t.Errorf("after practising %q: %+v", asked, l.WrittenStanding())
	}
}

func TestARoundsResultIsToldThoughOnAnswerBeginsTheNext(t *testing.T) {
	w := newLearner(t, list("cat", "Katze", "kitty", "Katze"), nil).Test()
	w.OnAnswer = func(learn.Try) {
		if _, asking := w.Question(); !asking {
			w.Next()
		}
	}
	player := dialogtest.New("Katze", "Maus", "y", "Katze", "n")
	if err := learn.Write(t.Context(), player, w); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Wrong!", "You wrote 1 of 2 rightly.", "Practise those now?", "You wrote 1 of 1 rightly."} {
		if !strings.Contains(player.Transcript(), want) {
			t.Errorf("%q is not in\n%s", want, player.Transcript())
		}
	}
	if _, asking := w.Question(); !asking {
		t.Error("the round that OnAnswer began is lost")
	}
}
