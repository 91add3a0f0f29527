package guessing_test

import (
	"context"
	"fmt"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
)

func ExamplePlayGame() {
	player := dialogtest.New("5", "7")
	game := &guessing.Game{Secret: guessing.Fixed(7)}
	won, err := guessing.PlayGame(context.Background(), player, game)
	fmt.Print(player.Transcript())
	fmt.Println(won, err)
	// Output:
	// (4 Guesses left) What is your guess (1-10)? 5
	// (3 Guesses left) Too low!  What is your guess (1-10)? 7
	// true <nil>
}

func ExampleGame() {
	game := guessing.Game{Rules: guessing.Accurate(), Secret: guessing.Fixed(62)}
	if err := game.Start(); err != nil {
		fmt.Println(err)
		return
	}
	for _, n := range []int{50, 101, 75, 62} {
		if hint, err := game.Guess(n); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(n, hint)
		}
	}
	fmt.Println(game.State(), game.Score())
	// Output:
	// 50 Too low
	// 101 is out of range
	// 75 Too high
	// 62 Correct
	// Finished 100
}

func ExampleChoose() {
	player := dialogtest.New("movies")
	i, err := guessing.Choose(context.Background(), player, "Pick a subject:", []string{"Music", "Movies"})
	fmt.Print(player.Transcript())
	fmt.Println(i, err)
	// Output:
	// Pick a subject:
	//   1) Music
	//   2) Movies
	// Your choice (1-2)? movies
	// 1 <nil>
}

func ExampleMessages() {
	game := &guessing.Game{Secret: guessing.Fixed(3)}
	game.Messages.Ask = func(g *guessing.Game, rejected error) string {
		lo, hi := g.Possible()
		if rejected != nil {
			return "Eine gültige Zahl, bitte:"
		}
		return fmt.Sprintf("Eine Zahl von %d bis %d:", lo, hi)
	}
	player := dialogtest.New("acht", "8", "3")
	won, err := guessing.PlayGame(context.Background(), player, game)
	fmt.Print(player.Transcript())
	fmt.Println(won, err)
	// Output:
	// Eine Zahl von 1 bis 10: acht
	// Eine gültige Zahl, bitte: 8
	// Eine Zahl von 1 bis 7: 3
	// true <nil>
}
