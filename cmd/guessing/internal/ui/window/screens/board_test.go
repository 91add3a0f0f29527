package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"gioui.org/io/key"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// playMatch deals all of a deck in which "q7" goes with "a7".
func playMatch(t *testing.T, pairs int, extra ...deck.Pair) (*player.Player, *match.Game) {
	list := new(setup.List)
	list.Deck.Pairs = extra
	for i := range pairs {
		list.Deck.Pairs = append(list.Deck.Pairs, deck.Pair{Question: fmt.Sprint("q", i), Answer: fmt.Sprint("a", i)})
	}
	plan := setup.Plan{Game: setup.Match, List: list, Pairs: len(list.Deck.Pairs), Seed: new(uint64(1))}
	g, err := plan.Match()
	if err != nil {
		t.Fatal(err)
	}
	return showGame(t, UsualSize, func(stage *view.Stage, o play.Options) { play.Match(stage, plan, g, o) }), g
}

// tableArea is the room between the column headings and the tallies.
func tableArea(p *player.Player) image.Rectangle {
	return image.Rect(0, p.Find("Questions").Bounds.Max.Y, p.Size.X, p.Find("Guesses").Bounds.Min.Y)
}

func TestMatchByMouse(t *testing.T) {
	p, _ := playMatch(t, 2)
	p.InSight(image.Rect(0, 0, 300, 70), "pairs", "Match Game")

	p.Click("a0")
	p.Sees("Pick a question first.")
	p.Click("q0", "q0") // a double click is one guess
	p.Sees("q0", "picked")
	p.Sees("Guesses", "1 of 20", "Correct", "0 of 2", "information", "Pick the answer to: q0")
	p.Click("a1", "a1")
	p.Sees("q0", "cross")
	p.Sees("a1", "cross")
	p.Sees("Wrong!  “q0” does not go with “a1”.")

	p.Click("q0", "a0", "q0") // a matched card takes no click
	p.Sees("q0", "tick")
	p.Sees("a0", "tick")
	p.Sees("Guesses", "2 of 20", "Correct", "1 of 2", "tick", "Correct!  “q0” goes with “a0”.")
	p.Lacks("cross")

	p.Click("q1", "a1")
	p.Sees("You matched 2 of 2 pairs in 3 guesses.", "The pairs that went wrong at first", "q0", "a0", "Close")
	p.Sees("You win!", "confetti")
	p.Click("Play again")
	p.Sees("Guesses", "0 of 20")
}

func TestTheWarningAndTheLoss(t *testing.T) {
	p, _ := playMatch(t, 3)
	for range 19 {
		p.Click("q1", "a2") // no warning is in the way
	}
	p.Sees("Warning: this is your last guess!")
	p.Click("q1", "a2")
	p.Sees("Sorry, you lose!", "You matched 0 of 3 pairs in 20 guesses.", "The pairs you missed")

	p.Click("Close")
	if p.Find("q1").Pressable || p.Find("a2").Pressable {
		t.Error("the cards of a finished game can be pressed")
	}
	p.HasFocusOn("Show result")
	p.Press(player.Enter)
	p.Sees("The pairs you missed")
}

func TestSettings(t *testing.T) {
	p, g := playMatch(t, 3)
	properties := func(want string) {
		t.Helper()
		questionsLeft := p.Find("q1").Bounds.Min.X < p.Find("a1").Bounds.Min.X
		if got := fmt.Sprint(p.UI.Title(), "/", g.ResetTitle(), "/", questionsLeft); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	p.Click("q0", "Settings")
	p.Sees("Title", "Restart label", "Side of the questions", "on", "Left", "off", "Right", "Cancel", "Save")
	p.Type("Week 3")
	p.Click("Right", "Save")
	p.Sees("Answer the picked question first.", "Cancel")
	properties("Match Game/Restart Game/true")

	p.Click("Cancel", "a0", "Settings")
	p.Type("Week 3")
	p.Press(player.Tab, player.Tab, player.Right, player.BackTab, player.BackTab)
	p.Submit("Sixteen letters!")
	p.Sees("The restart label has 16 characters, and may have 15 at most.")
	properties("Match Game/Restart Game/true")

	p.Submit("Again")
	properties("Week 3/Again/false")
	p.Sees("Week 3", "restart", "Again")
	p.Sees("q0", "tick")
}

func TestABigDealByKeyboard(t *testing.T) {
	p, _ := playMatch(t, 25)
	for range 25 {
		question := p.Focused()[0]
		p.InSight(tableArea(p), question)
		p.Press(player.Enter, player.Home)
		for i := 0; i < 25 && p.Focused()[0][1:] != question[1:]; i++ {
			p.Press(player.Down)
			p.InSight(tableArea(p), p.Focused()[0])
		}
		p.Press(player.Enter)
	}
	p.Sees("You matched 25 of 25 pairs in 25 guesses.")
}

func TestMovingAmongTheCards(t *testing.T) {
	p, g := playMatch(t, 25)
	questions, answers := g.Questions(), g.Answers()
	for _, step := range []struct {
		key key.Name
		to  match.Card
	}{
		{player.Down, questions[1]}, {player.Tab, questions[2]}, {player.Up, questions[1]}, {player.End, questions[24]},
		{player.Right, answers[24]}, {player.BackTab, answers[23]}, {player.Left, questions[23]}, {player.Down, questions[24]},
		{player.Tab, answers[0]}, {player.Left, questions[0]},
	} {
		p.Press(step.key)
		p.HasFocusOn(step.to.Text)
		p.InSight(tableArea(p), step.to.Text)
	}
	p.Lacks("picked") // the focus is no pick
	p.Press(player.BackTab)
	p.HasFocusOn("Menu")
	p.Press(player.Down) // any arrow leads back
	p.HasFocusOn(questions[0].Text)
}

func TestTenPairsAreInSight(t *testing.T) {
	p, g := playMatch(t, 10)
	for _, card := range slices.Concat(g.Questions(), g.Answers()) {
		p.InSight(tableArea(p).Inset(8), card.Text)
	}
}

func TestATallCardScrolls(t *testing.T) {
	tall := strings.Repeat("line\n", 30) + "end"
	p, _ := playMatch(t, 1, deck.Pair{Question: tall, Answer: "a"})
	p.InSight(tableArea(p), "a", "a0", "q0")
	top := p.Find(tall).Bounds.Min.Y
	p.Wheel(tall, 30)
	p.TabTo(tall)
	wheeled := p.Find(tall).Bounds.Min.Y
	p.Press(key.NamePageDown)
	if paged := p.Find(tall).Bounds.Min.Y; wheeled >= top || paged >= wheeled {
		t.Errorf("its text began at %d, then at %d and at %d", top, wheeled, paged)
	}
	p.ClickOn(image.Rect(100, top, 100, top+20))
	p.Sees("Guesses", "1 of 20")
}

func TestAHugeCardIsShortened(t *testing.T) {
	huge := "start " + strings.Repeat("word ", 200_000) + "finish"
	p, g := playMatch(t, 1, deck.Pair{Question: huge, Answer: huge})
	g.SetTitle(huge)
	p.Settle()
	p.Reads("word finish")
	for _, thing := range p.Seen {
		if len(thing.Name) > 1000 {
			t.Errorf("a text of %d bytes is drawn", len(thing.Name))
		}
	}
}

func TestALongResultScrollsInTheLeastRoom(t *testing.T) {
	p, g := playMatch(t, 10)
	p.Size = kit.LeastRoom
	p.Settle()
	for i := 0; i < 40 && g.Missed() == nil; i++ {
		p.Press(player.Enter)
	}
	p.InSight(image.Rectangle{Max: p.Size}, "Menu", "Sorry, you lose!", "Play again")
	p.Press(key.NamePageDown, key.NamePageDown, key.NamePageDown)
	p.InSight(image.Rect(0, 0, p.Size.X, p.Find("Play again").Bounds.Min.Y), g.Missed()[len(g.Missed())-1].Answer)
	p.Lacks("The pairs you missed")
}
