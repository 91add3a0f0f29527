package class_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/match/deck"
)

var (
	cheese = deck.Pair{Question: "cheese", Answer: "Käse"}
	sum    = deck.Pair{Question: "=1+1", Answer: "2"}
)

func join(t *testing.T, c *class.Class, name string) *class.Seat {
	t.Helper()
	seat, err := c.Join(name)
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

func TestTheSummaryRanksWordsAndNoPupil(t *testing.T) {
	c := class.New()
	changed := c.Changed()
	zoe, ten, removed := join(t, c, "Zoë"), join(t, c, "Zoë 10"), join(t, c, "zoë")
	join(t, c, "Émile")
	<-changed
	zoe.Meet(cheese, true)
	zoe.Meet(sum, false)
	zoe.Meet(sum, true)
	ten.Meet(sum, false)
	removed.Meet(cheese, false)
	c.Remove(removed.Name())
	var pupils []string
	for _, p := range slices.Concat(c.Summary().Pupils, c.Summary().Removed) {
		pupils = append(pupils, fmt.Sprint(p.Name, " ", p.Met, p.Missed))
	}
	if want := []string{"Émile 0 []", "Zoë 2 [=1+1]", "Zoë 10 1 [=1+1]", "zoë 2 1 [cheese]"}; !slices.Equal(pupils, want) {
		t.Errorf("got %q", pupils)
	}
	if got, want := c.Summary().Words, []class.Word{{Pair: sum, Met: 2, Missed: 2}, {Pair: cheese, Met: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestGamesAndWinsAreCountedUntilTheEnd(t *testing.T) {
	c := class.New()
	ann := join(t, c, "Ann")
	for _, outcome := range []play.Outcome{play.Won, play.Lost, play.Won, play.Unfinished} {
		ann.Play(play.Result{Outcome: outcome})
	}
	c.End()
	ann.Play(play.Result{Outcome: play.Won})
	ann.Meet(cheese, true)
	if p := c.Summary().Pupils[0]; p.Games != 3 || p.Won != 2 || p.Met != 0 || len(c.Games()) != 4 || c.Games()[3].Outcome != play.Unfinished {
		t.Errorf("got %+v after %v", p, c.Games())
	}
}

func TestOnlyARemovedNameIsTakenOver(t *testing.T) {
	c := class.New()
	first := join(t, c, "Νίκος")
	first.Meet(cheese, true)
	second := join(t, c, "ΝΊΚΟΣ")
	if second.Name() != "ΝΊΚΟΣ 2" || second.WordsMet() != 0 {
		t.Errorf("a second tablet is %q", second.Name())
	}
	second.Withdraw()
	first.Withdraw() // which is too late
	c.Remove("Νίκος")
	again := join(t, c, "νίκος")
	first.Meet(sum, false)
	if s := c.Summary(); again.Name() != "Νίκος" || again.WordsMet() != 1 || !first.IsRemoved() || len(s.Pupils) != 1 || s.Removed != nil {
		t.Errorf("%q has met %d words, in %+v", again.Name(), again.WordsMet(), s)
	}
}

func TestATabletWithNoNameJoinsAtItsFirstMove(t *testing.T) {
	c := class.New()
	c.JoinAtFirstMove("Tablet").GiveUp()
	seat := c.JoinAtFirstMove("Tablet")
	if !c.Summary().IsEmpty() {
		t.Error("fetching a page has joined the class")
	}
	seat.Meet(cheese, true)
	if seat.Name() != "Tablet" {
		t.Errorf("it is called %q", seat.Name())
	}
}

func TestOneQuestionTwiceInATest(t *testing.T) {
	pairs := []deck.Pair{{Question: "bank", Answer: "Bank"}, {Question: "bank", Answer: "Ufer"}}
	for _, c := range []struct {
		written []string
		points  int
	}{
		{[]string{"Bank", "Ufer"}, 2}, {[]string{"Ufer", "Bank"}, 2}, {[]string{"Bank", "bank!", "Ufer"}, 2},
		{[]string{"x", "Bank"}, 1}, {[]string{"x", "Ufer"}, 1}, {[]string{"", ""}, 0},
	} {
		test := class.NewTest(class.Test{Pairs: pairs, Seed: new(uint64(1))})
		seat := join(t, test, "Ann")
		for _, text := range c.written {
			seat.Write(text)
		}
		answers := test.Summary().Pupils[0].Answers
		if got := seat.Sitting(); got.Points != c.points || got.Question != "" || answers[0].Pair == answers[1].Pair {
			t.Errorf("%q: got %+v with %v", c.written, got, answers)
		}
	}
}

func TestShowingTheAnswersEndsTheWriting(t *testing.T) {
	c := class.NewTest(class.Test{Pairs: []deck.Pair{cheese, {Question: "curd", Answer: "Käse"}, {Question: "brie", Answer: "Käse"}}})
	ann := join(t, c, "Ann")
	ann.Write("Käse")
	ann.Write("Kase")
	if got := ann.Sitting(); got.Points != 0 || got.Corrections != nil || got.Answered != 2 {
		t.Errorf("while writing, Ann may know %+v", got)
	}
	c.ShowAnswers()
	ann.Write("Käse")
	if got := ann.Sitting(); got.Points != 1 || len(got.Corrections) != 2 || got.Corrections[0].Typed != "Kase" || got.Question != "" {
		t.Errorf("got %+v", got)
	}
	if _, err := c.Join("Ben"); !errors.Is(err, class.ErrTooLate) {
		t.Errorf("a newcomer gets %v", err)
	}
	if games := c.Games(); len(games) != 1 || games[0].Outcome != play.Unfinished || games[0].Right != 1 || len(games[0].Missed) != 1 {
		t.Errorf("got %+v", games)
	}
}

func TestNoOneIsRemovedAfterTheEnd(t *testing.T) {
	c := class.New()
	join(t, c, "Ann")
	c.End()
	c.Remove("Ann")
	if c.Summary().Removed != nil {
		t.Error("the results have changed after the lesson")
	}
}

func TestNumbersInNamesAndTiesAmongWordsAreSortedAsPeopleWould(t *testing.T) {
	c := class.New()
	ten, nine := join(t, c, "Tablet 10"), join(t, c, "Tablet 9")
	ten.Meet(cheese, false)
	nine.Meet(cheese, true)
	nine.Meet(sum, false)
	if s := c.Summary(); s.Pupils[0].Name != "Tablet 9" || s.Words[0].Pair != sum {
		t.Errorf("got %+v", s)
	}
}

func TestOneAnswerInTwoFormsEarnsOnePoint(t *testing.T) {
	test := class.NewTest(class.Test{Pairs: []deck.Pair{{Question: "bank", Answer: "die Bank, -en"}, {Question: "bank", Answer: "das Ufer"}}})
	ann := join(t, test, "Ann")
	ann.Write("die Bank")
	ann.Write("die Bank, -en")
	if got := ann.Sitting(); got.Points != 1 || got.Question != "" {
		t.Errorf("got %+v", got)
	}
}

func TestATestFollowsItsSettings(t *testing.T) {
	var pairs []deck.Pair
	for i := range 20 {
		pairs = append(pairs, deck.Pair{Question: fmt.Sprint("verb ", i), Answer: "go, went, gone"})
	}
	test := class.NewTest(class.Test{Pairs: pairs, Whole: true, Seed: new(uint64(5))})
	ann, ben := join(t, test, "Ann"), join(t, test, "Ben")
	for range pairs {
		if ann.Sitting().Question != ben.Sitting().Question {
			t.Fatal("one seed has given two orders")
		}
		ann.Write("go, went, gone")
		ben.Write("went")
	}
	if ann.Sitting().Points != 20 || ben.Sitting().Points != 0 {
		t.Errorf("got %+v and %+v", ann.Sitting(), ben.Sitting())
	}
}
