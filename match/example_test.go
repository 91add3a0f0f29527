package match_test

import (
	"context"
	"fmt"

	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

func ExamplePlay() {
	pets := deck.Deck{Pairs: []deck.Pair{{Question: "cat", Answer: "Katze"}, {Question: "dog", Answer: "Hund"}}}
	game, err := match.New(pets, match.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	game.OnGuess(func(e match.GuessEvent) { fmt.Println("guess", e.Count) })
	player := dialogtest.New("cat", "hund", "cat", "katze", "dog", "hund", "n")
	fmt.Println(match.Play(context.Background(), player, game))
	// Output:
	// guess 1
	// guess 2
	// guess 3
	// {1 0} <nil>
}

func ExampleMaxLength() {
	game, err := match.New(deck.Music(), match.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	game.VetoResetTitle(match.MaxLength(15))
	fmt.Println(game.SetResetTitle("Start all over again"))
	fmt.Println(game.ResetTitle())
	// Output:
	// the restart label has 20 characters, and may have 15 at most
	// Restart Game
}
