package class_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/match/deck"
)

func testOf(sides ...string) *class.Test {
	var pairs []deck.Pair
	for pair := range slices.Chunk(sides, 2) {
		pairs = append(pairs, deck.Pair{Question: pair[0], Answer: pair[1]})
	}
	return &class.Test{Questions: class.QuestionsOf(pairs, nil)}
}

func TestAQuestionIsAskedOnceAndAnyOfItsCardsWillDo(t *testing.T) {
	test := testOf("groß", "big, large", "groß", "tall, big", "Morning", "Guten Morgen!", "Morning", "guten Morgen")
	class.NewTest(test)
	for answers, want := range map[[2]string]int{
		{"big", "guten morgen"}: 2, {"tall", "Guten Morgen!"}: 2, {"large", ""}: 1, {"larg", "Morgen"}: 0,
	} {
		if got := test.Points(class.Paper{Answers: answers[:]}); got != want || len(test.Questions) != 2 {
			t.Errorf("%q has %d of %d points", answers, got, len(test.Questions))
		}
	}
}

func TestAPaperIsSettledByHandingInOrByShowingTheAnswers(t *testing.T) {
	test := testOf("cheese", "Käse", "curd", "Käse", "brie", "Käse")
	c := class.NewTest(test)
	ann, ben := join(t, c, "Ann"), join(t, c, "Ben")
	ann.Write(0, "Käse")
	ann.MoveOn(0)
	ann.Write(1, "Kase")
	ben.HandIn()
	ben.Write(0, "Käse")
	c.ShowAnswers()
	ann.Write(1, "Käse")
	ann.HandIn()
	if _, err := c.Join("Cem"); !errors.Is(err, class.ErrTooLate) {
		t.Errorf("a newcomer gets %v", err)
	}
	var got []string
	for _, g := range c.Games() {
		got = append(got, fmt.Sprint(g.Outcome, " ", g.Right, len(g.Missed), g.Guesses))
	}
	if !slices.Equal(got, []string{"unfinished 1 2 2", "finished 0 3 0"}) {
		t.Errorf("got %q", got)
	}
}

func TestAPaperThatHasBeenReadDoesNotChangeUnderItsReader(t *testing.T) {
	c := class.NewTest(testOf("cheese", "Käse"))
	ann := join(t, c, "Ann")
	before := c.Summary()
	ann.Write(0, "Käse")
	if got := before.Pupils[0].Paper.Answers[0]; got != "" {
		t.Errorf("the earlier summary has %q", got)
	}
}

func TestASeedGivesEveryoneTheSameOrder(t *testing.T) {
	test := testOf(strings.Fields("a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8 i 9 j 10 k 11 l 12 m 13 n 14")...)
	c := class.NewTest(test)
	if slices.Equal(join(t, c, "Ann").Paper().Order, join(t, c, "Ben").Paper().Order) {
		t.Error("with no seed, two pupils have one order")
	}
	test.Seed = new(uint64(5))
	if !slices.Equal(join(t, c, "Cem").Paper().Order, join(t, c, "Dana").Paper().Order) {
		t.Error("one seed has given two orders")
	}
}
