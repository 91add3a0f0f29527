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
	zoe, ten, away := join(t, c, "Zoë"), join(t, c, "Zoë 10"), join(t, c, "zoë 2")
	join(t, c, "Émile")
	<-changed
	zoe.Meet(cheese, true)
	zoe.Meet(sum, false)
	zoe.Meet(sum, true)
	ten.Meet(sum, false)
	away.Meet(cheese, false)
	c.SignOut(away.Name())
	var pupils []string
	for _, p := range c.Summary().Pupils {
		pupils = append(pupils, fmt.Sprint(p.Name, " ", p.Met, p.Missed))
	}
	if want := []string{"Émile 0 []", "Zoë 2 [=1+1]", "zoë 2 1 [cheese]", "Zoë 10 1 [=1+1]"}; !slices.Equal(pupils, want) {
		t.Errorf("got %q", pupils)
	}
	if got, want := c.Summary().Words(), []class.Word{{Pair: sum, Met: 2, Missed: 2}, {Pair: cheese, Met: 2, Missed: 1}}; !slices.Equal(got, want) {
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

func TestANameIsOneChild(t *testing.T) {
	c := class.New()
	first := join(t, c, "Νίκος")
	first.Meet(cheese, true)
	_, joining := c.Join("ΝΊΚΟΣ")
	_, returning := c.Return(c.Summary().Pupils[0])
	if !errors.Is(joining, class.ErrTaken) || !errors.Is(returning, class.ErrTaken) {
		t.Errorf("a second tablet gets %v and %v", joining, returning)
	}
	c.SignOut("Νίκος")
	if _, err := c.Join("νίκος"); !errors.Is(err, class.ErrAway) || !c.Summary().Pupils[0].IsAway {
		t.Errorf("the name of a pupil who is away gets %v", err)
	}
	again, err := c.Return(c.Summary().Pupils[0])
	first.Meet(sum, false)
	if err != nil || again.Name() != "Νίκος" || again.WordsMet() != 1 || !first.IsSignedOut() || len(c.Summary().Pupils) != 1 {
		t.Errorf("got %v, and %+v", err, c.Summary())
	}
}

func TestAPupilWhoHasNotAnsweredLeavesNoTrace(t *testing.T) {
	c := class.NewTest(&class.Test{Questions: class.QuestionsOf([]deck.Pair{cheese, sum}, nil)})
	join(t, c, "Rude").Write(0, " ")
	rude := c.Summary().Pupils[0]
	c.SignOut("Rude")
	if _, err := c.Return(rude); !errors.Is(err, class.ErrUnknown) || !c.Summary().IsEmpty() || len(c.Games()) != 0 {
		t.Errorf("got %v, and %+v", err, c.Games())
	}
}

func TestABlankPaperThatIsInStaysInTheResults(t *testing.T) {
	c := class.NewTest(&class.Test{Questions: class.QuestionsOf([]deck.Pair{cheese, sum}, nil)})
	join(t, c, "Ann").HandIn()
	join(t, c, "Ben")
	c.SignOut("Ann")
	c.ShowAnswers()
	c.SignOut("Ben")
	if games := c.Games(); len(games) != 2 {
		t.Errorf("got %+v", games)
	}
}

func TestOnlyAPupilWhoIsAwayCanBeRemoved(t *testing.T) {
	c := class.New()
	for _, name := range []string{"Ann", "Joke"} {
		seat := join(t, c, name)
		seat.Meet(cheese, false)
		seat.Play(play.Result{Outcome: play.Lost, Guesses: 4})
	}
	c.SignOut("Joke")
	if joke, _ := c.Summary().Pupil("Joke"); joke.Answers != 4 || c.Remove("Ann") || !c.Remove("Joke") {
		t.Fatalf("got %+v", c.Summary())
	}
	if games := c.Games(); len(games) != 1 || games[0].Pupil != "Ann" || c.Summary().Words()[0].Missed != 1 {
		t.Errorf("got %+v and %+v", games, c.Summary().Words())
	}
	join(t, c, "Joke") // the name is free
}

func TestEachKeyboardTypesTheSameName(t *testing.T) {
	c := class.New()
	join(t, c, "Anne-Marie D'Arcy")
	for _, name := range []string{"Anne-Marie D’Arcy", "anne–marie d´arcy", "Anne‑Marie D`Arcy", "Anne-Marie D‘Arcy"} {
		if _, err := c.Join(name); !errors.Is(err, class.ErrTaken) {
			t.Errorf("%s gets %v", name, err)
		}
	}
}

func TestARenamedPupilKeepsAllTheyHaveDone(t *testing.T) {
	c := class.New()
	join(t, c, "Ben")
	seat := join(t, c, "Rude")
	seat.Play(play.Result{Outcome: play.Won})
	if err := c.Rename("Rude", "BEN"); !errors.Is(err, class.ErrTaken) {
		t.Errorf("another pupil's name gets %v", err)
	}
	if err := errors.Join(c.Rename("rude", "ann"), c.Rename("ann", "Ann")); err != nil || seat.Name() != "Ann" || c.Games()[0].Pupil != "Ann" {
		t.Errorf("got %v, and %+v", err, c.Games())
	}
	join(t, c, "Rude") // the old name is free
}

func TestATabletWithNoNameJoinsAtItsFirstMove(t *testing.T) {
	c := class.New()
	c.JoinAtFirstMove().GiveUp()
	seat := c.JoinAtFirstMove()
	if !c.Summary().IsEmpty() {
		t.Error("fetching a page has joined the class")
	}
	join(t, c, "tablet 1")
	seat.Meet(cheese, true)
	if seat.Name() != "Tablet 2" {
		t.Errorf("it is called %q", seat.Name())
	}
}

func TestNothingChangesAfterTheEnd(t *testing.T) {
	c := class.New()
	join(t, c, "Ann")
	c.End()
	c.SignOut("Ann")
	_, joining := c.Join("Cem")
	if c.Rename("Ann", "Ben") == nil || joining == nil || len(c.Summary().Pupils) != 1 || c.Summary().Pupils[0].Name != "Ann" {
		t.Errorf("the results have changed after the lesson: %+v", c.Summary())
	}
}

func TestNumbersInNamesAndTiesAmongWordsAreSortedAsPeopleWould(t *testing.T) {
	c := class.New()
	ten, nine := join(t, c, "Tablet 10"), join(t, c, "Tablet 9")
	ten.Meet(cheese, false)
	nine.Meet(cheese, true)
	nine.Meet(sum, false)
	if s := c.Summary(); s.Pupils[0].Name != "Tablet 9" || s.Words()[0].Pair != sum {
		t.Errorf("got %+v", s)
	}
}
