// Bot plays as a chat bot must: one answer for each message, with the game saved
// in between. Each line of standard input is a message.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/guessing/guessing"
)

// A chat is a Dialog that gives the messages it has, and leaves at the next prompt.
type chat struct {
	messages []string
	reply    string
}

func (c *chat) Input(ctx context.Context, prompt string) (string, error) {
	if len(c.messages) == 0 {
		c.reply = prompt
		return "", guessing.ErrCanceled
	}
	message := c.messages[0]
	c.messages = c.messages[1:]
	return message, ctx.Err()
}

func (c *chat) Confirm(ctx context.Context, question string) (bool, error) {
	message, err := c.Input(ctx, question)
	return strings.HasPrefix(strings.ToLower(message), "y"), err
}

// respond plays one message of a saved game, or begins a game if none is saved.
// Play is guessing.Play or match.Play. An empty reply means that the game has ended.
func respond[G json.Marshaler](ctx context.Context, play func(context.Context, guessing.Dialog, G) (guessing.Tally, error),
	game G, saved []byte, message string) (reply string, next []byte, err error) {
	c := new(chat)
	if saved != nil {
		if err := json.Unmarshal(saved, game); err != nil {
			return "", nil, err
		}
		c.messages = []string{message}
	}
	if _, err := play(ctx, c, game); err != nil || c.reply == "" {
		return "", nil, err
	}
	next, err = json.Marshal(game)
	return c.reply, next, err
}

func main() {
	// A source of secrets is not saved. This one outlives the messages, as a
	// source that was seeded anew for each would give every round the same secret.
	secrets := guessing.Seeded(77)
	var saved []byte
	for messages := bufio.NewScanner(os.Stdin); messages.Scan(); {
		reply, next, err := respond(context.Background(), guessing.Play, &guessing.Game{Secret: secrets}, saved, messages.Text())
		if err != nil {
			log.Fatal(err)
		}
		if saved = next; reply == "" {
			return
		}
		fmt.Println(reply)
	}
}
