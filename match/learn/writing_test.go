package learn_test

import (
	"context"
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
	// You wrote 1 of 2 rightly.
	//   dog — Hund
	// Practise those now? n
	// <nil>
}

// writeRound answers until the round ends, and returns the questions. It misses where misses says so.
func writeRound(w *learn.Writing, misses func(asked []string) bool) (asked []string) {
	for question, ok := w.Question(); ok; question, ok = w.Question() {
		if asked = append(asked, question); misses(asked) {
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
	if !slices.Equal(verdicts, want) || len(record.answers) != 2 || record.answers[0].Outcome != learn.Right || record.answers[1].Outcome != learn.Wrong {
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

func TestAMendedPairKeepsItsHistory(t *testing.T) {
	for name, c := range map[string]struct {
		answered, listed, elsewhere string
		rights                      []int
	}{
		"a letter":             {"berry Erdbere", "berry Erdbeere", "", []int{1}},
		"a capital":            {"roof dach", "Roof Dach", "", []int{1}},
		"an accent":            {"cafe coffee", "café coffee", "", []int{1}},
		"answered since":       {"berry Erdbere berry Erdbeere", "berry Erdbeere", "", []int{2}},
		"mended twice":         {"berry Erbere berry Erdbere", "berry Erdbeere", "", []int{2}},
		"both are in the list": {"you Sie", "you Sie you sie", "", []int{1, 0}},
		"in another unit":      {"you Sie", "you sie", "you Sie", []int{0}},
		"both were answered":   {"you sie you Sie", "you sie", "", []int{1}},
		"it could be either":   {"you SIE", "you Sie you sie", "", []int{0, 0}},
		"another meaning":      {"house Haus", "house Maus", "", []int{0}},
		"another number":       {"year 17890", "year 17891", "", []int{0}},
		"both sides":           {"horse Pferde", "horses Pferd", "", []int{0}},
		"the other direction":  {"berry Erdbeere", "Erdbeere berry", "", []int{0}},
	} {
		record := new(memory)
		for _, p := range list(strings.Fields(c.answered)...).Pairs {
			record.answers = append(record.answers, learn.Answer{Time: monday, Pair: p, Outcome: learn.Right})
		}
		lesson, err := learn.New(list(strings.Fields(c.listed+" ox Ochse")...), learn.Options{Record: record, Elsewhere: list(strings.Fields(c.elsewhere)...).Pairs})
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range c.rights {
			if got := lesson.Tallies()[i]; got.Right != want {
				t.Errorf("%s: got %+v", name, got)
			}
		}
	}
}
