package guessing_test

import (
	"encoding/json"
	"fmt"

	"github.com/guessing/guessing"
)

// reply plays one message of a chat. All that it keeps between messages is saved.
func reply(saved []byte, message string) (text string, next []byte, err error) {
	var game guessing.Game
	if err := json.Unmarshal(saved, &game); err != nil {
		return "", nil, err
	}
	guess, rejected := game.Rules.Parse(message)
	if rejected == nil {
		_, rejected = game.Guess(guess)
	}
	text = guessing.English().Ask(&game, rejected)
	if game.State() == guessing.Finished {
		text = guessing.English().Again(&game)
	}
	next, err = json.Marshal(&game)
	return text, next, err
}

// A chat bot cannot wait in a Dialog. It plays one answer for each call, and
// saves the game in between.
func Example_chatBot() {
	game := &guessing.Game{Secret: guessing.Fixed(7)}
	if err := game.Start(); err != nil {
		fmt.Println(err)
		return
	}
	saved, err := json.Marshal(game)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, message := range []string{"5", "six", "7"} {
		var text string
		if text, saved, err = reply(saved, message); err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(text)
	}
	// Output:
	// (3 Guesses left) Too low!  What is your guess (1-10)?
	// (3 Guesses left) Too low!  "six" is not a whole number.  What is your guess (1-10)?
	// (Game Over) Correct!  Well done!  Play again?
}
