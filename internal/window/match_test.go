package window

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gioui.org/io/key"

	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// newMatch deals all of a deck in which "q7" goes with "a7".
func newMatch(t *testing.T, pairs int, extra ...deck.Pair) *match.Game {
	d := deck.Deck{Pairs: extra}
	for i := range pairs {
		d.Pairs = append(d.Pairs, deck.Pair{Question: fmt.Sprint("q", i), Answer: fmt.Sprint("a", i)})
	}
	g, err := match.New(d, match.Options{Pairs: len(d.Pairs), Rand: rand.New(rand.NewPCG(1, 0))})
	if err != nil {
		t.Fatal(err)
	}
	g.VetoResetTitle(match.MaxLength(15))
	return g
}

func playMatch(t *testing.T, g *match.Game) *player {
	return newPlayer(t, matchSize, func(u *ui) { u.showMatch([]string{""}, []*match.Game{g}) })
}

// keysToAnswer returns the keys that pick the first open question and its answer.
func keysToAnswer(g *match.Game) []key.Name {
	matched := func(c match.Card) bool { return c.Matched }
	number := slices.DeleteFunc(g.Questions(), matched)[0].Text[1:]
	steps := slices.IndexFunc(slices.DeleteFunc(g.Answers(), matched), func(c match.Card) bool { return c.Text[1:] == number })
	return slices.Concat([]key.Name{enter}, slices.Repeat([]key.Name{down}, steps), []key.Name{enter})
}

// board is the room between the column headings and the tallies.
func (p *player) board() image.Rectangle {
	return image.Rect(0, p.find("Questions").bounds.Max.Y, p.size.X, p.find("Guesses").bounds.Min.Y)
}

func TestItAsksForTheSubject(t *testing.T) {
	for _, pick := range []func(*player){
		func(p *player) { p.click("Movies") },
		func(p *player) { p.press(right, enter) },
	} {
		games := []*match.Game{newMatch(t, 2), newMatch(t, 3)}
		p := newPlayer(t, matchSize, func(u *ui) { u.showMatch([]string{"Music", "Movies"}, games) })
		p.sees("pairs", "Match Game", "Pick a subject")
		pick(p)
		p.sees("Correct", "0 of 3")
	}
}

func TestMatchByMouse(t *testing.T) {
	p := playMatch(t, newMatch(t, 2))
	p.inSight(image.Rect(0, 0, 300, 70), "pairs", "Match Game")
	place := p.find("q0").bounds

	p.click("a0")
	p.sees("Pick a question first.")
	p.click("q0", "q0") // a double click is one guess
	p.sees("q0", "picked")
	p.sees("Guesses", "1 of 20", "Correct", "0 of 2", "information", "Now pick its answer.")
	p.click("q1")
	p.sees("Answer the picked question first.")
	p.click("a1", "a1")
	p.sees("q0", "cross")
	p.sees("a1", "cross")
	p.sees("Those two do not go together.")

	p.click("q0", "a0", "q0") // a matched card takes no click
	p.sees("q0", "tick")
	p.sees("a0", "tick")
	p.sees("Guesses", "2 of 20", "Correct", "1 of 2", "tick", "Correct! Those two go together.")
	p.lacks("cross")
	p.inSight(place, "q0")

	p.click("q1", "a1")
	p.sees("You win!", "You matched 2 of 2 pairs in 3 guesses.", "Close")
	p.click("Play again")
	p.sees("Guesses", "0 of 20")
}

func TestTheWarningAndTheLoss(t *testing.T) {
	p := playMatch(t, newMatch(t, 3))
	p.click("q0", "a0")
	for guess := 2; guess <= 20; guess++ {
		switch p.click("q1"); guess {
		case 15:
			p.sees("Guesses are running out", "This is guess 15 of 20. Choose with care!")
			p.click("Go on")
		case 20:
			p.sees("This is your last guess. Pick its answer.")
		}
		p.lacks("Guesses are running out")
		p.click("a2")
	}
	p.sees("Out of guesses", "You matched 1 of 3 pairs in 20 guesses.", "The pairs you missed")
	p.sees("q1", "a1")
	p.sees("q2", "a2")
	p.click("Close")
	p.hasFocusOn("Restart Game")
	p.click("q1")
	p.sees("Start a new game first.")
}

func TestRestart(t *testing.T) {
	p := playMatch(t, newMatch(t, 3))
	p.click("q0", "Restart Game")
	p.sees("Answer the picked question first.")
	p.sees("q0", "picked")
	p.click("a0", "Restart Game")
	p.sees("Guesses", "0 of 20", "Correct", "0 of 3")
	p.lacks("tick")
}

func TestSettings(t *testing.T) {
	g := newMatch(t, 3)
	p := playMatch(t, g)
	properties := func(want string) {
		t.Helper()
		questionsLeft := p.find("q1").bounds.Min.X < p.find("a1").bounds.Min.X
		if got := fmt.Sprint(p.screen.title(), "/", g.ResetTitle(), "/", questionsLeft); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	p.click("q0", "Settings")
	p.sees("Title", "Restart label", "Side of the questions", "on", "Left", "off", "Right", "Cancel", "Save")
	p.types("Week 3")
	p.click("Right", "Save")
	p.sees("Answer the picked question first.", "Cancel")
	properties("Match Game/Restart Game/true")

	p.click("Cancel", "a0", "Settings")
	p.types("Week 3")
	p.press(tab, tab, right, backTab, backTab)
	p.enters("Sixteen letters!")
	p.sees("The restart label has 16 characters, and may have 15 at most.")
	properties("Match Game/Restart Game/true")

	p.enters("Again")
	properties("Week 3/Again/false")
	p.sees("Week 3", "restart", "Again")
	p.sees("q0", "tick")
}

func TestABigDealByKeyboard(t *testing.T) {
	g := newMatch(t, 25)
	p := playMatch(t, g)
	for !g.Won() {
		for _, name := range keysToAnswer(g) {
			i := slices.IndexFunc(p.seen, func(t thing) bool { return t.button != nil && t.button.Selected })
			if i < 0 {
				t.Fatal("no card has the focus")
			}
			p.inSight(p.board(), p.seen[i].name)
			p.press(name)
		}
	}
	p.sees("You matched 25 of 25 pairs in 25 guesses.")
}

func TestMovingAmongTheCards(t *testing.T) {
	g := newMatch(t, 25)
	p, questions, answers := playMatch(t, g), g.Questions(), g.Answers()
	p.click(questions[1].Text)
	p.wheel(answers[0].Text, float32(48*slices.IndexFunc(answers, func(c match.Card) bool { return c.Text[1:] == questions[1].Text[1:] })))
	p.click("a" + questions[1].Text[1:])
	p.press(up) // from a card that is now matched, back to the first open one
	for _, step := range []struct {
		key key.Name
		to  match.Card
	}{
		{key.NameHome, questions[0]}, {tab, questions[2]}, {up, questions[0]}, {key.NameEnd, questions[24]},
		{right, answers[24]}, {backTab, answers[23]}, {left, questions[23]}, {key.NameHome, questions[0]},
	} {
		p.press(step.key)
		p.hasFocusOn(step.to.Text)
		p.inSight(p.board(), step.to.Text)
	}
	p.press(backTab)
	p.hasFocusOn("Settings")
}

func TestTenPairsFitASmallLaptop(t *testing.T) {
	const titleAndTaskBars = 80
	if matchSize.X > 1366 || matchSize.Y > 768-titleAndTaskBars {
		t.Errorf("the window is %v", matchSize)
	}
	g := newMatch(t, 10)
	p := playMatch(t, g)
	for _, card := range slices.Concat(g.Questions(), g.Answers()) {
		p.inSight(p.board(), card.Text)
	}
}

func TestLongTextWrapsAndScrolls(t *testing.T) {
	long := strings.Repeat("0123456789", 30)
	g := newMatch(t, 9, deck.Pair{Question: long, Answer: "a"})
	g.SetTitle(long + "!")
	p := playMatch(t, g)
	p.size = matchLeast
	p.press(slices.Repeat([]key.Name{down}, slices.Index(g.Questions(), match.Card{Text: long}))...)
	p.inSight(p.board().Intersect(image.Rect(0, 0, p.size.X/2, p.size.Y)), long)
	if height := p.find(long).bounds.Dy(); height < 10*int(normal) {
		t.Errorf("the card is only %d high", height)
	}

	for p.modal == nil || g.Missed() == nil {
		p.press(enter)
	}
	p.inSight(image.Rectangle{Max: p.size}, "Settings", "Out of guesses", "Play again")
	p.press(key.NamePageDown, key.NamePageDown, key.NamePageDown)
	p.inSight(image.Rect(0, 0, p.size.X, p.find("Play again").bounds.Min.Y), g.Missed()[len(g.Missed())-1].Answer)
	p.lacks("The pairs you missed")
}
